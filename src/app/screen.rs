//! What the tray shows. Play, a lesson and a drill each fill it in their own way.

use crate::app::Action;
use crate::app::prose::Block;
use crate::app::table::{Input, Table};
use crate::app::words;

/// A button under the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub label: String,
    pub action: Action,
    pub enabled: bool,
    pub main: bool,
}

impl Button {
    pub fn new(label: &str, action: impl Into<Action>) -> Self {
        Self { label: label.to_owned(), action: action.into(), enabled: true, main: false }
    }

    pub fn main(label: &str, action: impl Into<Action>) -> Self {
        Self { main: true, ..Self::new(label, action) }
    }

    pub fn take(table: &Table) -> Self {
        Self { enabled: table.allows(&Input::Take), ..Self::main(&table.take_label(), Input::Take) }
    }
}

/// The most buttons that any screen has.
pub const BUTTON_SLOTS: usize = 3;

pub trait Screen {
    fn table(&self) -> &Table;

    fn buttons(&self) -> Vec<Button>;

    fn title(&self) -> String {
        words::turn(self.table().game())
    }

    fn is_grouped(&self) -> bool;

    /// What there is to say about the player's move, shown under the buttons.
    fn feedback(&self) -> Vec<Block>;

    /// The Explain table, where it belongs on this screen.
    fn working(&self) -> Vec<Block>;
}

//! What the tray shows. Play, a lesson and a drill each fill it in their own way.

use crate::app::Action;
use crate::app::prose::Block;
use crate::app::session::{Input, Session};
use crate::text::Message;

pub trait Activity {
    fn session(&self) -> &Session;

    fn title(&self) -> Message;

    fn buttons(&self) -> Vec<Button>;

    fn is_grouped(&self) -> bool;

    /// What there is to say about the player's move.
    fn feedback(&self) -> Vec<Block>;

    /// Whether Explain's table stands with the stones.
    fn shows_working(&self) -> bool {
        false
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub label: Message,
    pub action: Action,
    pub enabled: bool,
    pub main: bool,
}

impl Button {
    pub fn new(label: Message, action: impl Into<Action>) -> Self {
        Self { label, action: action.into(), enabled: true, main: false }
    }

    pub fn main(label: Message, action: impl Into<Action>) -> Self {
        Self { main: true, ..Self::new(label, action) }
    }

    pub fn take(session: &Session) -> Self {
        let enabled = session.allows(&Input::Take);
        Self { enabled, ..Self::main(session.take_label(), Input::Take) }
    }
}

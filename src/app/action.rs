//! Everything that can happen to the app.

use crate::app::learn::LearnAction;
use crate::app::play::PlayAction;
use crate::app::solve::SolveAction;
use crate::app::table::Input;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// For whichever table is on show.
    Table(Input),
    Play(PlayAction),
    Learn(LearnAction),
    Solve(SolveAction),
    /// The address changed.
    Navigate {
        query: String,
        fragment: String,
    },
    /// A link on the page names this query. Its game starts afresh, even if it is the one in play.
    OpenGame(String),
    /// Another tab wrote to storage.
    StorageChanged,
    /// The page tried to put this text on the clipboard.
    Copied {
        what: &'static str,
        text: String,
        accepted: bool,
    },
    QrCodeFailed,
    /// A step towards clearing what the view on show has stored.
    Clear(Clearing),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Clearing {
    Ask,
    Confirm,
    Cancel,
}

impl From<Input> for Action {
    fn from(input: Input) -> Self {
        Self::Table(input)
    }
}

impl From<PlayAction> for Action {
    fn from(action: PlayAction) -> Self {
        Self::Play(action)
    }
}

impl From<LearnAction> for Action {
    fn from(action: LearnAction) -> Self {
        Self::Learn(action)
    }
}

impl From<SolveAction> for Action {
    fn from(action: SolveAction) -> Self {
        Self::Solve(action)
    }
}

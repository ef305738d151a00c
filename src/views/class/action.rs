//! All that can be asked of a class lesson.

use crate::session::present::PresentAction;
use crate::session::{Input, Revision};
use crate::shell::{Loaded, ShareResult, Shared};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum ClassAction {
    Previous,
    Next,
    /// Go to the step's start with this index.
    Start(usize),
    #[default]
    NewGame,
    Input(Input),
    /// The computer's pause before this state of the game has ended.
    Reply(Revision),
    Present(PresentAction),
    ShowNote(bool),
    ShowTraps(bool),
    ShowLink,
    CloseLink,
    CopyLink,
    Copied(Shared, ShareResult),
    /// The address of the picture of this link, or why there is none.
    QrCodeDrawn(String, Loaded),
    FullScreen,
    Fetched(Loaded),
    FetchAgain,
    Reload,
}

impl ClassAction {
    /// What a key does. A presenter's clicker sends one pair or the other. `is_arrow_free` says
    /// that the focus is not on the board or in a field, where the arrows have work of their own.
    pub fn for_key(key: &str, is_arrow_free: bool) -> Option<Self> {
        match (key, is_arrow_free) {
            ("PageUp", _) | ("ArrowLeft", true) => Some(Self::Previous),
            ("PageDown", _) | ("ArrowRight", true) => Some(Self::Next),
            _ => None,
        }
    }
}

impl From<Input> for ClassAction {
    fn from(input: Input) -> Self {
        Self::Input(input)
    }
}

impl From<PresentAction> for ClassAction {
    fn from(action: PresentAction) -> Self {
        Self::Present(action)
    }
}

//! All that can be asked of Play.

use super::Opening;
use super::form::Change;
use super::review::ReviewAction;
use super::share::ShareAction;
use crate::session::present::PresentAction;
use crate::session::{Input, Revision, SavedGame};

#[derive(Clone, Debug, PartialEq)]
pub enum PlayAction {
    Input(Input),
    /// The computer's pause before this state of the game has ended.
    Reply(Revision),
    Change(Change),
    Open(Opening),
    Review(ReviewAction),
    Present(PresentAction),
    Share(ShareAction),
    /// Begin or end presenting.
    Presenting(bool),
    FullScreen,
    FoldExplain(bool),
    ShowExplain,
    Group(bool),
    /// Unfold the trick of the page's game.
    ShowTrick,
    /// Go back from there to the game.
    ShowBoard,
    ClearWins,
    DropGame(SavedGame),
    DropOtherGames,
    /// With its id.
    DropLinkGame(String),
    Reload,
}

macro_rules! from {
    ($($variant:ident($inner:ty)),*) => {$(
        impl From<$inner> for PlayAction {
            fn from(inner: $inner) -> Self {
                Self::$variant(inner)
            }
        }
    )*};
}
from!(
    Input(Input),
    Change(Change),
    Open(Opening),
    Review(ReviewAction),
    Present(PresentAction),
    Share(ShareAction)
);

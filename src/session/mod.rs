//! A game with a player at it: its moves, the pick, hints and explanations, and what the page shows
//! of them. Play, a review, a lesson and a drill each use one.

mod button;
mod cues;
pub mod explain;
pub mod friend_link;
mod game;
mod hint;
mod input;
mod panel;
pub mod present;
mod preview;
pub mod prompt;
pub mod reason;
pub mod review;
pub mod saved_game;
mod score_status;
mod state;
mod tactic;
pub mod words;

pub use button::{Button, ButtonKind};
pub use cues::{Cues, Focus, ScrollTarget};
pub use friend_link::FriendLink;
pub use game::{Event, Game, GameChange, Revision, seat_at};
pub use input::{Input, meaning_of_key};
pub use panel::{BoardStyle, Count, Panel};
pub use preview::{Preview, SumLine};
pub use reason::{ExplanationLevel, Reason};
pub use review::Review;
pub use saved_game::SavedGame;
pub use score_status::ScoreStatus;
pub use state::Session;
pub use words::Player;

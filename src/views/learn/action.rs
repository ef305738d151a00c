//! All that can be asked of Learn.

use crate::progress::Date;
use crate::session::{Input, Revision};
use crate::shell::{Loaded, Route, ShareResult, Shared};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum LearnAction {
    Input(Input),
    /// The computer's pause before this state of the game has ended.
    Reply(Revision),
    /// The text of the lessons arrived, or failed to.
    Fetched(Loaded),
    FetchAgain,
    Reload,
    /// Clear what the exercise on show has stored.
    Clear,
    Share(Shared),
    Shared(Shared, ShareResult),
    /// Go to another exercise, as a link would.
    Visit(Route),
    /// Put the drill with this slug in this one's place.
    Switch(String),
    /// Let the computer make the first move of a lesson.
    Begin,
    TryAgain,
    /// The next game, position or rung.
    #[default]
    Next,
    /// The player holds that the one to move wins, or does not.
    Answer {
        won: bool,
    },
    /// Go to the rung at this index.
    Rung(usize),
    /// Go to the puzzles of this date.
    Day(Date),
}

impl From<Input> for LearnAction {
    fn from(input: Input) -> Self {
        Self::Input(input)
    }
}

//! All that can be asked of Learn.

use crate::board::Step;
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
    /// Clear what the path has stored, or the daily puzzles if they are on show.
    Clear,
    Share(Shared),
    Shared(Shared, ShareResult),
    /// Go to another exercise, as a link would.
    Visit(Route),
    /// Let the computer make the first move of a lesson, or go on from the values of a sum to its board.
    Begin,
    TryAgain,
    /// The next game or position.
    #[default]
    Next,
    /// The player holds that the one to move wins, or does not.
    Answer {
        won: bool,
    },
    /// The player holds that this is the Grundy value, or the nim-sum, that is asked for.
    Value(u64),
    /// Play again, with a clue to the opponent's habit.
    Clue,
    Review,
    /// Go to another move of the review.
    Step(Step),
    CloseReview,
    /// Go to the puzzles of this date.
    Day(Date),
}

impl From<Input> for LearnAction {
    fn from(input: Input) -> Self {
        Self::Input(input)
    }
}

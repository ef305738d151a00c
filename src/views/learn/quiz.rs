//! Values to fill in, which a drill shows in place of a board.

use super::LearnAction;
use crate::session::Button;
use crate::text::{Block, Message, Refusal};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Quiz {
    /// The game, a line for each part.
    pub rules: Vec<Message>,
    pub cells: Vec<QuizCell>,
    pub prompt: Message,
    /// While a value is asked for, each number up to this has a button.
    pub largest_answer: Option<u64>,
    pub buttons: Vec<Button<LearnAction>>,
    pub feedback: Vec<Block>,
    pub refusal: Refusal,
}

#[derive(Clone, Debug, PartialEq)]
pub struct QuizCell {
    pub name: Message,
    /// The right one, once it has been asked for.
    pub value: Option<u64>,
    pub is_missed: bool,
    pub is_asked: bool,
}

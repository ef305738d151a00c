//! What a text is read as: the game and the rules that the form has.

use crate::nim_core::Rules;
use crate::solver::wire::SolveGame;

pub const MOST_HEAPS: usize = 1000;

/// What the form says, which the text may repeat but not contradict.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Terms {
    pub game: SolveGame,
    pub rules: Rules,
}

/// What a position of a game looks like.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    /// Several heaps: one alone is no problem worth setting.
    Heaps,
    OneOrMore,
    Exactly(usize),
    Coins,
}

impl Terms {
    pub fn shape(self) -> Shape {
        use SolveGame::*;
        match self.game {
            Nim | Moore | Staircase => Shape::Heaps,
            Subtraction | Kayles | Dawson | Grundy | Lasker | Octal | Own | Graph => {
                Shape::OneOrMore
            }
            Wythoff => Shape::Exactly(2),
            Fibonacci => Shape::Exactly(1),
            Turtles => Shape::Coins,
        }
    }
}

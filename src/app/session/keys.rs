//! The board's keys.

use super::Input;
use crate::app::board::Step;
use crate::app::notation::numbers;
use crate::text::{Message, msg};

pub fn list() -> Vec<Message> {
    vec![
        msg!(KeyArrows),
        msg!(KeyEnds),
        msg!(KeyEnter),
        msg!(KeyEscape),
        msg!(KeyDigit),
        msg!(KeyPosition),
        msg!(KeyLast),
        msg!(KeyUndo),
        msg!(KeyRedo),
        msg!(KeyList),
    ]
}

impl Input {
    /// What a key does while the board has the focus, apart from picking. Hints have none: a
    /// stray key must not stop a game counting, and H is a habit for screen-reader users.
    pub fn for_key(key: &str) -> Option<Self> {
        Some(match key {
            "ArrowLeft" => Self::Step(Step::Left),
            "ArrowRight" => Self::Step(Step::Right),
            "ArrowUp" => Self::Step(Step::Up),
            "ArrowDown" => Self::Step(Step::Down),
            "Home" => Self::Step(Step::Home),
            "End" => Self::Step(Step::End),
            "p" | "P" => Self::ReadPosition,
            "l" | "L" => Self::RepeatMove,
            "u" | "U" => Self::Undo,
            "r" | "R" => Self::Redo,
            "?" => Self::ListKeys,
            "0" => Self::Jump(10),
            _ => Self::Jump(numbers::digits(key)?),
        })
    }
}

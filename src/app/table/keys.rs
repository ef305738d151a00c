//! The board's keys, and the words that do the same in the field for typed moves.

use super::{Input, Table};
use crate::app::board::Step;
use crate::app::prose::Block;
use crate::app::read::{numbers, query};

const KEYS: [&str; 10] = [
    "Arrows: go to the next stone or heap",
    "Home, End: go to either end of the heap",
    "Enter, Space: pick, and again to take",
    "Escape: clear the pick",
    "A digit: go to that heap",
    "P: read the position",
    "L: repeat the last move",
    "U: undo",
    "R: redo",
    "Question mark: hide this list",
];

impl Table {
    /// The list of keys, while it is asked for.
    pub fn keys(&self) -> Vec<Block> {
        let list = || Block::List(KEYS.iter().map(|&key| key.to_owned()).collect());
        self.lists_keys.then(list).into_iter().collect()
    }
}

impl Input {
    /// What a key does while the board has the focus, apart from picking.
    pub fn for_key(key: &str) -> Option<Self> {
        Some(match key {
            "ArrowLeft" => Self::Step(Step::Left),
            "ArrowRight" => Self::Step(Step::Right),
            "ArrowUp" => Self::Step(Step::Up),
            "ArrowDown" => Self::Step(Step::Down),
            "Home" => Self::Step(Step::Home),
            "End" => Self::Step(Step::End),
            "0" => Self::Jump(10),
            _ if key.len() == 1 => {
                return numbers::digits(key).map(Self::Jump).or_else(|| command(key));
            }
            _ => return None,
        })
    }
}

/// Hints have no single letter: a stray key must not stop a game counting, and H is a habit
/// for screen-reader users.
pub fn command(text: &str) -> Option<Input> {
    Some(match query::trim(&text.to_ascii_lowercase()) {
        "p" | "position" | "heaps" => Input::ReadPosition,
        "l" | "last" | "last move" => Input::RepeatMove,
        "u" | "undo" => Input::Undo,
        "r" | "redo" => Input::Redo,
        "hint" => Input::Hint,
        _ if text.trim() == "?" => Input::ListKeys,
        _ => return None,
    })
}

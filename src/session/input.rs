//! What a player can do at a board, and the keys and words that do it.

use crate::board::{Cell, Step};
use crate::notation::{TypedCommand, numbers, plain};

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Tap(Cell),
    /// The focus arrived on a cell other than by the arrow keys.
    Rest(Cell),
    Step(Step),
    /// Go to the heap with this number. In one pile, go to where this many would be taken.
    Jump(u64),
    Take,
    /// Take this many from the one pile, or add them to the total.
    Amount(u8),
    Clear,
    Type(String),
    Undo,
    Redo,
    Hint,
    ShowMove,
    /// Speak what Explain shows.
    Explain,
    ReadPosition,
    RepeatMove,
    ListKeys,
}

impl From<TypedCommand> for Input {
    fn from(command: TypedCommand) -> Self {
        match command {
            TypedCommand::ReadPosition => Self::ReadPosition,
            TypedCommand::RepeatMove => Self::RepeatMove,
            TypedCommand::Undo => Self::Undo,
            TypedCommand::Redo => Self::Redo,
            TypedCommand::Hint => Self::Hint,
            TypedCommand::Explain => Self::Explain,
            TypedCommand::ListKeys => Self::ListKeys,
        }
    }
}

impl Input {
    /// What a key does while the board has the focus, apart from picking. Hints have none: a
    /// stray key must not stop a game counting, and H is a habit for screen-reader users.
    pub fn for_key(key: &str, code: &str) -> Option<Self> {
        meaning_of_key(key, code, Self::named)
    }

    fn named(key: &str) -> Option<Self> {
        Some(match key {
            "ArrowLeft" => Self::Step(Step::Left),
            "ArrowRight" => Self::Step(Step::Right),
            "ArrowUp" => Self::Step(Step::Up),
            "ArrowDown" => Self::Step(Step::Down),
            "Home" => Self::Step(Step::Home),
            "End" => Self::Step(Step::End),
            "Backspace" => Self::Clear,
            "p" | "P" => Self::ReadPosition,
            "e" | "E" => Self::Explain,
            "l" | "L" => Self::RepeatMove,
            "u" | "U" => Self::Undo,
            "r" | "R" => Self::Redo,
            "?" => Self::ListKeys,
            "0" => Self::Jump(10),
            _ => Self::Jump(numbers::digits(key)?),
        })
    }
}

/// `code` is the key's place on the keyboard. It decides where the layout has no Latin letter or no
/// digit there, as in Russian and French.
pub fn meaning_of_key<T>(key: &str, code: &str, named: impl Fn(&str) -> Option<T>) -> Option<T> {
    let placed = code.strip_prefix("Key").or(code.strip_prefix("Digit"));
    let is_foreign = key.chars().count() == 1 && !key.chars().all(|c| c.is_ascii_alphabetic());
    named(&plain(key)).or_else(|| named(placed.filter(|_| is_foreign)?))
}

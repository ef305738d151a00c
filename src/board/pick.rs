//! What the player has chosen, and has yet to take.

use super::Cell;
use crate::nim_core::Move;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Pick {
    #[default]
    None,
    /// Half of a move of two taps, and not a move by itself.
    Partial(Cell),
    Ready(Move, Vec<Cell>),
}

impl Pick {
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::None => &[],
            Self::Partial(cell) => std::slice::from_ref(cell),
            Self::Ready(_, cells) => cells,
        }
    }

    pub fn ready(&self) -> Option<Move> {
        match self {
            Self::Ready(chosen, _) => Some(*chosen),
            _ => None,
        }
    }
}

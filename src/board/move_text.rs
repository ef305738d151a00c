//! A move in words.

use crate::text::{Message, Value, msg};

/// A tap as people and links give it.
#[derive(Clone, Copy, Debug)]
pub struct Tap {
    /// From 1.
    pub row: usize,
    /// How many pieces it takes or adds, or the place of its piece.
    pub number: u8,
}

pub struct MoveText {
    /// Chooses the wording. `locales/en/moves.ftl` lists the shapes.
    pub shape: &'static str,
    /// How many pieces, or which.
    pub what: Value,
    /// From which heaps, or in which row.
    pub rows: Message,
}

impl MoveText {
    /// "Take 3 from heap 2".
    pub fn order(self) -> Message {
        msg!(MoveOrder { shape: Value::key(self.shape), what: self.what, rows: self.rows })
    }

    /// The main button's name, which begins with "Take", or in a race with "Add".
    pub fn button(self) -> Message {
        msg!(MoveButton { shape: Value::key(self.shape), what: self.what, rows: self.rows })
    }

    /// "You took 3 from heap 2".
    pub fn done_by(self, who: Value) -> Message {
        msg!(MovePlayed { who, shape: Value::key(self.shape), what: self.what, rows: self.rows })
    }

    pub fn as_hint(self) -> Message {
        msg!(MoveHinted { shape: Value::key(self.shape), what: self.what, rows: self.rows })
    }
}

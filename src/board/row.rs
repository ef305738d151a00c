//! One row of pieces, and what a game must say about its kind of row.

use super::{Cells, MoveText, Pick, Tap};
use crate::notation::{Choice, choice};
use crate::text::{Message, Value, msg};

#[derive(Clone, Copy, PartialEq)]
pub struct Row {
    pub kind: &'static dyn RowKind,
    /// How many cells it runs to, with any gaps.
    pub length: u8,
    /// The cells that hold a piece.
    pub present: Cells,
    /// Where pieces have two faces, those that show the first.
    pub face_up: Cells,
    /// Its place on the board, from 0.
    pub index: usize,
    /// The index of the part of the position that it shows.
    pub part: usize,
    /// Whether it is the board's only row.
    pub is_alone: bool,
    pub pieces: Pieces,
}

pub fn has_matches(rows: &[Row]) -> bool {
    rows.iter().any(|row| row.pieces == Pieces::Matches)
}

impl Row {
    /// A row by itself.
    pub fn new(kind: &'static dyn RowKind, length: u8, present: Cells) -> Self {
        let pieces = Pieces::default();
        Self { kind, length, present, face_up: 0, index: 0, part: 0, is_alone: true, pieces }
    }

    /// How many pieces it has.
    pub fn size(&self) -> u8 {
        self.present.count_ones() as u8
    }

    pub fn has(&self, index: u8) -> bool {
        index < self.length && self.present >> index & 1 == 1
    }

    pub fn is_face_up(&self, index: u8) -> bool {
        self.face_up >> index & 1 == 1
    }

    pub fn count(&self) -> Option<u8> {
        self.kind.count(self)
    }

    pub fn label(&self) -> Message {
        self.kind.label(self)
    }

    pub fn tap(&self, index: u8) -> Tap {
        Tap { row: self.index + 1, number: self.kind.number(self, index) }
    }
}

/// Stones, coins, a track of numbers: how such a row is drawn, tapped and spoken of.
pub trait RowKind: Sync {
    /// Unique among the kinds. It chooses among wordings, and gives the board the class `kind-<key>`.
    fn key(&self) -> &'static str;

    fn look(&self) -> Look;

    /// The one number that says all there is to say of the row, if there is one.
    fn count(&self, _row: &Row) -> Option<u8> {
        None
    }

    /// What people call a tap at `index`.
    fn number(&self, _row: &Row, index: u8) -> u8 {
        index + 1
    }

    /// Why no tap is called `number`.
    fn out_of_reach(&self, row: &Row, number: u64) -> Message;

    /// "Heap 2".
    fn name(&self, row: &Row) -> Message;

    /// "5 stones".
    fn holds(&self, row: &Row) -> Message;

    /// "5", or "HTH".
    fn label(&self, row: &Row) -> Message {
        row.count().map(Message::verbatim).unwrap_or_default()
    }

    /// A sentence that gives the whole row.
    fn spoken(&self, row: &Row) -> Message;

    /// The piece's classes in the styles.
    fn piece_class(&self, _row: &Row, _index: u8) -> &'static str {
        ""
    }

    /// "Heap 2, stone 3 of 4".
    fn piece_name(&self, row: &Row, index: u8) -> Message;

    /// What picking the piece would do.
    fn piece_effect(&self, row: &Row, index: u8) -> Message;

    /// The main button's name while nothing is picked.
    fn verb(&self) -> Message;

    /// The move of these taps, on a board of this many rows.
    fn move_text(&self, taps: &[Tap], rows: usize) -> MoveText;

    /// What to do after `pick`. `can_grow` is whether a second tap could join it.
    fn next_step(&self, pick: &Pick, can_grow: bool) -> Message;

    /// Where to look for a winning move whose last tap is at `index`.
    fn hint(&self, row: &Row, _index: u8) -> Message {
        msg!(HintRow { row: row.index + 1 })
    }

    /// What the marks on it mean. `players` are the one at this screen, and the other.
    fn legend(&self, players: [Value; 2]) -> Vec<LegendEntry>;
}

impl PartialEq for dyn RowKind {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

#[derive(Clone, Copy)]
pub struct Look {
    /// Of one line of cells, in tenths of a cell's width.
    pub height: u32,
    /// Whether its cells are numbers that are said in order, so that a game counts up.
    pub counts_up: bool,
}

/// The class of a sample, and what it stands for.
pub type LegendEntry = (&'static str, Message);

/// What the heaps are made of.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Pieces {
    #[default]
    Stones,
    Matches,
}

impl From<Pieces> for Value {
    fn from(pieces: Pieces) -> Self {
        Self::key(pieces.key())
    }
}

choice!(Pieces { Stones => ("stones", Stones), Matches => ("matches", Matches) });

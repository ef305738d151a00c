//! The pieces of a sum, and the game that each is played by.

use super::heap_game::{HeapGame, Left};
use crate::nim_core::Part;
use crate::nim_core::verdict::PartValue;

/// Something that a move changes by itself.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Piece {
    /// What there is of one heap, after any split, in the game of the line at this index.
    Heap(usize, Left),
    /// A Wythoff pair or a row of coins.
    Board(Part),
}

/// The game of each line that has separate heaps.
pub struct Games(pub Vec<Option<HeapGame>>);

impl Games {
    pub fn of(&self, piece: Piece) -> Option<&HeapGame> {
        if let Piece::Heap(line, _) = piece { self.0[line].as_ref() } else { None }
    }

    /// Whether it stands on a graph.
    pub fn is_token(&self, piece: Piece) -> bool {
        self.of(piece).is_some_and(|game| game.rule.graph().is_some())
    }

    pub fn value(&self, piece: Piece) -> PartValue {
        match piece {
            Piece::Heap(_, left) => {
                PartValue::of_heap(self.of(piece).map_or(0, |game| game.value_of(left)))
            }
            Piece::Board(part) => part.value(),
        }
    }

    /// Visits the options of a single heap or part. `sizes` is as for [`HeapGame::each_option`].
    pub fn each_option(&self, piece: Piece, sizes: &[u64], visit: &mut dyn FnMut(Piece)) {
        match (piece, self.of(piece)) {
            (Piece::Heap(line, [_, heap]), Some(game)) => {
                game.each_option(heap, sizes, &mut |left| visit(Piece::Heap(line, left)))
            }
            (Piece::Board(part), _) => part.options().into_iter().map(Piece::Board).for_each(visit),
            (Piece::Heap(..), None) => {}
        }
    }
}

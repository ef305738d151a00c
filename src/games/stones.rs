//! A heap of stones or matches on the board, which several games share.

use crate::board::{Cells, LegendEntry, Look, MoveText, Pick, Row, RowKind, Tap, first_cells};
use crate::nim_core::Stones;
use crate::text::{Join, Message, Value, msg};

struct Heaps;

pub fn row(stones: Stones) -> Row {
    Row::new(&Heaps, stones.count(), first_cells(stones.count()))
}

/// A tap takes its stone and all those after it.
pub fn taps(taken: Cells) -> Cells {
    taken & taken.wrapping_neg()
}

impl RowKind for Heaps {
    fn key(&self) -> &'static str {
        "heap"
    }

    fn look(&self) -> Look {
        Look { height: 10, counts_up: false }
    }

    fn count(&self, row: &Row) -> Option<u8> {
        Some(row.length)
    }

    fn number(&self, row: &Row, index: u8) -> u8 {
        row.length - index
    }

    fn out_of_reach(&self, row: &Row, number: u64) -> Message {
        let (heap, pieces) = (row.index + 1, row.pieces);
        match row.length {
            0 => msg!(HeapEmpty { heap }),
            _ if number == 0 => msg!(TakeAtLeastOne { pieces }),
            count if row.is_alone => msg!(PileHasOnly { count }),
            count => msg!(HeapHasOnly { heap, count, pieces }),
        }
    }

    fn name(&self, row: &Row) -> Message {
        msg!(HeapName { heap: row.index + 1 })
    }

    fn holds(&self, row: &Row) -> Message {
        msg!(HoldsStones { count: row.length, pieces: row.pieces })
    }

    fn spoken(&self, row: &Row) -> Message {
        let (count, pieces) = (row.length, row.pieces);
        match row.is_alone {
            true => msg!(PositionOneHeap { count, pieces }),
            false => msg!(PositionHeap { heap: row.index + 1, count, pieces }),
        }
    }

    fn piece_name(&self, row: &Row, index: u8) -> Message {
        let (count, pieces) = (row.length, row.pieces);
        msg!(StoneName { heap: row.index + 1, place: index + 1, count, pieces })
    }

    fn piece_effect(&self, row: &Row, index: u8) -> Message {
        msg!(Takes { count: self.number(row, index) })
    }

    fn verb(&self) -> Message {
        msg!(Take)
    }

    fn move_text(&self, taps: &[Tap], rows: usize) -> MoveText {
        let shape = match (taps.len(), rows) {
            (_, 1) => "pile",
            (1, _) => "heap",
            (_, 2) => "both",
            _ => "pair",
        };
        let rows = Message::list(Join::And, taps.iter().map(|tap| tap.row));
        MoveText { shape, what: taps[0].number.into(), rows }
    }

    fn next_step(&self, pick: &Pick, can_grow: bool) -> Message {
        match pick.cells() {
            [_] if can_grow => msg!(TakeOrPickOtherHeap),
            [_] => msg!(TakeOrPickAgain),
            _ => msg!(TakeBoth),
        }
    }

    fn hint(&self, row: &Row, _index: u8) -> Message {
        msg!(HintHeap { heap: row.index + 1 })
    }

    fn legend(&self, [own, other]: [Value; 2]) -> Vec<LegendEntry> {
        vec![
            ("key-picked", msg!(LegendPicked)),
            ("key-own", msg!(LegendTaken { who: own })),
            ("key-theirs", msg!(LegendTaken { who: other })),
            ("key-last", msg!(LegendLast)),
        ]
    }
}

//! Rows, pieces and positions.

use crate::app::board::{Face, Piece, Pile, Row, RowName};
use crate::app::games;
use crate::nim_core::{Coins, Position};
use crate::text::{Join, Message, Value, msg};

impl RowName {
    pub fn label(self) -> Message {
        match self {
            Self::Heap(heap) => msg!(HeapName { heap }),
            Self::Row(row) => msg!(RowName { row }),
            Self::Coins => msg!(CoinsName),
        }
    }
}

impl Row {
    pub fn holds(&self) -> Message {
        match self.pile {
            Pile::Stones(count) => msg!(HoldsStones { count }),
            Pile::Coins(coins) => msg!(HoldsHeads { count: coins.heads().count() }),
        }
    }

    pub fn rule(&self) -> Option<Message> {
        Some(games::rules_of(&self.ruled_by?).rule())
    }

    /// Its groups in words, for those who cannot see the outlines.
    pub fn groups(&self) -> Option<Message> {
        let unpaired = u64::from(self.unpaired?);
        let group = |size| match size & unpaired {
            0 => msg!(GroupPaired { size }),
            _ => msg!(GroupUnpaired { size }),
        };
        let groups: Vec<_> = super::powers(self.pile.size().into()).map(group).collect();
        (!groups.is_empty()).then(|| msg!(Groups { groups: Message::List(Join::Commas, groups) }))
    }
}

impl Piece {
    pub fn label(&self) -> Message {
        let (place, count) = (self.cell.index + 1, self.among);
        let face = Value::Key(if self.face == Face::Heads { "heads" } else { "tails" });
        match self.row {
            RowName::Heap(heap) => msg!(StoneName { heap, place, count }),
            RowName::Row(row) => msg!(CoinInRowName { row, place, count, face }),
            RowName::Coins => msg!(CoinName { place, count, face }),
        }
    }

    /// What picking it would do.
    pub fn description(&self) -> Message {
        match self.face {
            Face::Stone if self.is_open => msg!(Takes { count: self.among - self.cell.index }),
            Face::Heads if self.is_open => msg!(TurnsToTails),
            Face::Tails if self.is_open => msg!(TurnsToHeads),
            _ => msg!(CannotBePicked),
        }
    }
}

/// "1, 0, 5", with coins as "HTH".
pub fn sizes(position: &Position) -> Message {
    Message::list(Join::Commas, Pile::all(position))
}

/// "Heaps 1, 0, 5.", in a form that can be spoken.
pub fn spoken(position: &Position) -> Message {
    let piles = Pile::all(position);
    let row = |(at, &pile): (usize, &Pile)| match pile {
        Pile::Stones(count) => msg!(PositionHeap { heap: at + 1, count }),
        Pile::Coins(coins) => msg!(PositionRow { row: at + 1, places: heads(coins) }),
    };
    match piles[..] {
        [Pile::Coins(coins)] => msg!(PositionCoins { places: heads(coins) }),
        [Pile::Stones(count)] => msg!(PositionOneHeap { count }),
        // In one list, the places of the heads would run into the sizes of the heaps.
        _ if piles.iter().any(|pile| pile.is_coins()) => {
            Message::sentences(piles.iter().enumerate().map(row))
        }
        _ => msg!(PositionHeaps { heaps: sizes(position) }),
    }
}

fn heads(coins: Coins) -> Message {
    Message::list(Join::And, coins.heads())
}

pub fn no_such_heap(heap: u64, heaps: usize) -> Message {
    match heaps {
        1 => msg!(OnlyOneHeap),
        _ if heap > 9999 => msg!(HeapsRun { heaps }),
        _ => msg!(NoSuchHeap { heap }) + msg!(HeapsRun { heaps }),
    }
}

/// Why a row has no cell for `number`.
pub fn out_of_reach(piles: &[Pile], row: usize, number: u64) -> Message {
    let heap = row + 1;
    match piles[row] {
        Pile::Coins(coins) => msg!(CoinsRun { count: coins.count() }),
        Pile::Stones(0) => msg!(HeapEmpty { heap }),
        Pile::Stones(_) if number == 0 => msg!(TakeAtLeastOne),
        Pile::Stones(count) => msg!(HeapHasOnly { heap, count }),
    }
}

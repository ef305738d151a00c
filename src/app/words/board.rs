//! Rows, cells, picks and positions.

use super::{counted, join, number, series};
use crate::app::board::{Cell, Face, Pile, Row, cells};
use crate::nim_core::{Coins, Move, Position};

pub fn row_name(piles: &[Pile], row: usize) -> String {
    match piles[row] {
        Pile::Stones(_) => format!("Heap {}", row + 1),
        Pile::Coins(_) if piles.len() == 1 => "Coins".to_owned(),
        Pile::Coins(_) => format!("Row {}", row + 1),
    }
}

pub fn holds(pile: Pile) -> String {
    match pile {
        Pile::Stones(count) => counted(count.into(), "stone"),
        Pile::Coins(coins) => counted(coins.heads().count(), "head"),
    }
}

/// A grouped row in words, for those who cannot see the outlines.
pub fn groups(row: &Row) -> String {
    let Some(unpaired) = row.unpaired else { return String::new() };
    let group = |size| {
        format!(", {}{size}", if size & u64::from(unpaired) == 0 { "paired " } else { "unpaired " })
    };
    super::powers(row.pile.size().into()).map(group).collect()
}

/// How the names of a row's cells begin.
pub fn cell_name(piles: &[Pile], row: usize) -> String {
    match piles[row] {
        Pile::Coins(_) if piles.len() == 1 => "Coin".to_owned(),
        pile => {
            format!("{}, {}", row_name(piles, row), if pile.is_coins() { "coin" } else { "stone" })
        }
    }
}

pub fn cell_label(row: &Row, index: u8) -> String {
    let face = match row.face(index) {
        Face::Heads => ", heads",
        Face::Tails => ", tails",
        Face::Stone | Face::Taken => "",
    };
    format!("{} {} of {}{face}", row.cell_name, index + 1, row.pile.size())
}

/// What picking a cell would do.
pub fn cell_description(row: &Row, index: u8) -> String {
    match row.face(index) {
        _ if row.open >> index & 1 == 0 => "Cannot be picked".to_owned(),
        Face::Heads => "Turns to tails".to_owned(),
        Face::Tails => "Turns to heads".to_owned(),
        Face::Stone | Face::Taken => format!("Takes {}", row.pile.number(index)),
    }
}

/// A move in words, without its subject.
pub struct Deed {
    turns_coins: bool,
    /// "3 from heap 2", "coins 2 and 5".
    object: String,
}

impl Deed {
    pub fn of(before: &Position, chosen: Move) -> Self {
        Self::picking(&Pile::all(before), &cells(before, chosen))
    }

    pub fn picking(piles: &[Pile], cells: &[Cell]) -> Self {
        let first = cells.first().copied().unwrap_or_default();
        let pile = piles[first.row];
        let plural = if cells.len() > 1 { "s" } else { "" };
        let object = if pile.is_coins() {
            let places = series(&mut cells.iter().map(|cell| number(cell.index + 1)), "and");
            let row =
                if piles.len() > 1 { format!(" in row {}", first.row + 1) } else { String::new() };
            format!("coin{plural} {places}{row}")
        } else {
            let heaps = series(&mut cells.iter().map(|cell| number(cell.row as u64 + 1)), "and");
            let from = match (cells.len(), piles.len()) {
                (2, 2) => "both heaps".to_owned(),
                (2, _) => format!("both heaps {heaps}"),
                _ => format!("heap {heaps}"),
            };
            format!("{} from {from}", pile.number(first.index))
        };
        Self { turns_coins: pile.is_coins(), object }
    }

    /// "take 3 from heap 2".
    pub fn order(&self) -> String {
        format!("{} {}", if self.turns_coins { "flip" } else { "take" }, self.object)
    }

    /// "took 3 from heap 2".
    pub fn past(&self) -> String {
        format!("{} {}", if self.turns_coins { "flipped" } else { "took" }, self.object)
    }

    /// The main button's name, which always begins with "Take".
    pub fn button(&self) -> String {
        format!("Take {}{}", if self.turns_coins { "turn: flip " } else { "" }, self.object)
    }
}

/// "1, 0, 5", with coins as "HTH".
pub fn sizes(position: &Position) -> String {
    join(&mut Pile::all(position).iter().map(Pile::to_string), ", ")
}

/// "Heaps 1, 0, 5.", in a form that can be spoken.
pub fn spoken(position: &Position) -> String {
    let piles = Pile::all(position);
    let mut rows = piles.iter().map(|&pile| match pile {
        Pile::Stones(count) => number(count),
        Pile::Coins(coins) => heads(coins),
    });
    match piles[..] {
        [Pile::Coins(coins)] => super::sentence(&heads(coins)),
        [pile] => format!("{} left.", holds(pile)),
        _ => format!("Heaps {}.", join(&mut rows, ", ")),
    }
}

fn heads(coins: Coins) -> String {
    match series(&mut coins.heads().map(number), "and") {
        none if none.is_empty() => "no heads".to_owned(),
        places => format!("heads at {places}"),
    }
}

pub fn no_such_heap(number: u64, heaps: usize) -> String {
    match heaps {
        1 => "There is only one heap.".to_owned(),
        _ if number > 9999 => format!("The heaps are 1 to {heaps}."),
        _ => format!("There is no heap {number}. The heaps are 1 to {heaps}."),
    }
}

/// Why a row has no cell for `number`.
pub fn out_of_reach(piles: &[Pile], row: usize, number: u64) -> String {
    let name = row_name(piles, row);
    match piles[row] {
        Pile::Coins(coins) => format!("The coins are 1 to {}.", coins.count()),
        Pile::Stones(0) => format!("{name} is empty."),
        Pile::Stones(_) if number == 0 => "Take at least 1 stone.".to_owned(),
        pile => format!("{name} has only {}.", holds(pile)),
    }
}

/// A move as it could be typed on this board.
pub fn typing_example(piles: &[Pile]) -> &'static str {
    match piles {
        [Pile::Coins(_)] => "coins: 5 2",
        [_] => "how many: 2",
        _ => "heap, count: 2 3",
    }
}

pub fn typing_help(piles: &[Pile]) -> &'static str {
    match piles {
        [Pile::Coins(_)] => "Type one or two coins, as in 5 2.",
        [_] => "Type how many to take, as in 2.",
        _ if piles.iter().any(|pile| pile.is_coins()) => {
            "Type the heap and then how many, as in 2 3, or the coins, as in flip 3 1."
        }
        _ => "Type the heap and then how many, as in 2 3.",
    }
}

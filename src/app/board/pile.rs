//! A position as rows of cells. Everything past this file sees piles, not kinds of game.

use crate::app::games;
use crate::nim_core::{Coins, Move, Part, Position};
use std::fmt;

/// What one row of the board holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pile {
    Stones(u8),
    Coins(Coins),
}

impl Default for Pile {
    fn default() -> Self {
        Self::Stones(0)
    }
}

/// A stone or a coin. Both fields count from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cell {
    pub row: usize,
    pub index: u8,
}

impl Pile {
    pub fn of(part: &Part) -> Vec<Self> {
        games::rules_of(part).piles()
    }

    pub fn all(position: &Position) -> Vec<Self> {
        position.parts().iter().flat_map(Self::of).collect()
    }

    /// How many stones or coins there are.
    pub fn size(self) -> u8 {
        match self {
            Self::Stones(count) => count,
            Self::Coins(coins) => coins.count(),
        }
    }

    pub fn is_coins(self) -> bool {
        matches!(self, Self::Coins(_))
    }

    /// What people call a pick at `index`: how many stones it takes, or the coin's place.
    pub fn number(self, index: u8) -> u8 {
        if self.is_coins() { index + 1 } else { self.size() - index }
    }

    /// The inverse of [`Self::number`], for a number from 1 to the size.
    pub fn index(self, number: u8) -> u8 {
        if self.is_coins() { number - 1 } else { self.size() - number }
    }

    /// The cells that a pick at `index` covers, as bits.
    pub fn span(self, index: u8) -> u32 {
        if self.is_coins() { 1 << index } else { (1 << self.size()) - (1 << index) }
    }

    /// The indexes to pick so as to turn this pile into `after`.
    fn picks_to(self, after: Self) -> impl Iterator<Item = u8> {
        (0..self.size()).filter(move |&index| match (self, after) {
            (Self::Coins(old), Self::Coins(new)) => {
                old.is_head(index + 1) != new.is_head(index + 1)
            }
            _ => index == after.size(),
        })
    }
}

impl fmt::Display for Pile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stones(count) => count.fmt(f),
            Self::Coins(coins) => (0..coins.count()).try_for_each(|index| {
                f.write_str(if coins.is_head(index + 1) { "H" } else { "T" })
            }),
        }
    }
}

/// The row on which the part at `index` begins.
pub fn first_row(position: &Position, index: usize) -> usize {
    position.parts()[..index].iter().map(|part| Pile::of(part).len()).sum()
}

/// The one or two cells to pick for a move, in reading order.
pub fn cells(position: &Position, chosen: Move) -> Vec<Cell> {
    changes(&position.parts()[chosen.part()], &chosen.to(), first_row(position, chosen.part()))
}

pub(super) fn changes(from: &Part, to: &Part, first_row: usize) -> Vec<Cell> {
    let mut cells = Vec::new();
    for (offset, (old, new)) in Pile::of(from).iter().zip(&Pile::of(to)).enumerate() {
        cells.extend(old.picks_to(*new).map(|index| Cell { row: first_row + offset, index }));
    }
    cells
}

//! How a board's rows wrap, for the shape of the space that it has.

use super::Pile;

/// A heap of up to this many stones is never wrapped by choice.
const SHORT: u8 = 7;

/// A board's size, in cells.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Layout {
    pub columns: u8,
    /// In tenths of a cell, since coins have numbers under them.
    pub height: u32,
}

impl Layout {
    /// The wrapping that gives the largest cells in a space `shape` tenths as wide as it is high.
    pub fn fit(piles: &[Pile], shape: u32) -> Self {
        let widest = piles.iter().map(|pile| pile.size()).max().unwrap_or(1).max(1);
        let at = |columns: u8| {
            let height = |pile: &Pile| {
                let lines = u32::from(pile.size().div_ceil(columns).max(1));
                lines * if pile.is_coins() { 14 } else { 10 }
            };
            Self { columns, height: piles.iter().map(height).sum() }
        };
        // A heap reads best on one line, so wrapping has to gain more than a quarter.
        let size = |layout: &Self| {
            let cell =
                (1000 * shape / (10 * u32::from(layout.columns))).min(10_000 / layout.height);
            if layout.columns == widest { cell + cell / 4 } else { cell }
        };
        // Equal lines, so that 21 is three sevens and never eight, eight and five.
        let wrapped = (2..=4).map(|lines| widest.div_ceil(lines)).filter(|&it| it >= SHORT - 2);
        let choices = wrapped.filter(|_| widest > SHORT).map(at).chain([at(widest)]);
        choices.max_by_key(size).unwrap_or_default()
    }

    /// Whether a heap is too long to count at a glance.
    pub fn is_long(piles: &[Pile]) -> bool {
        piles.iter().any(|pile| !pile.is_coins() && pile.size() > SHORT)
    }
}

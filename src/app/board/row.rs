//! What the page draws for one row. Sets of cells are bits, so rows are cheap to compare.

use super::Pile;

#[derive(Clone, PartialEq)]
pub struct Row {
    pub name: String,
    /// What it holds, as in "3 stones".
    pub holds: String,
    /// Its own rule, where the rows differ.
    pub rule: String,
    /// How each cell's name begins, as in "Heap 2, stone".
    pub cell_name: String,
    pub pile: Pile,
    /// How many cells it had at the start.
    pub slots: u8,
    /// Whether it shares a part with the row above.
    pub joined: bool,
    pub open: u32,
    pub picked: u32,
    /// Changed by the last move of the other player.
    pub last: u32,
    /// Changed by the last move or the one before.
    pub fresh: u32,
    /// The board's one Tab stop, if it is in this row.
    pub tab_stop: Option<u8>,
    /// The nim-sum, when the stones are shown in groups.
    pub unpaired: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Face {
    Stone,
    Taken,
    Heads,
    Tails,
}

/// A stone's place in its group of 16, 8, 4, 2 or 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Group {
    pub opens: bool,
    pub closes: bool,
    pub unpaired: bool,
}

impl Row {
    pub fn face(&self, index: u8) -> Face {
        match self.pile {
            Pile::Stones(count) if index < count => Face::Stone,
            Pile::Stones(_) => Face::Taken,
            Pile::Coins(coins) if coins.is_head(index + 1) => Face::Heads,
            Pile::Coins(_) => Face::Tails,
        }
    }

    pub fn group(&self, index: u8) -> Option<Group> {
        let (unpaired, count) = (self.unpaired?, self.pile.size());
        // Groups run largest first, so a stone's is the highest bit where it differs from the count.
        let size = (index < count).then(|| 1 << (index ^ count).ilog2())?;
        Some(Group {
            opens: index.is_multiple_of(size),
            closes: index % size == size - 1,
            unpaired: unpaired & size != 0,
        })
    }
}

/// How many cells go on a line, and how many lines that makes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub columns: u8,
    pub lines: usize,
}

impl Layout {
    /// Wraps long rows at `fewest` columns or more, where that keeps the board short.
    pub fn fit(piles: &[Pile], fewest: u8) -> Self {
        let widest = piles.iter().map(|pile| pile.size()).max().unwrap_or(1).max(1);
        let at = |columns: u8| {
            let lines = |pile: &Pile| usize::from(pile.size().div_ceil(columns).max(1));
            Self { columns, lines: piles.iter().map(lines).sum() }
        };
        let short = |layout: &Self| layout.lines <= piles.len().max(6);
        (fewest..widest).map(at).find(short).unwrap_or(at(widest))
    }
}

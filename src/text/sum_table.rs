//! Values in binary, one under another, and their nim-sum. Explain and Solve both show it.

use super::Message;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SumTable {
    pub caption: Message,
    /// The headings of the terms' names, of what they hold if that is not their value, and of
    /// their values.
    pub name: Message,
    pub holds: Option<Message>,
    pub value: Message,
    pub terms: Vec<Term>,
    /// Whether there are more terms than these.
    pub is_cut: bool,
    /// The last row, unless one term is the whole sum.
    pub total: Option<Term>,
    /// Whether the total is shown as a number as well as in digits.
    pub numbers_total: bool,
    pub shows_reversing: bool,
    pub columns: Columns,
    /// The sum of what the marked columns are worth.
    pub marked: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Term {
    pub name: Message,
    pub holds: Option<Message>,
    pub value: u64,
    /// In misère, whether it reverses the verdict.
    pub reverses: Option<Message>,
    /// What it was, where the table shows a move.
    #[serde(skip)]
    pub was: Option<Box<Self>>,
}

/// The binary digits that the table shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Columns {
    width: u32,
}

impl Columns {
    /// More digits than this do not get a column each.
    const MOST: u32 = 7;

    pub fn new(largest: u64) -> Self {
        Self { width: (largest | 1).ilog2() + 1 }
    }

    /// What each is worth, from the left. None where there would be too many.
    pub fn worths(self) -> impl Iterator<Item = u64> {
        let shown = if self.width <= Self::MOST { self.width } else { 0 };
        (0..shown).rev().map(|bit| 1 << bit)
    }

    /// `value` with a digit for each column, and `gap` between them.
    pub fn digits(self, value: u64, gap: &str) -> String {
        self.worths().map(|worth| (value / worth % 2).to_string()).collect::<Vec<_>>().join(gap)
    }

    /// Where there are no columns, `value` in groups of four digits, which wrap alike in each row.
    pub fn long_digits(self, value: u64) -> Option<String> {
        let group = |at: u32| format!("{:04b}", value >> (4 * at) & 0xf);
        let groups = (0..self.width.div_ceil(4)).rev().map(group);
        (self.width > Self::MOST).then(|| groups.collect::<Vec<_>>().join(" "))
    }
}

impl SumTable {
    /// Whether a phone may have to scroll it sideways.
    pub fn is_wide(&self) -> bool {
        self.holds.is_some() || self.columns.width > 3
    }
}

/// The powers of two that add up to `value`, largest first.
pub fn powers(value: u64) -> impl Iterator<Item = u64> {
    (0..u64::BITS).rev().map(|bit| 1 << bit).filter(move |power| value & power != 0)
}

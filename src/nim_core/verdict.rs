//! Who wins a sum of parts. The board and the solver both reason through [`Sum`].

use super::Nimber;

/// Who wins when no move is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rules {
    /// Whoever makes the last move wins.
    Normal,
    /// Whoever makes the last move loses.
    Misere,
}

/// All that the verdict needs to know of one part.
#[derive(Clone, Copy)]
pub(crate) struct PartValue {
    pub grundy: Nimber,
    /// In misère the verdict is that of normal play, reversed when every part reverses.
    pub reverses: bool,
}

impl PartValue {
    /// The value of a Nim or subtraction heap, which reverses at Grundy values 0 and 1.
    pub fn of_heap(grundy: u64) -> Self {
        Self { grundy: Nimber(grundy), reverses: grundy <= 1 }
    }
}

/// The values of several parts, added up.
#[derive(Clone, Copy, Default)]
pub(crate) struct Sum {
    pub nim_sum: Nimber,
    /// How many parts do not reverse.
    steady: usize,
}

impl Sum {
    pub fn of(values: impl Iterator<Item = PartValue>) -> Self {
        values.fold(Self::default(), Self::with)
    }

    fn with(self, value: PartValue) -> Self {
        Self {
            nim_sum: self.nim_sum ^ value.grundy,
            steady: self.steady + usize::from(!value.reverses),
        }
    }

    pub fn is_reversed(self, rules: Rules) -> bool {
        rules == Rules::Misere && self.steady == 0
    }

    pub fn is_won(self, rules: Rules) -> bool {
        (self.nim_sum != Nimber(0)) != self.is_reversed(rules)
    }

    /// Whether the mover wins by changing a part of this sum from `old` to `new`.
    pub fn wins_by(self, old: PartValue, new: PartValue, rules: Rules) -> bool {
        let others = Self {
            nim_sum: self.nim_sum ^ old.grundy,
            steady: self.steady - usize::from(!old.reverses),
        };
        !others.with(new).is_won(rules)
    }
}

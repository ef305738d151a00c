//! Random numbers, and random positions of a given size.

use crate::nim_core::Position;
use rand::{Rng, rngs::Xoshiro256PlusPlus};

/// This generator gives the same stream natively and in wasm.
pub type Random = Xoshiro256PlusPlus;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Size {
    pub heaps: u64,
    pub least: u64,
    pub most: u64,
}

impl Size {
    pub const fn new(heaps: u64, least: u64, most: u64) -> Self {
        Self { heaps, least, most }
    }

    /// The size of a drill after this many more right answers than wrong ones.
    pub fn at_level(level: u32) -> Self {
        let level = u64::from(level);
        Self::new((2 + level.div_ceil(5)).min(5), 1, (4 + level + level / 2).min(31))
    }

    /// Draws Nim positions until one `suits`, which some position of this size must.
    pub fn deal(self, random: &mut Random, suits: impl Fn(&Position) -> bool) -> Position {
        self.deal_with(random, |sizes| Position::nim(sizes).ok().filter(&suits))
    }

    /// Draws sizes until `make` accepts them. A date's puzzles and an address's worksheet must
    /// never change, so this uses nothing but the generator's raw output.
    pub fn deal_with(
        self,
        random: &mut Random,
        mut make: impl FnMut(&[u64]) -> Option<Position>,
    ) -> Position {
        loop {
            let heap = |_| self.least + random.next_u64() % (self.most - self.least + 1);
            if let Some(position) = make(&(0..self.heaps).map(heap).collect::<Vec<_>>()) {
                return position;
            }
        }
    }
}

/// Whether the next position is to be won. Lost ones are rare among those left to chance.
pub fn toss(random: &mut Random) -> bool {
    random.next_u64().is_multiple_of(2)
}

/// A number from `least` to `most`.
pub(super) fn roll(least: u64, most: u64, random: &mut Random) -> u64 {
    rand::RngExt::random_range(random, least as u32..most as u32 + 1).into()
}

/// A seed that is short enough to copy by hand.
pub fn short_seed(random: &mut Random) -> u32 {
    random.next_u32() % 100_000
}

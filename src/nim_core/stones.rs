use super::{PositionError, limits};

/// The size of a heap on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stones(u8);

impl Stones {
    /// The most stones in a heap.
    pub const MAX: u8 = limits::MOST_STONES;

    pub(super) fn new(count: u64) -> Result<Self, PositionError> {
        if count <= u64::from(Self::MAX) {
            Ok(Self(count as u8))
        } else {
            Err(PositionError::TooManyStones(count))
        }
    }

    /// How many stones there are.
    pub fn count(self) -> u8 {
        self.0
    }

    /// What is left after taking `amount`, if there are that many.
    pub(super) fn less(self, amount: u8) -> Option<Self> {
        self.0.checked_sub(amount).map(Self)
    }
}

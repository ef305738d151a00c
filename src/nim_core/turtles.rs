use super::{Nimber, PositionError, limits, verdict::PartValue};

/// A row of coins in Turning Turtles. Places are counted from 1, at the left.
///
/// ```
/// use nim::nim_core::{Coins, Nimber, Part};
///
/// let coins = Coins::new(&[true, false, true])?;
/// assert_eq!(coins.heads().collect::<Vec<_>>(), [1, 3]);
/// assert_eq!(Part::Turtles(coins).grundy(), Nimber(1 ^ 3));
/// # Ok::<(), nim::nim_core::PositionError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Coins {
    /// Bit `place` is set for a head. Bit 0 is never set.
    heads: u16,
    count: u8,
}

impl Coins {
    /// The most coins in a row. The misère rule is checked this far, and not proved beyond.
    pub const MAX: u8 = limits::MOST_COINS;

    /// A row from its faces, left to right, with `true` for heads.
    pub fn new(faces: &[bool]) -> Result<Self, PositionError> {
        if faces.is_empty() || faces.len() > usize::from(Self::MAX) {
            return Err(PositionError::CoinCount(faces.len()));
        }
        let heads = faces.iter().rev().fold(0, |heads, &head| (heads | u16::from(head)) << 1);
        Ok(Self { heads, count: faces.len() as u8 })
    }

    /// How many coins there are, heads and tails.
    pub fn count(self) -> u8 {
        self.count
    }

    /// Whether there is a coin at `place` that shows heads.
    pub fn is_head(self, place: u8) -> bool {
        place <= self.count && self.heads >> place & 1 == 1
    }

    /// The places of the heads, left to right.
    pub fn heads(self) -> impl Iterator<Item = u8> {
        (1..self.count + 1).filter(move |&place| self.is_head(place))
    }

    /// Turns over the coins at two places. Place 0 stands for no coin.
    pub(super) fn turn(self, head: u8, other: u8) -> Self {
        Self { heads: (self.heads ^ 1 << head ^ 1 << other) & !1, ..self }
    }

    pub(super) fn value(self) -> PartValue {
        let matches_next = |place| self.is_head(place) == self.is_head(place + 1);
        PartValue {
            grundy: Nimber(self.heads().fold(0, |sum, place| sum ^ u64::from(place))),
            reverses: (1..=Self::MAX / 2).all(|pair| matches_next(2 * pair)),
        }
    }
}

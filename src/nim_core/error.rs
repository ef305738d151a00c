use super::limits::{LEAST_TARGET, MOST_COINS, MOST_PARTS, MOST_STONES, MOST_TARGET};
use std::fmt;

/// Why some numbers do not make a position.
///
/// ```
/// use nim::nim_core::{Position, PositionError};
///
/// assert_eq!(Position::nim(&[3, 32]), Err(PositionError::TooManyStones(32)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PositionError {
    /// The list of parts is empty.
    NoParts,
    /// There are this many parts, more than [`Position::MAX_PARTS`](super::Position::MAX_PARTS).
    TooManyParts(usize),
    /// A heap has this many stones, more than [`Stones::MAX`](super::Stones::MAX).
    TooManyStones(u64),
    /// A subtraction game allows no amount at all.
    NoAmounts,
    /// A subtraction game allows this amount, which is 0 or more than [`Stones::MAX`](super::Stones::MAX).
    BadAmount(u64),
    /// A row has this many coins: none, or more than [`Coins::MAX`](super::Coins::MAX).
    CoinCount(usize),
    /// A race has this target, which is not from [`Race::MIN`](super::Race::MIN) to [`Race::MAX`](super::Race::MAX).
    BadTarget(u64),
}

impl fmt::Display for PositionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoParts => f.write_str("there are no heaps"),
            Self::TooManyParts(n) => write!(f, "there are {n} heaps, and the most is {MOST_PARTS}"),
            Self::TooManyStones(n) => write!(f, "{n} is over the limit of {MOST_STONES}"),
            Self::NoAmounts => f.write_str("there are no amounts"),
            Self::BadAmount(n) => write!(f, "an amount must be from 1 to {MOST_STONES}, not {n}"),
            Self::CoinCount(n) => write!(f, "a row has 1 to {MOST_COINS} coins, not {n}"),
            Self::BadTarget(n) => {
                write!(f, "a target is from {LEAST_TARGET} to {MOST_TARGET}, not {n}")
            }
        }
    }
}

impl std::error::Error for PositionError {}

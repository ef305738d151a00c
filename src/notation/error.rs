use crate::nim_core::{Coins, Position, PositionError, Race, Stones};
use crate::text::{Join, Message, msg};

/// Why some text could not be used. Each `String` is an excerpt of that text.
#[derive(Clone, Debug, PartialEq)]
pub enum ReadError {
    NotANumber(String),
    /// Such as `10^9+7`, or a spreadsheet's rounded `1.2E+17`.
    NotDigits(String),
    Negative(String),
    Fraction(String),
    TooLarge(String, u64),
    /// Such as `1,000`: one number, or two.
    TwoReadings(String),
    /// Such as `1-3`: a range, or its two ends.
    RangeOrPair(u64, u64),
    NotARange(String),
    NotCoins(String),
    NotAPart(String),
    /// Wythoff's game was given this many heaps.
    NotAPair(usize),
    /// Each of these is a count, and the most that is allowed.
    TooManyHeaps(usize, usize),
    TooManyParts(usize, usize),
    TooManyCases(usize, usize),
    NotAChoice(String, Vec<&'static str>),
    NotOneNumber,
    NotOneTarget,
    NoMove,
    ZeroAmount,
    Position(PositionError),
}

impl From<PositionError> for ReadError {
    fn from(error: PositionError) -> Self {
        Self::Position(error)
    }
}

impl ReadError {
    pub fn message(self) -> Message {
        match self {
            Self::NotANumber(text) => msg!(NotANumber { text }),
            Self::NotDigits(text) => msg!(NotDigits { text }),
            Self::Negative(text) => msg!(Negative { text }),
            Self::Fraction(text) => msg!(Fraction { text }),
            Self::TooLarge(text, most) => msg!(TooLarge { text, most }),
            Self::TwoReadings(text) => msg!(TwoReadings { text }),
            Self::RangeOrPair(from, to) => msg!(RangeOrPair { from, to }),
            Self::NotARange(text) => msg!(NotARange { text }),
            Self::NotCoins(text) => msg!(NotCoins { text }),
            Self::NotAPart(text) => msg!(NotAPart { text }),
            Self::NotAPair(count) => msg!(NotAPair { count }),
            Self::TooManyHeaps(count, most) => msg!(TooManyHeaps { count, most }),
            Self::TooManyParts(count, most) => msg!(TooManyParts { count, most }),
            Self::TooManyCases(count, most) => msg!(TooManyCases { count, most }),
            Self::NotAChoice(text, keys) => {
                msg!(NotAChoice { text, choices: Message::list(Join::Or, keys) })
            }
            Self::NotOneNumber => msg!(NotOneNumber),
            Self::NotOneTarget => msg!(NotOneTarget),
            Self::NoMove => msg!(NoLegalMove),
            Self::ZeroAmount => msg!(ZeroAmount),
            Self::Position(PositionError::NoParts) => msg!(NoHeaps),
            Self::Position(PositionError::NoAmounts) => msg!(NoAmounts),
            Self::Position(PositionError::TooManyParts(count)) => {
                msg!(TooManyHeaps { count, most: Position::MAX_PARTS })
            }
            Self::Position(PositionError::TooManyStones(text)) => {
                msg!(TooLarge { text, most: Stones::MAX })
            }
            Self::Position(PositionError::BadAmount(amount)) => {
                msg!(BadAmount { amount, most: Stones::MAX })
            }
            Self::Position(PositionError::BadTarget(target)) => {
                msg!(BadTarget { target, least: Race::MIN, most: Race::MAX })
            }
            Self::Position(PositionError::CoinCount(count)) => {
                msg!(CoinCount { count, most: Coins::MAX })
            }
        }
    }
}

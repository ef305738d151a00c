use crate::nim_core::PositionError;
use std::fmt;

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
    NotCoins(String),
    NotAPart(String),
    /// Wythoff's game was given this many heaps.
    NotAPair(usize),
    TooMany {
        what: &'static str,
        count: usize,
        most: usize,
    },
    NotAChoice {
        text: String,
        choices: String,
    },
    NoMove,
    ZeroAmount,
    SeveralColumns(String),
    SeveralCases,
    Position(PositionError),
}

impl From<PositionError> for ReadError {
    fn from(error: PositionError) -> Self {
        Self::Position(error)
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (text, fault) = match self {
            Self::NotANumber(text) => (text, "is not a number"),
            Self::NotDigits(text) => (text, "must be written out as digits alone"),
            Self::Negative(text) => (text, "is negative"),
            Self::Fraction(text) => (text, "is not a whole number"),
            Self::TwoReadings(text) => (
                text,
                "could be one number or several. Write a number as digits alone, as in 1000, \
                 and put a space between numbers",
            ),
            Self::NotCoins(text) => (text, "is not a row of H and T"),
            Self::NotAPart(text) => (text, "is not a part such as n5, s7x1x3, w3x5 or cHTH"),
            Self::SeveralColumns(text) => {
                (text, "heads a table of several columns. Paste only the column of heap sizes")
            }
            Self::TooLarge(text, most) => return write!(f, "“{text}” is over the limit of {most}"),
            Self::NotAChoice { text, choices } => return write!(f, "“{text}” is not {choices}"),
            Self::NotAPair(count) => return write!(f, "Wythoff's game has 2 heaps, not {count}"),
            Self::TooMany { what, count, most } => {
                return write!(f, "there are {count} {what}, and the most is {most}");
            }
            Self::NoMove => return f.write_str("that start has no legal move"),
            Self::ZeroAmount => return f.write_str("0 is not an amount that can be taken"),
            Self::SeveralCases => {
                return f.write_str("this looks like several test cases. Paste one at a time");
            }
            Self::Position(error) => return error.fmt(f),
        };
        write!(f, "“{text}” {fault}")
    }
}

//! What a move may do to one heap, and how that is typed, linked and said.

use super::answer::some_of;
use super::condition::Condition;
use super::graph::Graph;
use super::wire::LARGEST_AMOUNT;
use crate::nim_core::PositionError;
use crate::notation::{EndlessSet, ReadError, Vocabulary, Word, amounts, excerpt};
use crate::text::{Join, Message, Value, msg};

const MOST_DIGITS: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub enum Rule {
    Nim,
    Take(AmountSet),
    /// The digit at `k` says what may be left after taking `k`: 1 for nothing, plus 2 for one
    /// heap, plus 4 for two. The last is not 0.
    Octal(Vec<u8>),
    Grundy,
    Lasker,
    Own(Condition),
    /// A token on a position stands for a heap of that position's number.
    Graph(Graph),
}

impl Rule {
    /// Whether the misère verdict follows from the values, as it does in Nim.
    pub fn is_tame(&self) -> bool {
        matches!(self, Self::Nim | Self::Take(_))
    }

    /// Whether a move is no more than an amount.
    pub fn only_takes(&self) -> bool {
        self.is_tame() || matches!(self, Self::Own(_))
    }

    pub fn graph(&self) -> Option<&Graph> {
        if let Self::Graph(graph) = self { Some(graph) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum AmountSet {
    /// Smallest first.
    Listed(Vec<u64>),
    Squares,
    Primes,
    Powers,
}

impl AmountSet {
    pub fn read(text: &str, vocabulary: &Vocabulary) -> Result<Self, ReadError> {
        let is_named = |(set, name): &(Self, EndlessSet)| {
            text.trim().eq_ignore_ascii_case(&set.written())
                || vocabulary.means(text, &Word::Endless(*name))
        };
        let named = [
            (Self::Squares, EndlessSet::Squares),
            (Self::Primes, EndlessSet::Primes),
            (Self::Powers, EndlessSet::Powers),
        ];
        match named.into_iter().find(is_named) {
            Some((set, _)) => Ok(set),
            None => Self::listed(amounts::read_typed(text, LARGEST_AMOUNT, vocabulary)?),
        }
    }

    pub fn listed(mut amounts: Vec<u64>) -> Result<Self, ReadError> {
        amounts.sort_unstable();
        amounts.dedup();
        match amounts[..] {
            [] => Err(PositionError::NoAmounts.into()),
            [0, ..] => Err(ReadError::ZeroAmount),
            [.., most] if most > LARGEST_AMOUNT => {
                Err(ReadError::TooLarge(most.to_string(), LARGEST_AMOUNT))
            }
            _ => Ok(Self::Listed(amounts)),
        }
    }

    /// Smallest first. Of an endless set, those up to `most`.
    pub fn up_to(&self, most: u64) -> Vec<u64> {
        let is_prime = |n: &u64| (2..=n.isqrt()).all(|factor| !n.is_multiple_of(factor));
        match self {
            Self::Listed(amounts) => amounts.clone(),
            Self::Squares => (1..=most.isqrt()).map(|root| root * root).collect(),
            Self::Primes => (2..=most).filter(is_prime).collect(),
            Self::Powers => {
                (0..u64::BITS).map(|bit| 1 << bit).filter(|&power| power <= most).collect()
            }
        }
    }

    pub fn written(&self) -> String {
        match self {
            Self::Listed(all) => amounts::write(all),
            Self::Squares => "squares".to_owned(),
            Self::Primes => "primes".to_owned(),
            Self::Powers => "powers2".to_owned(),
        }
    }

    pub fn said(&self) -> Message {
        match self {
            Self::Listed(all) => match all[..] {
                [from, _, _, .., to] if to - from + 1 == all.len() as u64 => {
                    msg!(ReadAmounts { amounts: msg!(ListRange { from, to }) })
                }
                _ => msg!(ReadAmounts { amounts: some_of(all, 100, Join::Or) }),
            },
            Self::Squares => msg!(ReadSquares),
            Self::Primes => msg!(ReadPrimes),
            Self::Powers => msg!(ReadPowers),
        }
    }
}

/// `137`, `.137` and `0.137` are one code. A 4 before the point allows a split that takes nothing.
pub fn read_code(text: &str) -> Result<Vec<u8>, Message> {
    let (whole, places) = text.trim().split_once(['.', '·', ',']).unwrap_or(("", text.trim()));
    let digits = format!("{whole:0>1}{places}");
    let digits: Option<Vec<u8>> =
        digits.trim_end_matches('0').chars().map(|it| Some(it.to_digit(8)? as u8)).collect();
    match digits {
        Some(digits)
            if matches!(whole, "" | "0" | "4") && (1..=MOST_DIGITS + 1).contains(&digits.len()) =>
        {
            Ok(digits)
        }
        _ => Err(msg!(BadCode { text: excerpt(text), most: MOST_DIGITS })),
    }
}

pub fn write_code(digits: &[u8]) -> String {
    let places: String = digits[1..].iter().map(u8::to_string).collect();
    if digits[0] == 0 { places } else { format!("{}.{places}0", digits[0]) }
}

/// The rule in words.
pub fn say_code(digits: &[u8]) -> Message {
    let sentence = |(count, &digit): (usize, &u8)| match count {
        0 => msg!(CodeSplits),
        _ => msg!(CodeTakes { count, digit: Value::from(digit) }),
    };
    Message::sentences(digits.iter().enumerate().filter(|it| *it.1 != 0).map(sentence))
}

//! A position to solve, within Solve's limits.

use super::paste::{self, Pasted};
use crate::app::board::Pile;
use crate::app::read::{ReadError, numbers};
use crate::app::setup::Kind;
use crate::app::words;
use crate::nim_core::{Coins, PositionError};

const MOST_HEAPS: usize = 1000;
const LARGEST_HEAP: u64 = 10u64.pow(18);
const LARGEST_SUBTRACTION_HEAP: u64 = 100_000;
const LARGEST_AMOUNT: u64 = 1000;
const MOST_AMOUNTS: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub enum Puzzle {
    Nim(Vec<u64>),
    Subtraction { heaps: Vec<u64>, amounts: Vec<u64> },
    Wythoff([u64; 2]),
    Turtles(Coins),
}

impl Puzzle {
    /// `amounts` comes from [`read_amounts`], and matters to subtraction alone.
    pub fn read(kind: Kind, text: &str, amounts: Vec<u64>) -> Result<Pasted<Self>, ReadError> {
        if kind == Kind::Turtles {
            let Pasted { value, notes } = paste::coins(text)?;
            return Ok(Pasted { value: Self::Turtles(value), notes });
        }
        let most = if kind == Kind::Subtraction { LARGEST_SUBTRACTION_HEAP } else { LARGEST_HEAP };
        let Pasted { value: heaps, notes } = paste::heaps(text, most)?;
        let value = match (kind, &heaps[..]) {
            (_, []) => return Err(PositionError::NoParts.into()),
            (Kind::Wythoff, &[a, b]) => Self::Wythoff([a, b]),
            (Kind::Wythoff, _) => return Err(ReadError::NotAPair(heaps.len())),
            _ if heaps.len() > MOST_HEAPS => {
                return Err(ReadError::TooMany {
                    what: "heaps",
                    count: heaps.len(),
                    most: MOST_HEAPS,
                });
            }
            (Kind::Subtraction, _) => Self::Subtraction { heaps, amounts },
            _ => Self::Nim(heaps),
        };
        Ok(Pasted { value, notes })
    }

    pub(super) fn heaps(&self) -> &[u64] {
        match self {
            Self::Nim(heaps) | Self::Subtraction { heaps, .. } => heaps,
            Self::Wythoff(pair) => pair,
            Self::Turtles(_) => &[],
        }
    }

    /// The position as parameters of a link.
    pub fn query(&self) -> String {
        let heaps = words::numbers(self.heaps(), "-");
        match self {
            Self::Turtles(coins) => format!("coins={}", Pile::Coins(*coins)),
            Self::Subtraction { amounts, .. } => {
                format!("heaps={heaps}&take={}", words::numbers(amounts, "-"))
            }
            _ => format!("heaps={heaps}"),
        }
    }

    /// "Read 4 heaps: 1, 3, 5, 7."
    pub fn summary(&self) -> String {
        const MOST_NAMED: usize = 10;
        if let Self::Turtles(coins) = self {
            return format!(
                "Read {}: {}.",
                words::counted(coins.count().into(), "coin"),
                Pile::Coins(*coins)
            );
        }
        let heaps = self.heaps();
        let named = words::numbers(&heaps[..heaps.len().min(MOST_NAMED)], ", ");
        let end = if heaps.len() > MOST_NAMED { ", and so on." } else { "." };
        let taking = match self {
            Self::Subtraction { amounts, .. } => {
                format!(
                    " A move takes {}.",
                    words::series(&mut amounts.iter().map(u64::to_string), "or")
                )
            }
            _ => String::new(),
        };
        format!("Read {}: {named}{end}{taking}", words::counted(heaps.len(), "heap"))
    }
}

/// The amounts of a subtraction game, smallest first and each once.
pub fn read_amounts(text: &str) -> Result<Vec<u64>, ReadError> {
    let mut given = [false; LARGEST_AMOUNT as usize + 1];
    for amount in numbers::list(text, LARGEST_AMOUNT)? {
        given[amount as usize] = true;
    }
    let amounts: Vec<u64> =
        (0..LARGEST_AMOUNT + 1).filter(|&amount| given[amount as usize]).collect();
    match amounts[..] {
        [] => Err(PositionError::NoAmounts.into()),
        [0, ..] => Err(ReadError::ZeroAmount),
        _ if amounts.len() > MOST_AMOUNTS => {
            Err(ReadError::TooMany { what: "amounts", count: amounts.len(), most: MOST_AMOUNTS })
        }
        _ => Ok(amounts),
    }
}

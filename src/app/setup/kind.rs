//! The games on offer, and how each one's start is written, chosen and drawn.

use super::{Choice, parts};
use crate::app::board::Pile;
use crate::app::read::{self, ReadError, numbers};
use crate::app::words;
use crate::nim_core::{Amounts, Part, Position, Stones};
use rand::{Rng, RngExt};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Nim,
    Subtraction,
    Wythoff,
    Turtles,
    Mixed,
}

impl Choice for Kind {
    const VALUES: &[Self] =
        &[Self::Nim, Self::Subtraction, Self::Wythoff, Self::Turtles, Self::Mixed];
    const NAMES: &[(&str, &str)] = &[
        ("nim", "Nim"),
        ("subtraction", "Subtraction"),
        ("wythoff", "Wythoff's game"),
        ("turtles", "Turning Turtles"),
        ("mixed", "Mixed"),
    ];
}

pub struct Preset {
    pub label: &'static str,
    pub start: &'static str,
    pub take: &'static [u64],
}

/// The amounts of a subtraction game, unless others are chosen.
pub const DEFAULT_TAKE: &[u64] = &[1, 2, 3];

const fn preset(label: &'static str, start: &'static str) -> Preset {
    Preset { label, start, take: DEFAULT_TAKE }
}

const NIM: &[Preset] = &[
    preset("Classic: 3, 4, 5", "3-4-5"),
    preset("Four heaps: 1, 3, 5, 7", "1-3-5-7"),
    preset("Five heaps: 1 to 5", "1-2-3-4-5"),
    preset("Three odd heaps: 3, 5, 7", "3-5-7"),
];
const SUBTRACTION: &[Preset] = &[
    preset("21, taking 1, 2 or 3", "21"),
    Preset { label: "5, 6, 7, taking 1, 3 or 4", start: "5-6-7", take: &[1, 3, 4] },
];
const WYTHOFF: &[Preset] = &[
    preset("Small: 5, 7", "5-7"),
    preset("Medium: 9, 14", "9-14"),
    preset("Large: 20, 31", "20-31"),
];
const TURTLES: &[Preset] = &[
    preset("Seven coins", "THHTHTH"),
    preset("Eleven coins", "HTTHHTHTTHH"),
    preset("Fifteen coins", "THHTTHTHHTTHTHH"),
];
const MIXED: &[Preset] = &[
    preset("One of each", "n3-s7x1x3x4-w2x4-cHTHH"),
    preset("Nim and coins", "n6-cTHHTH"),
    preset("One of each, larger", "n7-s13x2x3x7-w6x9-cTHHTHTH"),
];

impl Kind {
    /// The link parameter that holds the start.
    pub fn parameter(self) -> &'static str {
        match self {
            Self::Turtles => "coins",
            Self::Mixed => "parts",
            _ => "heaps",
        }
    }

    /// The first is the game's default.
    pub fn presets(self) -> &'static [Preset] {
        match self {
            Self::Nim => NIM,
            Self::Subtraction => SUBTRACTION,
            Self::Wythoff => WYTHOFF,
            Self::Turtles => TURTLES,
            Self::Mixed => MIXED,
        }
    }

    /// What a custom start may be.
    pub fn format(self) -> &'static str {
        match self {
            Self::Nim | Self::Subtraction => "Up to 10 heaps of 31, as in 2, 6, 7.",
            Self::Wythoff => "Two heaps of up to 31, such as 8, 12.",
            Self::Turtles => "Up to 15 coins, such as HTTH.",
            Self::Mixed => "Up to 6 parts, such as n5-s7x1x3-w3x5-cHTH. The Guide explains them.",
        }
    }

    /// The one place where unchecked text becomes a start. `take` matters to subtraction alone.
    pub fn read_start(self, text: &str, take: &[u64]) -> Result<Position, ReadError> {
        let mut parts = Vec::new();
        match self {
            Self::Nim => {
                for stones in read_sizes(text)? {
                    parts.push(Part::heap(stones)?);
                }
            }
            Self::Subtraction => {
                let amounts = Amounts::new(take)?;
                for stones in read_sizes(text)? {
                    parts.push(Part::subtraction(stones, amounts)?);
                }
            }
            Self::Wythoff => match read_sizes(text)?[..] {
                [a, b] => parts.push(Part::wythoff(a, b)?),
                ref heaps => return Err(ReadError::NotAPair(heaps.len())),
            },
            Self::Turtles => parts.push(Part::Turtles(read::coins(text)?)),
            Self::Mixed => parts = parts::read(text)?,
        }
        let start = Position::new(parts)?;
        if start.is_over() { Err(ReadError::NoMove) } else { Ok(start) }
    }

    pub fn write_start(self, start: &Position) -> String {
        match self {
            Self::Mixed => parts::write(start),
            _ => words::join(&mut Pile::all(start).iter().map(Pile::to_string), "-"),
        }
    }

    /// A random start that has a legal move.
    pub fn draw(self, take: &[u64], rng: &mut impl Rng) -> Position {
        let mut roll = |from: u32, to: u32| rng.random_range(from..to + 1);
        let least = take.first().map_or(1, |&amount| amount as u32);
        let most = (least + 11).min(Stones::MAX.into());
        loop {
            let coins: String = (0..9).map(|_| if roll(0, 1) == 0 { 'H' } else { 'T' }).collect();
            let text = match self {
                Self::Nim => format!("{}-{}-{}", roll(1, 7), roll(1, 7), roll(1, 7)),
                Self::Subtraction => {
                    format!("{}-{}-{}", roll(least, most), roll(least, most), roll(least, most))
                }
                Self::Wythoff => format!("{}-{}", roll(3, 14), roll(3, 14)),
                Self::Turtles => coins,
                Self::Mixed => {
                    let (heap, limited, a, b) = (roll(1, 7), roll(3, 7), roll(1, 7), roll(1, 7));
                    format!("n{heap}-s{limited}x1x3x4-w{a}x{b}-c{}", &coins[..5])
                }
            };
            // Only a row of all tails is refused.
            if let Ok(start) = self.read_start(&text, take) {
                return start;
            }
        }
    }
}

/// Board-sized numbers. Here `3/4/5`, `3:4:5` and `3.4.5` are lists too, while `3.5` is a fraction.
pub fn read_sizes(text: &str) -> Result<Vec<u64>, ReadError> {
    let dotted =
        text.bytes().filter(|&byte| byte == b'.').count() > 1 && !text.contains([' ', ',', '-']);
    let spaced = |c| if c == '/' || c == ':' || (dotted && c == '.') { ' ' } else { c };
    numbers::list(&text.chars().map(spaced).collect::<String>(), Stones::MAX.into())
}

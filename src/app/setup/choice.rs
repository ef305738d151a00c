//! Settings with a few fixed values, each with a key for links and a label for people.

use crate::app::read::{ReadError, excerpt};
use crate::app::words;
use crate::nim_core::{Level, Rules};

pub trait Choice: Copy + PartialEq + 'static {
    const VALUES: &[Self];
    /// A key and a label for each of `VALUES`, in the same order.
    const NAMES: &[(&str, &str)];

    fn key(self) -> &'static str {
        self.names().0
    }

    fn label(self) -> &'static str {
        self.names().1
    }

    fn names(self) -> (&'static str, &'static str) {
        Self::NAMES[Self::VALUES.iter().take_while(|&&value| value != self).count()]
    }

    fn read(text: &str) -> Result<Self, ReadError> {
        Ok(Self::VALUES[find_choice(Self::NAMES, text)?])
    }
}

/// The index in `names` of the key that `text` spells, in any case and with or without accents.
pub fn find_choice(names: &[(&str, &str)], text: &str) -> Result<usize, ReadError> {
    let plain = |c: char| match c {
        'è' | 'È' | 'é' | 'É' => Some('e'),
        '\u{300}' | '\u{301}' => None,
        _ => Some(c.to_ascii_lowercase()),
    };
    let key: String = text.chars().filter_map(plain).collect();
    names.iter().position(|name| name.0 == key).ok_or_else(|| ReadError::NotAChoice {
        text: excerpt(text),
        choices: words::series(&mut names.iter().map(|name| name.0.to_owned()), "or"),
    })
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Opponent {
    Computer,
    Friend,
}

/// A place at the table, by who moves first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Seat {
    First,
    Second,
}

impl Seat {
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// Whether the page gives away answers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Help {
    On,
    Off,
}

impl Choice for Rules {
    const VALUES: &[Self] = &[Self::Normal, Self::Misere];
    const NAMES: &[(&str, &str)] = &[("normal", "normal"), ("misere", "misère")];
}

impl Choice for Opponent {
    const VALUES: &[Self] = &[Self::Computer, Self::Friend];
    const NAMES: &[(&str, &str)] = &[("computer", "Computer"), ("friend", "A friend")];
}

impl Choice for Level {
    const VALUES: &[Self] = &[Self::Easy, Self::Medium, Self::Perfect];
    const NAMES: &[(&str, &str)] =
        &[("easy", "Easy"), ("medium", "Medium"), ("perfect", "Perfect")];
}

impl Choice for Seat {
    const VALUES: &[Self] = &[Self::First, Self::Second];
    const NAMES: &[(&str, &str)] = &[("first", "First"), ("second", "Second")];
}

impl Choice for Help {
    const VALUES: &[Self] = &[Self::On, Self::Off];
    const NAMES: &[(&str, &str)] = &[("on", "On"), ("off", "Off")];
}

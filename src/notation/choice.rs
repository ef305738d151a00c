//! Settings with a few fixed values, each with a key for links and a label for people.

use super::{ReadError, excerpt};
use crate::nim_core::{Habit, Level, Rules};
use crate::text::Message;

pub trait Choice: Copy + PartialEq + 'static {
    const ALL: &[Self];

    fn key(self) -> &'static str;

    fn label(self) -> Message;

    fn read(text: &str) -> Result<Self, ReadError> {
        Ok(Self::ALL[find(Self::ALL.iter().map(|choice| choice.key()).collect(), text)?])
    }
}

/// The place of the key that `text` spells, in any case and with or without accents.
fn find(keys: Vec<&'static str>, text: &str) -> Result<usize, ReadError> {
    let plain = |c: char| match c {
        'è' | 'È' | 'é' | 'É' => Some('e'),
        '\u{300}' | '\u{301}' => None,
        _ => Some(c.to_ascii_lowercase()),
    };
    let key: String = text.chars().filter_map(plain).collect();
    keys.iter().position(|&own| own == key).ok_or(ReadError::NotAChoice(excerpt(text), keys))
}

/// Implements [`Choice`] from a line for each value: `Variant => ("key", Label)`.
macro_rules! choice {
    ($type:ty { $($variant:ident => ($key:literal, $label:ident)),* $(,)? }) => {
        impl $crate::notation::Choice for $type {
            const ALL: &[Self] = &[$(Self::$variant),*];

            fn key(self) -> &'static str {
                match self { $(Self::$variant => $key),* }
            }

            fn label(self) -> $crate::text::Message {
                match self { $(Self::$variant => $crate::text::msg!($label)),* }
            }
        }
    };
}
pub(crate) use choice;

choice!(Rules { Normal => ("normal", RulesNormal), Misere => ("misere", RulesMisere) });
choice!(Level {
    Easy => ("easy", LevelEasy),
    Medium => ("medium", LevelMedium),
    Perfect => ("perfect", LevelPerfect),
});
choice!(Habit {
    Fox => ("fox", Fox),
    Heron => ("heron", Heron),
    Badger => ("badger", Badger),
    Owl => ("owl", Owl),
});

//! The machine's game, its rewards, and whom it trains against.

use crate::nim_core::{Amounts, Part, Position, Rules, Stones};
use crate::notation::{ReadError, Vocabulary, amounts, choice, numbers};
use crate::setup::Seat;
use crate::text::{Message, msg};

/// Each has a shape of bead.
pub const MOST_AMOUNTS: usize = 5;
const MOST_BEADS: u64 = 99;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trainer {
    Perfect,
    Random,
    /// Both sides draw from the same cups.
    Itself,
}

choice!(Trainer {
    Perfect => ("perfect", LevelPerfect),
    Random => ("random", TrainerRandom),
    Itself => ("itself", TrainerItself),
});

/// A setting that is written as text. Its key is its name in a link.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Pile,
    Amounts,
    Beads,
    Win,
    Lose,
}

choice!(Field {
    Pile => ("heaps", Matches),
    Amounts => ("take", FieldAmounts),
    Beads => ("beads", FieldBeads),
    Win => ("win", FieldWin),
    Lose => ("lose", FieldLose),
});

/// The pile always allows a move.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub pile: u8,
    /// Smallest first.
    pub amounts: Vec<u8>,
    pub rules: Rules,
    /// How many of each colour a cup starts with.
    pub beads: u32,
    /// How many a win adds for each bead that was drawn, and how many a loss removes.
    pub win: u32,
    pub lose: u32,
    pub trainer: Trainer,
    /// The machine's.
    pub seat: Seat,
}

/// A link leaves these to be understood, so they can never change.
impl Default for Settings {
    fn default() -> Self {
        Self {
            pile: 8,
            amounts: vec![1, 2],
            rules: Rules::Normal,
            beads: 2,
            win: 3,
            lose: 1,
            trainer: Trainer::Perfect,
            seat: Seat::First,
        }
    }
}

impl Settings {
    /// The numbers that a field holds.
    pub fn get(&self, field: Field) -> Vec<u64> {
        match field {
            Field::Pile => vec![self.pile.into()],
            Field::Amounts => self.amounts.iter().map(|&it| it.into()).collect(),
            Field::Beads => vec![self.beads.into()],
            Field::Win => vec![self.win.into()],
            Field::Lose => vec![self.lose.into()],
        }
    }

    /// These settings with `text` in one field. Text that was `typed` may have a language's words.
    pub fn with(
        &self,
        field: Field,
        text: &str,
        typed: Option<&Vocabulary>,
    ) -> Result<Self, Message> {
        let number = |text: &str, most: u64| {
            let read =
                typed.map_or_else(|| numbers::single(text, most), |it| it.number(text, most));
            read.map_err(ReadError::message)
        };
        let (mut new, most) = (self.clone(), Stones::MAX.into());
        match field {
            Field::Pile => new.pile = number(text, most)? as u8,
            Field::Amounts => {
                let read = match typed {
                    Some(vocabulary) => amounts::read_typed(text, most, vocabulary),
                    None => amounts::read(text, most),
                };
                let read = read.and_then(|it| Ok(Amounts::new(&it)?));
                new.amounts = read.map_err(ReadError::message)?.iter().collect();
            }
            Field::Beads => new.beads = number(text, MOST_BEADS)? as u32,
            Field::Win => new.win = number(text, MOST_BEADS)? as u32,
            // A punishment is often written as "−1".
            Field::Lose => {
                new.lose =
                    number(text.trim().trim_start_matches(numbers::is_dash), MOST_BEADS)? as u32
            }
        }
        match new.amounts.len() {
            count if count > MOST_AMOUNTS => {
                Err(msg!(TooManyAmounts { count, most: MOST_AMOUNTS }))
            }
            _ if new.legal(new.pile).is_empty() => Err(ReadError::NoMove.message()),
            _ if new.beads == 0 => Err(msg!(NoBeads)),
            _ => Ok(new),
        }
    }

    /// The amounts that may be taken from `left`.
    pub fn legal(&self, left: u8) -> &[u8] {
        &self.amounts[..self.amounts.partition_point(|&amount| amount <= left)]
    }

    /// Each size that has a move, largest first.
    pub fn cup_sizes(&self) -> impl Iterator<Item = u8> {
        (1..=self.pile).rev().filter(|&size| !self.legal(size).is_empty())
    }

    /// For each size of the pile from 0, the amounts that leave the other player lost.
    pub fn winning_amounts(&self) -> Vec<Vec<u8>> {
        let amounts = Amounts::new(&self.get(Field::Amounts));
        let is_lost = |left: u8| {
            let heap = amounts.and_then(|amounts| Part::subtraction(left.into(), amounts));
            heap.is_ok_and(|heap| !Position::from(heap).is_won(self.rules))
        };
        let winning = |left| self.legal(left).iter().copied().filter(move |it| is_lost(left - it));
        (0..=self.pile).map(|left| winning(left).collect()).collect()
    }
}

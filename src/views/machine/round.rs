//! One of the machine's games.

use super::cups::pick;
use super::{Adjustment, Cups, Settings};
use crate::games::Random;
use crate::nim_core::Rules;
use crate::session::seat_at;
use crate::setup::Seat;
use rand::SeedableRng;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    /// How many there were before it, which is its cup.
    pub from: u8,
    pub amount: u8,
    /// Whether a bead chose it.
    pub is_drawn: bool,
}

#[derive(Clone, Debug)]
pub struct Round {
    pub left: u8,
    pub turns: Vec<Turn>,
    /// Whether a person plays it.
    pub is_by_hand: bool,
    /// Once it has ended, what became of each bead that was drawn.
    pub adjustments: Vec<Adjustment>,
    random: Random,
}

impl Round {
    /// Each game of a run has chances of its own, so one that is given up changes no later one.
    pub fn new(settings: &Settings, seed: u32, number: usize, is_by_hand: bool) -> Self {
        let random = Random::seed_from_u64(u64::from(seed) << 32 | number as u64);
        Self { left: settings.pile, turns: Vec::new(), is_by_hand, adjustments: Vec::new(), random }
    }

    pub fn to_move(&self) -> Seat {
        seat_at(self.turns.len())
    }

    pub fn winner(&self, settings: &Settings) -> Option<Seat> {
        settings.legal(self.left).is_empty().then(|| match settings.rules {
            Rules::Normal => self.to_move().other(),
            Rules::Misere => self.to_move(),
        })
    }

    /// `amount` must be legal.
    pub fn take(&mut self, amount: u8, is_drawn: bool) {
        self.turns.push(Turn { from: self.left, amount, is_drawn });
        self.left -= amount;
    }

    pub fn draw(&mut self, cups: &Cups, settings: &Settings) {
        let amount = cups.draw(self.left, settings, &mut self.random);
        self.take(amount, true);
    }

    pub fn take_any_of(&mut self, amounts: &[u8]) {
        let at = pick(amounts.len() as u32, &mut self.random);
        self.take(amounts[at as usize], false);
    }

    /// Rewards the beads that the winner drew, and punishes the loser's.
    pub fn settle(&mut self, winner: Seat, cups: &mut Cups, settings: &Settings) {
        let drawn = self.turns.iter().enumerate().filter(|(_, turn)| turn.is_drawn);
        let adjust = |(at, turn): (usize, &Turn)| {
            cups.adjust(turn.from, turn.amount, seat_at(at) == winner, settings)
        };
        self.adjustments = drawn.map(adjust).collect();
    }
}

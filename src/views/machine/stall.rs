//! Why a machine is not improving.

use super::{Run, Settings, Stretch, Trainer};
use crate::nim_core::Rules;
use crate::notation::Choice;
use crate::setup::Seat;
use crate::text::{Message, Value, msg};

/// A game is long when a new machine beats Perfect less often than once in this many.
const LONG_ODDS: f64 = 50.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stall {
    /// Neither a win nor a loss changes its beads.
    NoFeedback,
    /// Its seat loses against best play.
    LostStart,
    /// A new machine beats Perfect about once in this many games.
    LongGame(u64),
    /// Against itself a game is always won and lost, and it is slow to sort out a long one.
    LongGameAlone,
    /// This cup, which it has just lost from, has no bead left for a winning move.
    NoGoodBead(u8),
}

impl Stall {
    pub fn of(run: &Run) -> Option<Self> {
        let (settings, latest) = (run.settings(), Stretch::latest(&run.results));
        let odds = 1.0 / first_chance(settings);
        let is_slow = odds > LONG_ODDS && latest.percent() < 80;
        match settings.trainer {
            _ if settings.win == 0 && settings.lose == 0 => Some(Self::NoFeedback),
            _ if odds.is_infinite() => Some(Self::LostStart),
            Trainer::Perfect if is_slow => Some(Self::LongGame(odds.round() as u64)),
            Trainer::Itself if is_slow => Some(Self::LongGameAlone),
            _ => spoilt_cup(run).map(Self::NoGoodBead),
        }
    }

    pub fn message(self, settings: &Settings) -> Message {
        let (seat, vs) = (Value::key(settings.seat.key()), Value::key(settings.trainer.key()));
        match self {
            Self::NoFeedback => msg!(StallNoFeedback),
            Self::LostStart => msg!(StallLostStart { pile: settings.pile, seat, vs }),
            Self::LongGame(odds) => msg!(StallLongGame { odds }),
            Self::LongGameAlone => msg!(StallLongGameAlone),
            Self::NoGoodBead(cup) => msg!(StallNoGoodBead { cup }),
        }
    }
}

/// The chance that a machine whose colours are all equal beats Perfect.
fn first_chance(settings: &Settings) -> f64 {
    // For each size from 0, its chance when it is to move there, and when Perfect is.
    let (mut moving, mut waiting) = (Vec::new(), Vec::new());
    for (left, winning) in (0..).zip(settings.winning_amounts()) {
        let legal = settings.legal(left);
        let mean = |amounts: &[u8], chances: &[f64]| {
            let sum: f64 = amounts.iter().map(|amount| chances[usize::from(left - amount)]).sum();
            sum / amounts.len() as f64
        };
        let chances = match (legal, settings.rules) {
            ([], Rules::Normal) => (0.0, 1.0),
            ([], Rules::Misere) => (1.0, 0.0),
            _ if winning.is_empty() => (0.0, mean(legal, &moving)),
            _ => (mean(legal, &waiting), 0.0),
        };
        moving.push(chances.0);
        waiting.push(chances.1);
    }
    (if settings.seat == Seat::First { moving } else { waiting }).pop().unwrap_or_default()
}

/// A cup of the last game in which every move that wins has run out of beads.
fn spoilt_cup(run: &Run) -> Option<u8> {
    let (settings, round) = (run.settings(), run.round.as_ref()?);
    let winning = settings.winning_amounts();
    let is_spoilt = |&cup: &u8| {
        let winning = &winning[usize::from(cup)];
        let mut beads = settings.amounts.iter().zip(run.cups.beads(cup));
        !winning.is_empty() && beads.all(|(amount, &count)| count == 0 || !winning.contains(amount))
    };
    round.adjustments.iter().filter(|it| !it.is_reward).map(|it| it.cup).find(is_spoilt)
}

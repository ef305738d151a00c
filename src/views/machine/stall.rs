//! Why a machine is not improving.

use super::{Run, Settings, Stretch, Trainer};
use crate::nim_core::Rules;
use crate::notation::Choice;
use crate::setup::Seat;
use crate::text::{Message, Value, msg};

/// A game is long when a new machine beats Perfect less often than once in this many.
const LONG_ODDS: f64 = 50.0;
/// It is doing well once it has won this percentage of its last so many games.
const WELL: usize = 80;
const JUDGED_OVER: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stall {
    /// Its seat loses whatever either side does.
    NoWayToWin,
    /// Neither a win nor a loss changes its beads.
    NoFeedback,
    /// Its seat loses against best play.
    LostStart,
    /// A new machine beats Perfect about once in this many games.
    LongGame(u64),
    /// A game changes few beads, beside those that a cup starts with.
    ManyBeads,
    /// A win adds no more than a loss removes. Against a trainer that slips, that does no harm.
    SmallReward,
    /// This cup has no bead left for a winning move.
    NoGoodBead(u8),
    /// Its trainer slips, so wrong moves are rewarded too.
    LuckyWins,
}

impl Stall {
    pub fn of(run: &Run) -> Option<Self> {
        let (settings, games) = (run.settings(), run.results.len());
        let against_perfect = first_chance(settings, &run.winning);
        let against_anyone = first_chance(settings, &vec![Vec::new(); run.winning.len()]);
        let is_well = Stretch::ending_at(games, JUDGED_OVER, &run.results).percent() >= WELL;
        Some(match settings.trainer {
            _ if against_anyone == 0.0 => Self::NoWayToWin,
            _ if settings.win == 0 && settings.lose == 0 => Self::NoFeedback,
            _ if against_perfect == 0.0 => Self::LostStart,
            _ if is_well => return None,
            Trainer::Perfect if against_perfect < 1.0 / LONG_ODDS => {
                Self::LongGame(against_perfect.recip().round() as u64)
            }
            _ if games < JUDGED_OVER => return None,
            _ if settings.beads > 2 * settings.win.max(settings.lose) => Self::ManyBeads,
            Trainer::Perfect if settings.win <= settings.lose => Self::SmallReward,
            Trainer::Perfect => return None,
            Trainer::Random | Trainer::Itself => {
                spoilt_cup(run).map_or(Self::LuckyWins, Self::NoGoodBead)
            }
        })
    }

    pub fn message(self, settings: &Settings) -> Message {
        let Settings { pile, beads, win, lose, .. } = *settings;
        let (seat, vs) = (Value::key(settings.seat.key()), Value::key(settings.trainer.key()));
        match self {
            Self::NoWayToWin => msg!(StallNoWayToWin { pile, seat }),
            Self::NoFeedback => msg!(StallNoFeedback),
            Self::LostStart => msg!(StallLostStart { pile, seat, vs }),
            Self::LongGame(odds) => msg!(StallLongGame { odds }),
            Self::ManyBeads => msg!(StallManyBeads { beads }),
            Self::SmallReward => msg!(StallSmallReward { win, lose }),
            Self::NoGoodBead(cup) => msg!(StallNoGoodBead { cup }),
            Self::LuckyWins => msg!(StallLuckyWins),
        }
    }
}

/// The chance that a machine whose colours are all equal wins. At each size of the pile, the other
/// player picks among the amounts that it `prefers`, or among all where there are none.
fn first_chance(settings: &Settings, prefers: &[Vec<u8>]) -> f64 {
    // For each size from 0, the chance when the machine is to move there, and when the other is.
    let (mut moving, mut waiting) = (Vec::new(), Vec::new());
    for (left, preferred) in (0..).zip(prefers) {
        let legal = settings.legal(left);
        let mean = |amounts: &[u8], chances: &[f64]| {
            let sum: f64 = amounts.iter().map(|amount| chances[usize::from(left - amount)]).sum();
            sum / amounts.len() as f64
        };
        let (own, other) = match (legal, settings.rules) {
            ([], Rules::Normal) => (0.0, 1.0),
            ([], Rules::Misere) => (1.0, 0.0),
            _ => (
                mean(legal, &waiting),
                mean(if preferred.is_empty() { legal } else { preferred }, &moving),
            ),
        };
        moving.push(own);
        waiting.push(other);
    }
    (if settings.seat == Seat::First { moving } else { waiting }).pop().unwrap_or_default()
}

/// The largest cup in which every move that wins has run out of beads.
fn spoilt_cup(run: &Run) -> Option<u8> {
    run.settings().cup_sizes().find(|&cup| {
        let winning = &run.winning[usize::from(cup)];
        let mut beads = run.settings().amounts.iter().zip(run.cups.beads(cup));
        !winning.is_empty() && beads.all(|(amount, &count)| count == 0 || !winning.contains(amount))
    })
}

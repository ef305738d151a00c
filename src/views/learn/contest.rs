//! The steps that are games against the computer, with no help.

use crate::games::{Kind, Random, Size, toss};
use crate::nim_core::{Habit, Level, Position, Rules};
use crate::notation::Choice;
use crate::session::Game;
use crate::setup::{Setup, Start};
use crate::shell::{Route, View};
use serde::{Deserialize, Serialize};

const LOSSES_BEFORE_A_LESSON: u32 = 2;
const LOSSES_BEFORE_A_CLUE: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contest {
    /// Against Perfect from a random start. The player chooses who begins.
    Rung(Rung),
    /// Against a habit, from starts that are lost for the player.
    Rival { habit: Habit, starts: &'static [&'static [u64]] },
    /// Against Perfect from a start that is won. `lesson` is the slug of the one that teaches it.
    Perfect { start: &'static [u64], lesson: &'static str },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rung {
    pub number: usize,
    pub size: Size,
    pub rules: Rules,
    /// The slug of the lesson that teaches it.
    pub lesson: &'static str,
}

/// How the games have gone since the contest was begun or last won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Run {
    /// In a row.
    pub wins: u32,
    pub losses: u32,
    #[serde(default)]
    pub has_clue: bool,
}

impl Run {
    pub fn after(self, is_won: bool) -> Self {
        match is_won {
            true => Self { wins: self.wins.saturating_add(1), ..self },
            false => Self { wins: 0, losses: self.losses.saturating_add(1), ..self },
        }
    }
}

impl Contest {
    pub fn route(self) -> Route {
        match self {
            Self::Rung(rung) => Route { view: View::Ladder, rest: rung.number.to_string() },
            Self::Rival { habit, .. } => Route::lesson(habit.key()),
            Self::Perfect { .. } => Route::lesson("perfect"),
        }
    }

    pub fn is_rung(self) -> bool {
        matches!(self, Self::Rung(_))
    }

    pub fn habit(self) -> Option<Habit> {
        if let Self::Rival { habit, .. } = self { Some(habit) } else { None }
    }

    /// In a row. One win against a habit is often luck.
    pub fn wins_needed(self) -> u32 {
        if self.habit().is_some() { 2 } else { 1 }
    }

    /// The slug of the lesson that teaches it.
    pub fn lesson(self) -> Option<&'static str> {
        match self {
            Self::Rung(Rung { lesson, .. }) | Self::Perfect { lesson, .. } => Some(lesson),
            Self::Rival { .. } => None,
        }
    }

    /// The same, once `run` calls for it.
    pub fn lesson_after(self, run: Run) -> Option<&'static str> {
        self.lesson().filter(|_| run.losses >= LOSSES_BEFORE_A_LESSON)
    }

    pub fn offers_clue_after(self, run: Run) -> bool {
        self.habit().is_some() && run.losses >= LOSSES_BEFORE_A_CLUE && !run.has_clue
    }

    /// The next game, with the player first. `last` is the start of the one before.
    pub fn deal(self, run: Run, last: Option<&Position>, random: &mut Random) -> Game {
        let mut setup =
            Setup { level: Level::Perfect, habit: self.habit(), ..Setup::of(Kind::Nim) };
        let start = match self {
            Self::Rung(Rung { size, rules, .. }) => {
                let is_won = toss(random) || size.heaps == 1;
                setup.rules = rules;
                Ok(size.deal(random, |it| it.is_won(rules) == is_won && last != Some(it)))
            }
            // So the two wins are from different starts.
            Self::Rival { starts, .. } => {
                Position::nim(starts[run.wins.wrapping_add(run.losses) as usize % starts.len()])
            }
            Self::Perfect { start, .. } => Position::nim(start),
        };
        setup.start = start.map_or(setup.start, Start::Fixed);
        Game::deal(setup, random)
    }
}

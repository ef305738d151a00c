//! The list of games, and of the parts that their positions are made of.

use super::rulebook::PartRules;
use super::{Rulebook, mixed, nim, race, subtraction, turtles, wythoff};
use crate::nim_core::Part;
use crate::notation::choice;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Nim,
    Subtraction,
    Race,
    Wythoff,
    Turtles,
    Mixed,
}

choice!(Kind {
    Nim => ("nim", GameNim),
    Subtraction => ("subtraction", GameSubtraction),
    Race => ("race", GameRace),
    Wythoff => ("wythoff", GameWythoff),
    Turtles => ("turtles", GameTurtles),
    Mixed => ("mixed", GameMixed),
});

impl Kind {
    pub fn rulebook(self) -> &'static dyn Rulebook {
        match self {
            Self::Nim => &nim::Nim,
            Self::Subtraction => &subtraction::Subtraction,
            Self::Race => &race::Races,
            Self::Wythoff => &wythoff::Wythoff,
            Self::Turtles => &turtles::Turtles,
            Self::Mixed => &mixed::Mixed { part_rules },
        }
    }

    /// The link parameters that hold its position.
    pub fn parameters(self) -> impl Iterator<Item = &'static str> {
        let take = self.rulebook().has_amounts().then_some("take");
        [self.rulebook().start_field().parameter()].into_iter().chain(take)
    }
}

pub fn part_rules(part: &Part) -> Box<dyn PartRules> {
    match *part {
        Part::Heap(stones) => Box::new(nim::Heap(stones)),
        Part::Subtraction(stones, amounts) => Box::new(subtraction::Heap(stones, amounts)),
        Part::Wythoff(first, second) => Box::new(wythoff::Pair(first, second)),
        Part::Race(race) => Box::new(race::Track(race)),
        Part::Turtles(coins) => Box::new(turtles::CoinRow(coins)),
    }
}

//! Where each exercise was left, for as long as the tab lasts.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(from = "Counts", into = "Counts")]
pub struct Places {
    /// By slug.
    pub lessons: BTreeMap<String, Round>,
    /// By slug, a slash and the rule set.
    pub drills: BTreeMap<String, DrillScore>,
    pub ladder: Option<LadderPlace>,
}

/// The index of a lesson's game.
#[derive(Clone, Copy)]
pub struct Round(pub usize);

#[derive(Clone, Copy, Default)]
pub struct DrillScore {
    /// Rises with each right answer and falls back a little with a wrong one.
    pub level: u32,
    pub streak: u32,
    pub best: u32,
}

#[derive(Clone, Copy)]
pub struct LadderPlace {
    /// From 0.
    pub rung: usize,
    /// In a row, on this rung.
    pub losses: u32,
}

/// The stored form, which `docs/storage.md` describes.
type Counts = BTreeMap<String, [u32; 3]>;
const LADDER: &str = "ladder";

impl From<Counts> for Places {
    fn from(counts: Counts) -> Self {
        let mut places = Self::default();
        for (name, [first, second, third]) in counts {
            if name == LADDER {
                places.ladder = Some(LadderPlace { rung: first as usize, losses: second });
            } else if name.contains('/') {
                places
                    .drills
                    .insert(name, DrillScore { level: first, streak: second, best: third });
            } else {
                places.lessons.insert(name, Round(first as usize));
            }
        }
        places
    }
}

impl From<Places> for Counts {
    fn from(Places { lessons, drills, ladder }: Places) -> Self {
        let lessons = lessons.into_iter().map(|(name, round)| (name, [round.0 as u32, 0, 0]));
        let drills = drills.into_iter().map(|(name, it)| (name, [it.level, it.streak, it.best]));
        let ladder = ladder.map(|it| (LADDER.to_owned(), [it.rung as u32, it.losses, 0]));
        lessons.chain(drills).chain(ladder).collect()
    }
}

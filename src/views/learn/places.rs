//! Where each step of the path was left.

use super::contest::Run;
use super::puzzle::DrillQuestion;
use crate::nim_core::Rules;
use crate::notation::Choice;
use crate::storage::tab::{self, Field};
use crate::storage::{ChangeLog, Record, Storage, Version};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

pub const KEY: &str = "nim.places";

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Places {
    version: Version<1>,
    /// By a step's slug, a drill's with its rule set, or a rung's name.
    pub places: BTreeMap<String, Place>,
    #[serde(default, skip_serializing_if = "ChangeLog::is_empty")]
    changes: ChangeLog,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Place {
    pub step: Step,
    /// A link to the unfinished game there.
    pub game: Option<String>,
    /// That game's id, so that it counts once.
    pub id: u32,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Step {
    /// With the index of its game.
    Lesson(usize),
    Drill(DrillScore),
    Contest(Run),
    Values(ValuesFound),
}

/// How far a drill on Grundy values has come.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct ValuesFound {
    pub count: usize,
    /// Has a bit set for each value that was missed, from the lowest up.
    pub missed: u64,
}

impl ValuesFound {
    pub fn add(&mut self, is_right: bool) {
        self.missed |= u64::from(!is_right).unbounded_shl(self.count as u32);
        self.count += 1;
    }

    pub fn is_missed(self, at: usize) -> bool {
        self.missed.unbounded_shr(at as u32) & 1 == 1
    }

    pub fn has_no_slip(self) -> bool {
        self.missed == 0
    }
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct DrillScore {
    /// Rises with each right answer and falls back a little with a wrong one.
    pub level: u32,
    pub streak: u32,
    pub best: u32,
}

pub fn drill_name(question: DrillQuestion, rules: Rules) -> String {
    format!("{}/{}", question.key(), rules.key())
}

pub fn rung_name(number: usize) -> String {
    format!("ladder/{number}")
}

impl Place {
    /// Whether the player has done anything there.
    pub fn is_begun(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.contains("moves="))
            || match self.step {
                Step::Lesson(round) => round > 0,
                Step::Drill(score) => score.best > 0,
                Step::Contest(run) => run != Run::default(),
                Step::Values(found) => found.count > 0,
            }
    }
}

impl Places {
    pub fn set(&mut self, name: &str, place: Option<Place>) {
        let old = self.places.remove(name).map(|old| old.step);
        let Some(mut place) = place else { return };
        // Another tab may have had a longer streak.
        if let (Step::Drill(score), Some(Step::Drill(old))) = (&mut place.step, old) {
            score.best = score.best.max(old.best);
        }
        self.places.insert(name.to_owned(), place);
    }
}

impl Record for Places {
    fn log(&mut self) -> &mut ChangeLog {
        &mut self.changes
    }

    fn merge(&mut self, other: &Self) {
        for (name, place) in &other.places {
            self.places.entry(name.clone()).or_insert_with(|| place.clone());
        }
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Scene {
    Exercise { slug: String, game: String },
}

/// Takes the places out of version 1 of the tab's record, where each is three numbers.
pub fn from_version_1(tab: &dyn Storage, id: u32) -> Vec<(String, Place)> {
    let counts: BTreeMap<String, [u32; 3]> = tab::take(tab, Field::Learn).unwrap_or_default();
    let scene = tab::take(tab, Field::Scene);
    let place = |(name, [first, second, third]): (String, [u32; 3])| {
        let game = scene.as_ref().and_then(|Scene::Exercise { slug, game }| {
            [slug.clone(), format!("{slug}/normal")].contains(&name).then(|| game.clone())
        });
        let (name, step) = match name.as_str() {
            "ladder" => {
                let number = first.saturating_add(1) as usize;
                (rung_name(number), Step::Contest(Run { losses: second, ..Run::default() }))
            }
            drill if drill.contains('/') => {
                (name, Step::Drill(DrillScore { level: first, streak: second, best: third }))
            }
            _ => (name, Step::Lesson(first as usize)),
        };
        (name, Place { step, game, id })
    };
    counts.into_iter().map(place).collect()
}

//! Named counts: wins against the computer, and the steps of the path that are finished.

use crate::storage::{ChangeLog, Record, Version};
use serde::{Deserialize, Serialize};

pub const WINS: &str = "nim.wins";
/// Every step of the path but the rungs, by its slug.
pub const LESSONS: &str = "nim.lessons";
/// The rungs, by their numbers.
pub const LADDER: &str = "nim.ladder";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WinCounts {
    version: Version<2>,
    pub wins: Vec<(String, u32)>,
    #[serde(default, skip_serializing_if = "ChangeLog::is_empty")]
    changes: ChangeLog,
}

impl Record for WinCounts {
    fn log(&mut self) -> &mut ChangeLog {
        &mut self.changes
    }

    /// By the larger count.
    fn merge(&mut self, other: &Self) {
        for (name, count) in &other.wins {
            self.set(name, self.count(name).max(*count));
        }
    }

    fn append(&mut self, later: &Self) {
        for (name, count) in &later.wins {
            self.set(name, self.count(name).saturating_add(*count));
        }
    }
}

impl WinCounts {
    pub fn count(&self, name: &str) -> u32 {
        self.wins.iter().find(|entry| entry.0 == name).map_or(0, |entry| entry.1)
    }

    pub fn add(&mut self, name: &str) {
        self.set(name, self.count(name).saturating_add(1));
    }

    fn set(&mut self, name: &str, count: u32) {
        match self.wins.iter_mut().find(|entry| entry.0 == name) {
            Some(entry) => entry.1 = count,
            None => self.wins.push((name.to_owned(), count)),
        }
    }
}

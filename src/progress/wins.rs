//! Named counts: wins against the computer, lessons finished and rungs climbed.

use crate::storage::Version1;
use serde::{Deserialize, Serialize};

pub const WINS: &str = "nim.wins";
pub const LESSONS: &str = "nim.lessons";

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WinCounts {
    version: Version1,
    pub wins: Vec<(String, u32)>,
}

impl WinCounts {
    pub fn count(&self, name: &str) -> u32 {
        self.wins.iter().find(|entry| entry.0 == name).map_or(0, |entry| entry.1)
    }

    pub fn add(&mut self, name: &str) {
        match self.wins.iter_mut().find(|entry| entry.0 == name) {
            Some(entry) => entry.1 = entry.1.saturating_add(1),
            None => self.wins.push((name.to_owned(), 1)),
        }
    }
}

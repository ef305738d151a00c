//! Which changes a stored record has had.

use serde::{Deserialize, Serialize};

const MOST_IDS: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ChangeLog {
    count: u32,
    /// Those of the latest changes, oldest first.
    ids: Vec<u32>,
}

impl ChangeLog {
    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    pub fn has(&self, id: u32) -> bool {
        self.ids.contains(&id)
    }

    /// Gives the number of this change.
    pub fn add(&mut self, id: u32) -> u32 {
        self.ids.drain(..self.ids.len().saturating_sub(MOST_IDS - 1));
        self.ids.push(id);
        self.count = self.count.saturating_add(1);
        self.count
    }

    /// Whether the change with this number would still be listed. The margin is for changes that
    /// two tabs numbered differently.
    pub fn reaches(&self, number: u32) -> bool {
        self.count.saturating_sub(number) < MOST_IDS as u32 / 2
    }
}

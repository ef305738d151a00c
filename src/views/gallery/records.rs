//! All that a backup holds, as this browser has it.

use crate::progress::{Backup, DailyHistory, Friends, WinCounts, daily, friends, wins};
use crate::shell::Services;
use crate::storage::{Record, Storage, Stored};
use crate::text::{Message, msg};

pub struct Records {
    wins: Stored<WinCounts>,
    lessons: Stored<WinCounts>,
    ladder: Stored<WinCounts>,
    pub daily: Stored<DailyHistory>,
    pub friends: Stored<Friends>,
}

impl Default for Records {
    fn default() -> Self {
        Self {
            wins: Stored::new(wins::WINS),
            lessons: Stored::new(wins::LESSONS),
            ladder: Stored::new(wins::LADDER),
            daily: Stored::new(daily::KEY),
            friends: Stored::new(friends::KEY),
        }
    }
}

impl Records {
    pub fn reload(&mut self, storage: &dyn Storage) {
        for counts in [&mut self.wins, &mut self.lessons, &mut self.ladder] {
            counts.reload(storage);
        }
        self.daily.reload(storage);
        self.friends.reload(storage);
    }

    pub fn backup(&self) -> Backup {
        Backup {
            wins: self.wins.get().clone(),
            lessons: self.lessons.get().clone(),
            ladder: self.ladder.get().clone(),
            daily: self.daily.get().clone(),
            friends: self.friends.get().clone(),
            ..Backup::default()
        }
    }

    /// Gives what to say of how that went.
    pub fn restore(&mut self, backup: Backup, services: &Services) -> Message {
        let before = self.backup();
        let saved = [
            merge(&mut self.wins, backup.wins, services),
            merge(&mut self.lessons, backup.lessons, services),
            merge(&mut self.ladder, backup.ladder, services),
            merge(&mut self.daily, backup.daily, services),
            merge(&mut self.friends, backup.friends, services),
        ];
        match () {
            _ if saved.contains(&false) => msg!(RestoreUnsaved),
            _ if self.backup() == before => msg!(RestoreNothingNew),
            _ => msg!(Restored),
        }
    }
}

/// Returns whether the result is saved.
fn merge<T: Record + Send + Sync>(stored: &mut Stored<T>, other: T, services: &Services) -> bool {
    let mut merged = stored.get().clone();
    merged.merge(&other);
    if merged != *stored.get() {
        services.change(stored, move |record| record.merge(&other));
    }
    stored.is_saved()
}

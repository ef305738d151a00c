//! Named counts under one storage key: saved wins, and lessons won.

use super::{Refused, Storage};
use crate::text::{Message, Value, msg};
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Record {
    version: u32,
    wins: Vec<(String, u32)>,
}

enum Stored {
    Counts(Vec<(String, u32)>),
    /// Damaged, or written by a later version.
    Unreadable(String),
}

#[derive(Clone, Copy, PartialEq)]
enum Trouble {
    Refused,
    Unreadable,
}

pub const WINS: &str = "nim.wins";
pub const LESSONS: &str = "nim.lessons";

pub struct Ledger {
    key: &'static str,
    counts: Vec<(String, u32)>,
    trouble: Option<Trouble>,
}

impl Ledger {
    /// Empty until it is reloaded.
    pub fn new(key: &'static str) -> Self {
        Self { key, counts: Vec::new(), trouble: None }
    }

    pub fn reload(&mut self, storage: &dyn Storage) {
        self.counts.clear();
        match self.read(storage) {
            Ok(Stored::Counts(counts)) => self.counts = counts,
            Ok(Stored::Unreadable(_)) => self.trouble = self.trouble.or(Some(Trouble::Unreadable)),
            Err(Refused) => self.trouble = Some(Trouble::Refused),
        }
    }

    pub fn counts(&self) -> &[(String, u32)] {
        &self.counts
    }

    pub fn count(&self, name: &str) -> u32 {
        self.counts.iter().find(|entry| entry.0 == name).map_or(0, |entry| entry.1)
    }

    /// Adds one to what is stored now, not to what this tab last saw, so that tabs add up.
    pub fn add(&mut self, name: &str, storage: &dyn Storage) {
        let saved = self.take_over(storage).and_then(|mut wins| {
            match wins.iter_mut().find(|entry| entry.0 == name) {
                Some(entry) => entry.1 = entry.1.saturating_add(1),
                None => wins.push((name.to_owned(), 1)),
            }
            let text =
                serde_json::to_string(&Record { version: VERSION, wins }).map_err(|_| Refused)?;
            storage.set(self.key, &text)
        });
        self.trouble = match saved {
            Ok(()) => self.trouble.filter(|&trouble| trouble != Trouble::Refused),
            Err(Refused) => Some(Trouble::Refused),
        };
        self.reload(storage);
    }

    /// Returns whether it could.
    pub fn clear(&mut self, storage: &dyn Storage) -> bool {
        let cleared = self.take_over(storage).and_then(|_| storage.remove(self.key));
        self.trouble = self.trouble.filter(|_| cleared.is_err());
        self.reload(storage);
        cleared.is_ok()
    }

    /// It does not change from game to game, so it is said once.
    pub fn notice(&self) -> Option<Message> {
        let what = Value::Key(if self.key == WINS { "wins" } else { "lessons" });
        Some(match self.trouble? {
            Trouble::Refused => msg!(StorageRefused { what }),
            Trouble::Unreadable => msg!(StorageUnreadable { what, key: self.key.to_owned() }),
        })
    }

    fn read(&self, storage: &dyn Storage) -> Result<Stored, Refused> {
        let Some(text) = storage.get(self.key)? else { return Ok(Stored::Counts(Vec::new())) };
        Ok(match serde_json::from_str(&text) {
            Ok(Record { version: VERSION, wins }) => Stored::Counts(wins),
            _ => Stored::Unreadable(text),
        })
    }

    /// The stored counts, once it is safe to overwrite them: unreadable text is copied first.
    fn take_over(&self, storage: &dyn Storage) -> Result<Vec<(String, u32)>, Refused> {
        let text = match self.read(storage)? {
            Stored::Counts(counts) => return Ok(counts),
            Stored::Unreadable(text) => text,
        };
        let mut key = format!("{}.copy", self.key);
        let mut copies = 1u32;
        while storage.get(&key)?.is_some_and(|earlier| earlier != text) {
            copies += 1;
            key = format!("{}.copy.{copies}", self.key);
        }
        storage.set(&key, &text).map(|()| Vec::new())
    }
}

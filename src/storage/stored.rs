//! A record under one key of lasting storage, kept with care for damaged text and for other tabs.

use super::{Refused, Storage};
use crate::text::{Message, Value, msg};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// A record's `version` field, which reads no other number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct Version1;

impl TryFrom<u32> for Version1 {
    type Error = u32;

    fn try_from(version: u32) -> Result<Self, u32> {
        if version == 1 { Ok(Self) } else { Err(version) }
    }
}

impl From<Version1> for u32 {
    fn from(_: Version1) -> Self {
        1
    }
}

/// The record under `key`, or an empty one. Nothing is said if it cannot be read.
pub fn read_or_default<T: Default + DeserializeOwned>(key: &str, storage: &dyn Storage) -> T {
    serde_json::from_str(&storage.text(key)).unwrap_or_default()
}

#[derive(Clone, Copy, PartialEq)]
enum Trouble {
    Refused,
    /// Damaged, or written by a later version.
    Unreadable,
}

pub struct Stored<T> {
    key: &'static str,
    record: T,
    trouble: Option<Trouble>,
}

impl<T: Default + PartialEq + Serialize + DeserializeOwned> Stored<T> {
    /// Empty until it is reloaded.
    pub fn new(key: &'static str) -> Self {
        Self { key, record: T::default(), trouble: None }
    }

    pub fn get(&self) -> &T {
        &self.record
    }

    pub fn reload(&mut self, storage: &dyn Storage) {
        match storage.get(self.key).map(|text| read(text.as_deref())) {
            Ok(Some(record)) => self.record = record,
            Ok(None) => {
                self.record = T::default();
                self.trouble = self.trouble.or(Some(Trouble::Unreadable));
            }
            Err(Refused) => self.trouble = Some(Trouble::Refused),
        }
    }

    /// Changes what is stored now, not what this tab last saw, so that tabs add up. Once storage
    /// has refused, the change is made to this tab's copy.
    pub fn change(&mut self, storage: &dyn Storage, change: impl FnOnce(&mut T)) {
        let stored = self.take_over(storage);
        let may_write = stored.is_ok();
        if let (Ok(stored), false) = (stored, self.trouble == Some(Trouble::Refused)) {
            self.record = stored;
        }
        change(&mut self.record);
        let text = serde_json::to_string(&self.record).ok().filter(|_| may_write);
        self.trouble = match text.map(|text| storage.set(self.key, &text)) {
            Some(Ok(())) => self.trouble.filter(|&trouble| trouble != Trouble::Refused),
            _ => Some(Trouble::Refused),
        };
    }

    /// As [`Self::change`], but a change that could not be saved is not shown as if it had been.
    pub fn change_if_saved(&mut self, storage: &dyn Storage, change: impl FnOnce(&mut T)) {
        self.revert(storage);
        self.change(storage, change);
        self.revert(storage);
    }

    pub fn is_empty(&self) -> bool {
        self.record == T::default()
    }

    /// Gives what to say of how that went.
    pub fn clear(&mut self, storage: &dyn Storage) -> Message {
        let cleared = self.take_over(storage).and_then(|_| storage.remove(self.key));
        self.trouble = self.trouble.filter(|_| cleared.is_err());
        self.revert(storage);
        if cleared.is_ok() { msg!(Cleared) } else { msg!(ClearRefused) }
    }

    /// What is wrong with the storage, if anything is.
    pub fn notice(&self) -> Message {
        let what = Value::key(self.key.trim_start_matches("nim."));
        match self.trouble {
            None => Message::default(),
            Some(Trouble::Refused) => msg!(StorageRefused { what }),
            Some(Trouble::Unreadable) => msg!(StorageUnreadable { what, key: self.key.to_owned() }),
        }
    }

    /// Drops any change that storage refused.
    fn revert(&mut self, storage: &dyn Storage) {
        self.record = T::default();
        self.reload(storage);
    }

    /// The stored record, once it is safe to overwrite it: unreadable text is copied first.
    fn take_over(&self, storage: &dyn Storage) -> Result<T, Refused> {
        let text = storage.get(self.key)?;
        match read(text.as_deref()) {
            Some(record) => Ok(record),
            None => copy(self.key, &text.unwrap_or_default(), storage).map(|()| T::default()),
        }
    }
}

fn read<T: Default + DeserializeOwned>(text: Option<&str>) -> Option<T> {
    text.map_or(Some(T::default()), |text| serde_json::from_str(text).ok())
}

fn copy(own_key: &str, text: &str, storage: &dyn Storage) -> Result<(), Refused> {
    let mut key = format!("{own_key}.copy");
    let mut copies = 1u32;
    while storage.get(&key)?.is_some_and(|earlier| earlier != text) {
        copies += 1;
        key = format!("{own_key}.copy.{copies}");
    }
    storage.set(&key, text)
}

//! An area of storage, which the browser or a test provides.

use serde::de::DeserializeOwned;

/// The storage is blocked or full.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Refused;

pub trait Storage: Send + Sync {
    fn get(&self, key: &str) -> Result<Option<String>, Refused>;
    fn set(&self, key: &str, value: &str) -> Result<(), Refused>;
    fn remove(&self, key: &str) -> Result<(), Refused>;

    /// The text under `key`, or an empty one.
    fn text(&self, key: &str) -> String {
        self.get(key).ok().flatten().unwrap_or_default()
    }

    /// Sets `key`, or else removes its old value, which could otherwise take back a hint or a result.
    fn replace(&self, key: &str, value: &str) -> Result<(), Refused> {
        self.set(key, value).inspect_err(|_| _ = self.remove(key))
    }
}

/// The record under `key`, or an empty one. Nothing is said if it cannot be read.
pub fn read_or_default<T: Default + DeserializeOwned>(key: &str, storage: &dyn Storage) -> T {
    serde_json::from_str(&storage.text(key)).unwrap_or_default()
}

/// The storage of a page that is being drawn when the site is built.
pub struct NoStorage;

impl Storage for NoStorage {
    fn get(&self, _key: &str) -> Result<Option<String>, Refused> {
        Err(Refused)
    }

    fn set(&self, _key: &str, _value: &str) -> Result<(), Refused> {
        Err(Refused)
    }

    fn remove(&self, _key: &str) -> Result<(), Refused> {
        Err(Refused)
    }
}

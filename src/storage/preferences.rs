//! How the player likes the page. It is no loss if this cannot be read or kept.

use super::{Storage, Version, read_or_default};
use serde::{Deserialize, Serialize};

const KEY: &str = "nim.preferences";

#[derive(Default, Serialize, Deserialize)]
pub struct Preferences {
    version: Version<1>,
    /// Whether Explain is folded.
    #[serde(default)]
    pub folded: bool,
    /// Whether a language has been offered, or chosen with the switch.
    #[serde(default)]
    pub language_offered: bool,
}

impl Preferences {
    pub fn read(storage: &dyn Storage) -> Self {
        read_or_default(KEY, storage)
    }

    pub fn change(storage: &dyn Storage, change: impl FnOnce(&mut Self)) {
        let mut preferences = Self::read(storage);
        change(&mut preferences);
        if let Ok(text) = serde_json::to_string(&preferences) {
            storage.set(KEY, &text).ok();
        }
    }
}

//! How the player likes the page. It is no loss if this cannot be read or kept.

use super::Storage;
use serde::{Deserialize, Serialize};

const KEY: &str = "nim.preferences";
const VERSION: u32 = 1;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    version: u32,
    /// Whether Explain is folded.
    pub folded: bool,
    /// Whether a language has been offered, or chosen with the switch.
    pub language_offered: bool,
}

impl Preferences {
    pub fn read(storage: &dyn Storage) -> Self {
        match serde_json::from_str(&storage.text(KEY)) {
            Ok(stored @ Self { version: VERSION, .. }) => stored,
            _ => Self { version: VERSION, ..Self::default() },
        }
    }

    pub fn change(storage: &dyn Storage, change: impl FnOnce(&mut Self)) {
        let mut preferences = Self::read(storage);
        change(&mut preferences);
        if let Ok(text) = serde_json::to_string(&preferences) {
            storage.set(KEY, &text).ok();
        }
    }
}

//! How the player likes the page. It is no loss if this cannot be read or kept.

use super::Storage;
use serde::{Deserialize, Serialize};

const KEY: &str = "nim.preferences";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Record {
    version: u32,
    folded: bool,
}

pub fn is_explain_folded(storage: &dyn Storage) -> bool {
    let text = storage.get(KEY).ok().flatten().unwrap_or_default();
    matches!(serde_json::from_str(&text), Ok(Record { version: VERSION, folded: true }))
}

pub fn fold_explain(folded: bool, storage: &dyn Storage) {
    if let Ok(text) = serde_json::to_string(&Record { version: VERSION, folded }) {
        storage.set(KEY, &text).ok();
    }
}

//! Reading JSON. `serde_json` writes it, but its reader would bring float parsing and error
//! messages that nothing here uses; `docs/performance.md` has the cost.

use serde::de::DeserializeOwned;

/// `T` must deny unknown fields: skipping one recurses as deep as the text nests.
pub fn json<T: DeserializeOwned>(text: &str) -> Option<T> {
    let mut unescaped = vec![0; text.len()];
    serde_json_core::from_str_escaped(text, &mut unescaped).ok().map(|(value, _)| value)
}

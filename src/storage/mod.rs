//! Reading and writing the browser's storage. `docs/storage.md` gives the formats.

mod area;
mod preferences;
mod stored;
pub mod tab;

pub use area::{NoStorage, Refused, Storage};
pub use preferences::Preferences;
pub use stored::{Stored, Version1, read_or_default};

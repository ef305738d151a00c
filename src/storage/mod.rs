//! Reading and writing the browser's storage. `docs/storage.md` gives the formats.

mod area;
mod change_log;
mod copies;
mod framed;
mod preferences;
mod stored;
pub mod tab;
mod version;

pub use area::{NoStorage, Refused, Storage, read_or_default};
pub use change_log::ChangeLog;
pub use framed::Framed;
pub use preferences::Preferences;
pub use stored::{Record, Stored};
pub use version::Version;

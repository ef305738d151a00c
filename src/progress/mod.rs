//! What a player has achieved or begun, which outlives the tab. `docs/storage.md` gives the formats.

pub mod backup;
pub mod daily;
mod date;
pub mod friends;
pub mod unfinished;
pub mod wins;

pub use backup::{Backup, BackupFault};
pub use daily::DailyHistory;
pub use date::{Date, Now};
pub use friends::{Friends, StoredLinkGame};
pub use unfinished::{Unfinished, UnfinishedGame};
pub use wins::WinCounts;

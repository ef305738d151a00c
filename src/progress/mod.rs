//! What a player has achieved or begun, which outlives the tab. `docs/storage.md` gives the formats.

pub mod daily;
mod date;
pub mod friends;
pub mod ladder;
pub mod wins;

pub use daily::DailyHistory;
pub use date::{Date, Now};
pub use friends::{Friends, PendingGame, StoredLinkGame};
pub use wins::WinCounts;

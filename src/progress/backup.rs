//! One file with all that a player has achieved, to keep or to take to another browser.

use super::{DailyHistory, Friends, WinCounts};
use crate::storage::Version;
use crate::text::{Message, msg};
use serde::{Deserialize, Serialize};

const FORMAT: &str = "nim-backup";
const VERSION: u32 = 1;
/// In bytes. A backup with every record full is a few dozen kilobytes.
pub const LARGEST_FILE: usize = 1_000_000;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Backup {
    pub format: Format,
    pub version: Version<VERSION>,
    pub wins: WinCounts,
    pub lessons: WinCounts,
    pub ladder: WinCounts,
    pub daily: DailyHistory,
    pub friends: Friends,
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Format {
    #[default]
    #[serde(rename = "nim-backup")]
    NimBackup,
}

/// What every version begins with.
#[derive(Deserialize)]
struct Header {
    version: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BackupFault {
    TooLarge,
    /// The browser could not open the file.
    Unopened,
    OtherFile,
    Damaged,
    LaterVersion,
}

impl Backup {
    pub fn write(&self) -> String {
        serde_json::to_string_pretty(self).unwrap_or_default()
    }

    pub fn read(text: &str) -> Result<Self, BackupFault> {
        let is_later = |header: Header| header.version > VERSION.into();
        match serde_json::from_str::<Self>(text) {
            Ok(backup) if backup.daily.is_sound() && backup.friends.is_sound() => Ok(backup),
            _ if !text.contains(FORMAT) => Err(BackupFault::OtherFile),
            _ if serde_json::from_str(text).is_ok_and(is_later) => Err(BackupFault::LaterVersion),
            _ => Err(BackupFault::Damaged),
        }
    }
}

impl BackupFault {
    pub fn message(self) -> Message {
        let cause = match self {
            Self::TooLarge => msg!(BackupTooLarge { megabytes: LARGEST_FILE / 1_000_000 }),
            Self::Unopened => msg!(BackupUnopened),
            Self::OtherFile => msg!(BackupOtherFile),
            Self::Damaged => msg!(BackupDamaged),
            Self::LaterVersion => msg!(BackupLater),
        };
        cause + msg!(BackupUnchanged)
    }
}

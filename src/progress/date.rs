//! The player's own calendar.

use serde::{Deserialize, Serialize};
use std::fmt;
use time::{Duration, OffsetDateTime};

/// A moment, and the time zone that the player is in.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Now {
    /// Since 1970 began at Greenwich.
    pub minutes: i32,
    /// Minutes east of Greenwich.
    pub zone: i32,
}

impl Now {
    pub fn date(self) -> Date {
        Date(self.minutes.saturating_add(self.zone).div_euclid(24 * 60))
    }
}

/// Days since 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
pub struct Date(pub i32);

impl Date {
    pub fn plus(self, days: i32) -> Self {
        Self(self.0.saturating_add(days))
    }
}

/// As in 2026-12-25.
impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let since_1970 = Duration::days(self.0.into());
        OffsetDateTime::UNIX_EPOCH.date().saturating_add(since_1970).fmt(f)
    }
}

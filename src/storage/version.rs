//! The `version` field of a stored format.

use serde::{Deserialize, Serialize};

/// Reads any version from 1 to `LATEST`, and is written as `LATEST`. What a later version added to
/// a record must therefore have a default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct Version<const LATEST: u32>;

impl<const LATEST: u32> TryFrom<u32> for Version<LATEST> {
    type Error = u32;

    fn try_from(version: u32) -> Result<Self, u32> {
        if (1..=LATEST).contains(&version) { Ok(Self) } else { Err(version) }
    }
}

impl<const LATEST: u32> From<Version<LATEST>> for u32 {
    fn from(_: Version<LATEST>) -> Self {
        LATEST
    }
}

//! How far up the ladder the player has come. A rung's wins are counted under its number.

use super::WinCounts;
use crate::text::{Message, msg};

pub const KEY: &str = "nim.ladder";
pub const RUNG_COUNT: usize = 12;

/// The number of the highest rung that has been won, or 0.
pub fn best(wins: &WinCounts) -> usize {
    (1..=RUNG_COUNT).rfind(|number| wins.count(&number.to_string()) > 0).unwrap_or(0)
}

/// A line for the gallery.
pub fn summary(wins: &WinCounts) -> Message {
    msg!(LadderSummary { best: best(wins), count: RUNG_COUNT })
}

//! The limits, which both the types and their error name.

pub(super) const MOST_PARTS: usize = 10;
pub(super) const MOST_STONES: u8 = 31;
pub(super) const MOST_COINS: u8 = 15;
pub(super) const LEAST_TARGET: u8 = 2;
pub(super) const MOST_TARGET: u8 = 100;

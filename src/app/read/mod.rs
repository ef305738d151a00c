//! Reading what people type, paste and share.

mod error;
mod json;
pub mod numbers;
pub mod query;

pub use error::ReadError;
pub use json::json;

use crate::nim_core::Coins;

/// A row of coins, written with `H` and `T` or with the words.
pub fn coins(text: &str) -> Result<Coins, ReadError> {
    let mut faces = Vec::new();
    for word in text.split(|c| numbers::is_separator(c) || numbers::is_dash(c)) {
        match word.to_ascii_lowercase().as_str() {
            "head" | "heads" => faces.push(true),
            "tail" | "tails" => faces.push(false),
            letters if letters.bytes().all(|letter| matches!(letter, b'h' | b't')) => {
                faces.extend(letters.bytes().map(|letter| letter == b'h'));
            }
            _ => return Err(ReadError::NotCoins(excerpt(word))),
        }
    }
    Ok(Coins::new(&faces)?)
}

/// Outside text, cut short enough to quote in a notice.
pub fn excerpt(text: &str) -> String {
    const LENGTH: usize = 30;
    let mut short: String = text.chars().take(LENGTH).collect();
    if short.len() < text.len() {
        short.push('…');
    }
    short
}

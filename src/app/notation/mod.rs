//! Reading and writing what people type, paste and share.

pub mod amounts;
mod error;
pub mod letter;
pub mod link;
pub mod moves;
pub mod numbers;
mod plain;
pub mod query;
pub mod typed;
mod vocabulary;

pub use error::ReadError;
pub use plain::{excerpt, excerpt_of, plain};
pub use vocabulary::{EndlessSet, Vocabulary, Word, spelling};

use crate::nim_core::Coins;

/// Items as a link writes them: chat apps cut links at commas, but not at dashes.
pub fn dashed(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join("-")
}

/// A row of coins, written with `H` and `T` or with the words.
pub fn coins(text: &str) -> Result<Coins, ReadError> {
    Ok(Coins::new(&faces(text)?)?)
}

/// The same, of any length, with `true` for heads.
pub fn faces(text: &str) -> Result<Vec<bool>, ReadError> {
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
    Ok(faces)
}

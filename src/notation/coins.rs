//! A row of coins, as heads and tails.

use super::{ReadError, excerpt, numbers};
use crate::nim_core::Coins;
use crate::text::{Join, Message, Value, msg};

/// A row of coins, written with `H` and `T` or with the words.
pub fn read(text: &str) -> Result<Coins, ReadError> {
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

/// A row of coins in the language's own letters, from `true` for each head.
pub fn letters(faces: impl IntoIterator<Item = bool>) -> Message {
    let letter = |is_head| msg!(CoinLetter { face: face(is_head) });
    Message::List(Join::Letters, faces.into_iter().map(letter).collect())
}

/// Chooses the wording for heads or for tails.
pub fn face(is_head: bool) -> Value {
    Value::key(if is_head { "heads" } else { "tails" })
}

//! Where text that could not be read is put before its key is overwritten.

use super::{Refused, Storage};

fn keys(own_key: &str) -> impl Iterator<Item = String> {
    (1u32..).map(move |number| match number {
        1 => format!("{own_key}.copy"),
        _ => format!("{own_key}.copy.{number}"),
    })
}

/// Each copy's key and text.
pub fn all(own_key: &str, storage: &dyn Storage) -> impl Iterator<Item = (String, String)> {
    keys(own_key).map_while(|key| storage.get(&key).ok()?.map(|text| (key, text)))
}

pub fn add(own_key: &str, text: &str, storage: &dyn Storage) -> Result<(), Refused> {
    let taken = all(own_key, storage).take_while(|copy| copy.1 != text).count();
    storage.set(&keys(own_key).nth(taken).ok_or(Refused)?, text)
}

//! A language's messages, in the compact form that the page downloads.

#[cfg(feature = "fluent")]
pub mod fluent;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Catalogue {
    /// The plural form of each number below [`Self::PLURALS`].
    plurals: Vec<String>,
    /// Whether whole millions take the form `many`.
    has_millions: bool,
    /// Whether it is written from the right, so that notation within it must be isolated.
    pub is_rtl: bool,
    /// In the order of the English messages.
    messages: Vec<Pattern>,
}

pub type Pattern = Vec<Piece>;

/// A value is known by its place among its message's values, in alphabetical order.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Piece {
    #[serde(rename = "t")]
    Text(String),
    #[serde(rename = "v")]
    Value(usize),
    /// Wordings to choose among by a value, each with its key. The last is the default.
    #[serde(rename = "s")]
    Select(usize, Vec<(String, Pattern)>),
}

impl Catalogue {
    /// From 100 on, a whole number's plural form follows its last two digits.
    const PLURALS: u64 = 200;

    pub fn pattern(&self, message: usize) -> &[Piece] {
        self.messages.get(message).map_or(&[], Vec::as_slice)
    }

    /// "one", "few", "other" and so on.
    pub fn plural_form(&self, number: u64) -> &str {
        if self.has_millions && number > 0 && number.is_multiple_of(1_000_000) {
            return "many";
        }
        let like = if number < Self::PLURALS { number } else { 100 + number % 100 };
        self.plurals.get(like as usize).map_or("other", String::as_str)
    }
}

/// Keeps `text` in its own direction, whatever stands around it.
pub fn isolated(text: &str) -> String {
    format!("\u{2068}{text}\u{2069}")
}

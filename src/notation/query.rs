//! The parameters of an address, after a mail program or a chat app has had it.

use super::plain;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

/// The `name=value` pairs, with names in lower case and values decoded and trimmed.
pub struct Query(Vec<(String, String)>);

impl Query {
    pub fn read(text: &str) -> Self {
        // Some programs encode the whole query, equals signs and all, and then add to it.
        let opened =
            |piece: &str| if piece.contains('=') { piece.to_owned() } else { decode(piece) };
        let text = text.split(['?', '&']).map(opened).collect::<Vec<_>>().join("&");
        let mut pairs = Vec::new();
        for piece in text.split(['?', '&']) {
            let (name, value) = piece.split_once('=').unwrap_or((piece, ""));
            let name = decode(name).to_ascii_lowercase();
            // `&amp;` leaves its tail on the next name.
            let name = name.rsplit(';').next().unwrap_or_default().trim();
            pairs.push((name.to_owned(), trim(&plain(&decode(&decode(value)))).to_owned()));
        }
        Self(pairs)
    }

    /// The first value given for `name`.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|pair| pair.0 == name).map(|pair| pair.1.as_str())
    }

    pub fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|pair| (pair.0.as_str(), pair.1.as_str()))
    }

    /// Whether `name` is given again with another value.
    pub fn conflicts(&self, name: &str) -> bool {
        let first = self.get(name).unwrap_or_default();
        self.0.iter().any(|pair| pair.0 == name && !pair.1.eq_ignore_ascii_case(first))
    }
}

/// `text` as a value in which every sign matters, for [`exact`] to read.
pub fn encode(text: &str) -> String {
    utf8_percent_encode(text, NON_ALPHANUMERIC).to_string().replace("%20", "+")
}

/// The value of `name`, decoded once and not trimmed: in a rule, `%10`, `+` and `)` all have a meaning.
pub fn exact(query: &str, name: &str) -> Option<String> {
    let mut pairs = query.split(['?', '&']).filter_map(|piece| piece.split_once('='));
    let is_named = |own: &str| own.trim_start_matches("amp;").eq_ignore_ascii_case(name);
    pairs.find(|pair| is_named(pair.0)).map(|pair| decode(pair.1))
}

/// Drops the punctuation that sticks to a link at the end of a sentence.
pub fn trim(text: &str) -> &str {
    text.trim_start()
        .trim_end_matches(|c: char| c.is_whitespace() || ".,;:!?)]}>\"'”’»…*_/".contains(c))
}

/// A `%` that starts no code stays, to be named in a notice.
fn decode(text: &str) -> String {
    percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy().into_owned()
}

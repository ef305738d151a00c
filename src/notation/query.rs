//! The parameters of an address, after a mail program or a chat app has had it.

use super::plain;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

/// The `name=value` pairs, with names in lower case.
pub struct Query(Vec<Pair>);

struct Pair {
    name: String,
    /// Decoded once.
    exact: String,
    /// Decoded again, and trimmed.
    value: String,
}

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
            let exact = decode(value);
            let value = trim(&plain(&decode(&exact))).to_owned();
            pairs.push(Pair { name: name.to_owned(), exact, value });
        }
        Self(pairs)
    }

    /// The first value given for `name`.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.first(name).map(|pair| pair.value.as_str())
    }

    /// The same where every sign matters: in a rule, `%10`, `+` and `)` all have a meaning.
    pub fn exact(&self, name: &str) -> Option<&str> {
        self.first(name).map(|pair| pair.exact.as_str())
    }

    fn first(&self, name: &str) -> Option<&Pair> {
        self.0.iter().find(|pair| pair.name == name)
    }

    pub fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|pair| (pair.name.as_str(), pair.value.as_str()))
    }

    /// Whether `name` is given again with another value.
    pub fn conflicts(&self, name: &str) -> bool {
        let first = self.get(name).unwrap_or_default();
        self.0.iter().any(|pair| pair.name == name && !pair.value.eq_ignore_ascii_case(first))
    }
}

/// `text` as a value in which every sign matters, for [`Query::exact`] to read.
pub fn encode(text: &str) -> String {
    utf8_percent_encode(text, NON_ALPHANUMERIC).to_string().replace("%20", "+")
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

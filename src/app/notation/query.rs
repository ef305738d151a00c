//! The parameters of an address, after a mail program or a chat app has had it.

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
            pairs.push((name.to_owned(), trim(&super::plain(&decode(&decode(value)))).to_owned()));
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

/// Drops the punctuation that sticks to a link at the end of a sentence.
pub fn trim(text: &str) -> &str {
    text.trim_start()
        .trim_end_matches(|c: char| c.is_whitespace() || ".,;:!?)]}>\"'”’»…*_/".contains(c))
}

/// Undoes percent-encoding. A `%` that starts no code stays, to be named in a notice.
pub fn decode(text: &str) -> String {
    let hex = |byte: &u8| char::from(*byte).to_digit(16);
    let mut bytes = Vec::new();
    let mut rest = text.as_bytes();
    while let [byte, after @ ..] = rest {
        if let (b'%', [high, low, after @ ..]) = (byte, after)
            && let (Some(high), Some(low)) = (hex(high), hex(low))
        {
            bytes.push((high * 16 + low) as u8);
            rest = after;
        } else {
            bytes.push(if *byte == b'+' { b' ' } else { *byte });
            rest = after;
        }
    }
    // Old mail programs encode `è` in Latin-1.
    String::from_utf8(bytes)
        .unwrap_or_else(|error| error.as_bytes().iter().map(|&byte| char::from(byte)).collect())
}

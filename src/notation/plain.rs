//! The one reader of digits. Everything typed, pasted or linked comes through here first.

/// The zero of each script whose ten digits follow it in order.
const ZEROS: [char; 21] = [
    '٠', '۰', '߀', '०', '০', '੦', '૦', '୦', '௦', '౦', '೦', '൦', '෦', '๐', '໐', '༠', '၀', '០', '᠐',
    '０', '0',
];

/// `text` with its digits and their punctuation in ASCII, and without direction marks.
pub fn plain(text: &str) -> String {
    let ascii = |c: char| match c {
        _ if c.is_ascii() => Some(c),
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
            None
        }
        '،' | '，' => Some(','),
        '؛' => Some(';'),
        '٫' | '．' => Some('.'),
        '٬' => Some('\''),
        _ => {
            let digit = |&zero: &char| char::from_digit(u32::from(c).checked_sub(zero.into())?, 10);
            Some(ZEROS.iter().find_map(digit).unwrap_or(c))
        }
    };
    text.chars().filter_map(ascii).collect()
}

/// Outside text, cut short enough to quote, and unable to turn the words around it backwards.
pub fn excerpt(text: &str) -> String {
    excerpt_of(text, 30)
}

/// The same, of up to `length` characters.
pub fn excerpt_of(text: &str, length: usize) -> String {
    let mut short = plain(&text.chars().take(length).collect::<String>());
    // No letter before the Hebrew block is written from the right.
    if short.chars().any(|c| c >= '\u{590}' && c.is_alphabetic()) {
        short = format!("\u{2068}{short}\u{2069}");
    }
    if text.chars().nth(length).is_some() {
        short.push('…');
    }
    short
}

//! Lists of whole numbers, however they are separated.

use super::{ReadError, excerpt};
use crate::nim_core::Stones;

/// Marks that some countries put between thousands.
const GROUP_MARKS: [char; 8] = [',', '.', '_', '\'', '’', '\u{a0}', '\u{202f}', '\u{2009}'];

pub fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;|_()[]{}<>\"'“”„«»‘’`¿¡，、；\u{feff}\u{200b}".contains(c)
}

pub fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

/// Reads numbers from 0 to `most`.
pub fn list(text: &str, most: u64) -> Result<Vec<u64>, ReadError> {
    if let Some(chunk) =
        text.split([' ', '\t', '\r', '\n', ';', '"']).find(|chunk| has_thousands(chunk))
    {
        return Err(ReadError::TwoReadings(excerpt(chunk)));
    }
    let mut numbers = Vec::new();
    for word in text.split(is_separator) {
        if !word.eq_ignore_ascii_case("and") {
            read_word(word, most, &mut numbers)?;
        }
    }
    Ok(numbers)
}

/// Reads text that must hold just one number, in which `10,000` or `10 000` can mean nothing else.
pub fn single(text: &str, most: u64) -> Result<u64, ReadError> {
    let closed = text.trim().replace(' ', "_");
    let text = if has_thousands(&closed) { &closed.replace(GROUP_MARKS, "") } else { text };
    match list(text, most)?[..] {
        [number] => Ok(number),
        _ => Err(ReadError::NotOneNumber),
    }
}

/// Board-sized numbers.
pub fn sizes(text: &str) -> Result<Vec<u64>, ReadError> {
    loose_list(text, Stones::MAX.into())
}

/// As [`list`], but `3/4/5`, `3:4:5` and `3.4.5` are lists too, while `3.5` is a fraction.
pub fn loose_list(text: &str, most: u64) -> Result<Vec<u64>, ReadError> {
    let dotted = text.matches('.').count() > 1 && !text.contains([' ', ',', '-']);
    let spaced = |c| if c == '/' || c == ':' || (dotted && c == '.') { ' ' } else { c };
    list(&text.chars().map(spaced).collect::<String>(), most)
}

/// Reads `3`, or several numbers joined by dashes or plus signs, as in `3-4-5`.
fn read_word(word: &str, most: u64, numbers: &mut Vec<u64>) -> Result<(), ReadError> {
    let pieces: Vec<&str> = word.split(is_dash).collect();
    if pieces.windows(2).any(|pair| pair[0].is_empty() && !pair[1].is_empty()) {
        return Err(ReadError::Negative(excerpt(word)));
    }
    if let [before, _] = pieces[..]
        && before.strip_suffix(['e', 'E']).and_then(digits).is_some()
    {
        return Err(ReadError::Fraction(excerpt(word)));
    }
    // After a power, a sign is arithmetic, as in `10^9+7`, and no separator.
    if word.contains(['^', 'e', 'E']) && word.starts_with(|c: char| c.is_ascii_digit()) {
        numbers.push(one(word, most)?);
        return Ok(());
    }
    for number in word.split(|c| c == '+' || is_dash(c)).filter(|text| !text.is_empty()) {
        numbers.push(one(number, most)?);
    }
    Ok(())
}

/// Reads one number, which may be written `7`, `007`, `7.0`, `1.4E+01`, `1e6` or `10^6`.
pub fn one(text: &str, most: u64) -> Result<u64, ReadError> {
    let plain = text.trim_end_matches('.');
    let power =
        |base, exponent| Some(digits(base)?.saturating_pow(digits(exponent)?.min(99) as u32));
    let value = match plain.find(['.', '/', '^', 'e', 'E']).map(|at| plain.split_at(at)) {
        None => digits(plain),
        Some((before, rest)) => match rest.split_at(1) {
            (".", after) if after.bytes().all(|digit| digit == b'0') => digits(before),
            (".", after) if after.contains(['e', 'E']) => scientific(before, after),
            ("^", after) => power(before, after),
            ("e" | "E", after) => power("10", after.trim_start_matches('+'))
                .and_then(|scale| Some(digits(before)?.saturating_mul(scale))),
            (_, after) if digits(after).is_some() && digits(&format!("0{before}")).is_some() => {
                return Err(ReadError::Fraction(excerpt(text)));
            }
            _ => None,
        },
    };
    match value {
        None if digits(text.split(['^', 'e', 'E', '.']).next().unwrap_or_default()).is_some() => {
            Err(ReadError::NotDigits(excerpt(text)))
        }
        None => Err(ReadError::NotANumber(excerpt(text))),
        Some(value) if value > most => Err(ReadError::TooLarge(excerpt(text), most)),
        Some(value) => Ok(value),
    }
}

/// The value of `1.4E+01`. One with fewer digits than it needs has been rounded, and is no number.
fn scientific(whole: &str, rest: &str) -> Option<u64> {
    let (decimals, exponent) = rest.split_once(['e', 'E'])?;
    let (kept, dropped) =
        decimals.split_at_checked(digits(exponent.trim_start_matches('+'))?.try_into().ok()?)?;
    digits(&format!("{whole}{kept}")).filter(|_| dropped.bytes().all(|digit| digit == b'0'))
}

/// The value of a run of digits, or `u64::MAX` if it is larger.
pub fn digits(text: &str) -> Option<u64> {
    let mut value = 0u64;
    for c in text.chars() {
        value = value.saturating_mul(10).saturating_add(c.to_digit(10)?.into());
    }
    (!text.is_empty()).then_some(value)
}

/// Whether `chunk` looks like `1,000` or `12.500.000`.
pub fn has_thousands(chunk: &str) -> bool {
    // Square brackets make `[100,200]` a list. Bare, it may be a hundred thousand.
    let is_list = chunk.contains('[') && chunk.ends_with(']') && !chunk.contains(&GROUP_MARKS[1..]);
    let chunk = chunk.trim_matches(|c| is_separator(c) || c == '.');
    // As in `1,200.00`.
    let is_cents = |(rest, cents): &(&str, &str)| {
        cents.len() < 3
            && rest.contains(GROUP_MARKS)
            && cents.starts_with('0')
            && (cents.len() == 2 || chunk.contains('.'))
    };
    let chunk = chunk.rsplit_once(['.', ',']).filter(is_cents).map_or(chunk, |it| it.0);
    let mut groups = chunk.split(GROUP_MARKS);
    let leads =
        |group: &str| group.len() <= 3 && !group.starts_with('0') && digits(group).is_some();
    !is_list
        && chunk.contains(GROUP_MARKS)
        && groups.next().is_some_and(leads)
        && groups.all(|group| group.len() == 3 && digits(group).is_some())
}

/// Items as a link writes them: chat apps cut links at commas, but not at dashes.
pub fn dashed(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join("-")
}

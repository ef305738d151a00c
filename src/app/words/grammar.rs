//! Lists, plurals and capitals. Lists take `dyn` iterators so that wasm holds one copy of each.

pub type Items<'a> = &'a mut dyn Iterator<Item = String>;

pub fn join(items: Items<'_>, separator: &str) -> String {
    let mut text = items.next().unwrap_or_default();
    for item in items {
        text += separator;
        text += &item;
    }
    text
}

/// "1, 2 and 3", with `last` in place of "and".
pub fn series(items: Items<'_>, last: &str) -> String {
    let mut text = join(items, ", ");
    if let Some(at) = text.as_bytes().iter().rposition(|&byte| byte == b',') {
        text = format!("{} {last}{}", &text[..at], &text[at + 1..]);
    }
    text
}

pub fn number(value: impl Into<u64>) -> String {
    value.into().to_string()
}

pub fn numbers(values: &[u64], separator: &str) -> String {
    join(&mut values.iter().map(u64::to_string), separator)
}

/// "1 stone", "2 stones".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

pub fn sentence(clause: &str) -> String {
    capitalised(clause) + "."
}

/// The powers of two that add up to `value`, largest first.
pub fn powers(value: u64) -> impl Iterator<Item = u64> {
    (0..u64::BITS).rev().map(|bit| 1 << bit).filter(move |power| value & power != 0)
}

//! The amounts of a subtraction game: `1, 3, 4`, `1..10`, `1 to 10`, `S = {1, 3, …, 9}`.

use super::{ReadError, Vocabulary, dashed, excerpt, numbers};
use crate::nim_core::Amounts;
use crate::text::{Join, Message, msg};

const DOTS: &str = "…";

/// As [`read`], for text that a person typed. There, unlike in a link, `1-3` may be a range.
pub fn read_typed(typed: &str, most: u64, vocabulary: &Vocabulary) -> Result<Vec<u64>, ReadError> {
    let text = vocabulary.as_amounts(typed);
    let closed: String = text.split(numbers::is_dash).map(str::trim).collect::<Vec<_>>().join("-");
    for word in closed.trim_end_matches('.').split(|c| numbers::is_separator(c) || c == '=') {
        if let Some((from, to)) = word.split_once('-')
            && let (Some(from), Some(to)) = (numbers::digits(from), numbers::digits(to))
            && to.saturating_sub(from) > 1
        {
            return Err(ReadError::RangeOrPair(from, to));
        }
    }
    read(&text, most).map_err(|error| match error {
        ReadError::NotARange(_) => ReadError::NotARange(excerpt(typed)),
        error => error,
    })
}

/// Numbers up to `most`, smallest first and each once.
pub fn read(text: &str, most: u64) -> Result<Vec<u64>, ReadError> {
    let is_label = |label: &&str| label.trim().chars().all(char::is_alphabetic);
    let list = text.split_once('=').filter(|it| is_label(&it.0)).map_or(text, |it| it.1);
    let spelt = list.to_ascii_lowercase().replace("...", DOTS).replace("..", " to ");
    let mut amounts = Vec::new();
    for (at, run) in spelt.replace(" or ", ",").replace(" and ", ",").split(DOTS).enumerate() {
        for (within, piece) in split_at_to(run).enumerate() {
            let listed = numbers::loose_list(piece, most)?;
            if at > 0 || within > 0 {
                // "1, 3, …, 9" goes on as it began. "1, 3 to 9" and "1, 3..9" go on by ones.
                let is_pattern = within == 0;
                let filling = between(&amounts, listed.first(), is_pattern);
                amounts.extend(filling.ok_or_else(|| ReadError::NotARange(excerpt(text)))?);
            }
            amounts.extend(listed);
        }
    }
    amounts.sort_unstable();
    amounts.dedup();
    Ok(amounts)
}

/// As a link writes them: `1-3-4`, or `1to10`.
pub fn write(amounts: &[u64]) -> String {
    match amounts {
        [from, _, _, .., to] if to - from + 1 == amounts.len() as u64 => format!("{from}to{to}"),
        _ => dashed(amounts),
    }
}

/// Splits at the word "to", and not within a word such as "total".
fn split_at_to(text: &str) -> impl Iterator<Item = &str> {
    let is_plain = text.replace("to", "").chars().all(|c| !c.is_alphabetic());
    text.splitn(if is_plain { usize::MAX } else { 1 }, "to")
}

/// The numbers that lead evenly from those `before` up to `end`.
fn between(before: &[u64], end: Option<&u64>, is_pattern: bool) -> Option<Vec<u64>> {
    let (&last, &end) = (before.last()?, end?);
    let steps = before.windows(2).filter(|_| is_pattern).map(|pair| pair[1].checked_sub(pair[0]));
    let steps: Vec<u64> = steps.collect::<Option<_>>()?;
    let step = steps.first().copied().unwrap_or(1);
    let is_even = steps.iter().all(|&other| other == step) && step > 0;
    (is_even && end.checked_sub(last)? % step == 0)
        .then(|| (last + step..end).step_by(step as usize).collect())
}

/// "1, 2 or 3", or for a longer run "1 to 10".
pub fn in_words(amounts: Amounts) -> Message {
    let all: Vec<u8> = amounts.iter().collect();
    match all[..] {
        [from, _, _, .., to] if usize::from(to - from) + 1 == all.len() => {
            msg!(ListRange { from, to })
        }
        _ => Message::list(Join::Or, all),
    }
}

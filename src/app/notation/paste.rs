//! Pasted text: headings, labels and contest headers around the numbers themselves.

use super::{ReadError, excerpt, numbers};
use crate::nim_core::Coins;
use crate::text::{Message, msg};

/// What was read, and a sentence for each thing that was skipped or is in doubt.
#[derive(Debug, PartialEq)]
pub struct Pasted<T> {
    pub value: T,
    pub notes: Vec<Message>,
}

/// Heap sizes from 0 to `most`.
pub fn heaps(text: &str, most: u64) -> Result<Pasted<Vec<u64>>, ReadError> {
    let Pasted { value: lines, mut notes } = body(text, &|line| !starts_with_word(line));
    let mut rows = Vec::new();
    for line in &lines.text {
        check_one_reading(line)?;
        rows.push(numbers::list(line, most)?);
    }
    rows.retain(|row| !row.is_empty());
    if let Some(heading) = lines.heading
        && heading.contains(['\t', ',', ';'])
        && rows.iter().filter(|row| row.len() > 1).count() > 1
    {
        return Err(ReadError::SeveralColumns(excerpt(heading)));
    }
    // Some contests give the number of cases first, and then a count above each case.
    let counts =
        |pair: &[Vec<u64>]| matches!(pair, [count, heaps] if *count == [heaps.len() as u64]);
    let has_lists = rows.iter().any(|row| row.len() > 1);
    let all_cases = |rows: &[Vec<u64>]| has_lists && rows.chunks(2).all(counts);
    let headers = match &rows[..] {
        [_, _] if all_cases(&rows) => 1,
        [cases, rest @ ..] if *cases == [1] && rest.len() == 2 && all_cases(rest) => 2,
        [cases, rest @ ..]
            if all_cases(&rows) || (*cases == [rest.len() as u64 / 2] && all_cases(rest)) =>
        {
            return Err(ReadError::SeveralCases);
        }
        _ => 0,
    };
    if let [cases, _] = &rows[..headers] {
        notes.push(msg!(SkippedCaseCount { count: cases[0] }));
    }
    if let [.., heaps] = &rows[..headers] {
        notes.push(msg!(SkippedHeapCount { count: heaps[0] }));
    }
    if !has_lists && rows.len() > 2 && rows[0] == [rows.len() as u64 - 1] {
        notes.push(msg!(MaybeACount));
    }
    Ok(Pasted { value: rows[headers..].concat(), notes })
}

pub fn coins(text: &str) -> Result<Pasted<Coins>, ReadError> {
    let is_data = |line: &str| !matches!(super::coins(line), Err(ReadError::NotCoins(_)));
    let Pasted { value: lines, notes } = body(text, &is_data);
    Ok(Pasted { value: super::coins(&lines.text.join(" "))?, notes })
}

struct Lines<'a> {
    /// The last heading above the data.
    heading: Option<&'a str>,
    text: Vec<&'a str>,
}

/// The lines that are not blank, less the headings above them and a label such as `heaps =`.
fn body<'a>(text: &'a str, is_data: &dyn Fn(&str) -> bool) -> Pasted<Lines<'a>> {
    let mut lines: Vec<&str> = text.split(['\n', '\r']).collect();
    lines.retain(|line| !line.chars().all(numbers::is_separator));
    let (mut notes, mut heading, mut first) = (Vec::new(), None, 0);
    while let Some(&line) = lines.get(first).filter(|line| !is_data(line)) {
        let line = line.trim_matches(numbers::is_separator);
        match line.split_once([':', '=']) {
            Some((label, rest))
                if !label.starts_with('#')
                    && is_data(rest)
                    && rest.contains(|c: char| c.is_ascii_alphanumeric()) =>
            {
                notes.push(msg!(SkippedLabel { text: excerpt(label.trim()) }));
                lines[first] =
                    &lines[first][lines[first].find([':', '=']).map_or(0, |at| at + 1)..];
            }
            // More than a few lines of words are no heading, and the first is named as an error.
            _ if first + 1 < lines.len() && first < MOST_HEADINGS => {
                notes.push(msg!(SkippedHeading { text: excerpt(line) }));
                (heading, first) = (Some(line), first + 1);
            }
            _ => break,
        }
    }
    Pasted { value: Lines { heading, text: lines.split_off(first) }, notes }
}

const MOST_HEADINGS: usize = 4;

fn starts_with_word(line: &str) -> bool {
    let first = line.trim_start_matches(numbers::is_separator).chars().next();
    first.is_some_and(|c| !c.is_ascii_digit() && !numbers::is_dash(c) && c != '+' && c != '.')
}

/// Refuses `1 000 000` and `1,5; 2,5`, which other countries write for one number or two.
fn check_one_reading(line: &str) -> Result<(), ReadError> {
    let chunks: Vec<&str> =
        line.split([' ', '\t', ';']).filter(|chunk| !chunk.is_empty()).collect();
    let is_number = |text: &str| numbers::digits(text).is_some();
    let is_decimal =
        |chunk: &&str| chunk.split_once(',').is_some_and(|(a, b)| is_number(a) && is_number(b));
    if chunks.len() > 1 && chunks.iter().all(is_decimal) {
        return Err(ReadError::TwoReadings(excerpt(chunks[0])));
    }
    let words: Vec<&str> =
        line.split(' ').map(|word| word.trim_matches(numbers::is_separator)).collect();
    let is_padded = |word: &str| word.len() == 3 && word.starts_with('0') && is_number(word);
    match words.windows(2).find(|pair| {
        is_padded(pair[1]) && is_number(pair[0]) && pair[0].len() <= 3 && !pair[0].starts_with('0')
    }) {
        Some(pair) => Err(ReadError::TwoReadings(format!("{} {}", pair[0], pair[1]))),
        None => Ok(()),
    }
}

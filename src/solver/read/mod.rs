//! Pasted text, read in every way that fits it, with whatever each reading leaves unused.
//!
//! The text becomes [`tokens`], whose [`context`] says, above all, which numbers are only [`names`].
//! Each of their [`spellings`] is cut into [`sections`], and each section is a [`table`] or some
//! [`rows`], which fit some [`layouts`]. An [`account`] is kept of every word on the way.

mod account;
mod context;
mod layouts;
mod lexicon;
mod names;
mod rows;
mod sections;
mod spellings;
mod table;
mod terms;
mod tokens;

pub use lexicon::{Lexicon, Role};
pub use terms::{MOST_HEAPS, Shape, Terms};

use super::wire::{LARGEST_AMOUNT, SolveGame};
use crate::nim_core::PositionError;
use crate::notation::{ReadError, amounts, excerpt_of, numbers};
use crate::text::Message;
use account::{Account, has, has_numbers, span};
use std::ops::Range;
use tokens::Token;

const MOST_CASES: usize = 1000;
/// The most characters that are quoted from one run of unused words.
const LONGEST_QUOTE: usize = 160;

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// Heaps, or coins with 1 for a head.
    pub cases: Vec<Vec<u64>>,
    /// The layout, and what was skipped.
    pub how: Message,
    /// The words and numbers that it does not account for.
    pub unused: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Paste {
    /// There is at least one.
    pub readings: Vec<Reading>,
    /// Whether just one reading fits, and it accounts for everything.
    pub is_sure: bool,
    /// Those of a subtraction game, if the text gives them.
    pub amounts: Option<Vec<u64>>,
    /// The game and the rules that the text names.
    pub named: Terms,
}

pub fn read(text: &str, terms: Terms, lexicon: &Lexicon) -> Result<Paste, ReadError> {
    let (text, amounts) = match terms.game {
        SolveGame::Subtraction => take_amounts(tokens::tidy(text), lexicon),
        _ => (tokens::tidy(text), None),
    };
    let tokens = context::settle(tokens::read(&text, lexicon), terms, lexicon)?;
    check_numbers(&text, &tokens)?;
    let named = tokens.iter().rev().fold(terms, |named, token| match token.role {
        Role::GameName(game) => Terms { game, ..named },
        Role::RulesName(rules) => Terms { rules, ..named },
        _ => named,
    });
    let first =
        tokens.iter().find(|it| !it.role.is_own()).map(|it| excerpt_of(it.text, LONGEST_QUOTE));
    let mut readings = Vec::<Reading>::new();
    for (tokens, how) in spellings::all(tokens) {
        for reading in readings_of(&text, &tokens, terms) {
            if readings.iter().all(|other| other.cases != reading.cases) {
                readings.push(Reading { how: how.clone() + reading.how, ..reading });
            }
        }
    }
    // Where none has the right number of heaps, the game itself says so.
    if let Shape::Exactly(count) = terms.shape() {
        let has_shape = |it: &Reading| it.cases.iter().all(|case| case.len() == count);
        if readings.iter().any(has_shape) {
            readings.retain(has_shape)
        } else {
            readings.truncate(1)
        }
    }
    readings.sort_by_key(|it| !it.unused.is_empty());
    let is_sure = matches!(&readings[..], [reading] if reading.unused.is_empty());
    let fault = match (readings.first(), first) {
        (Some(reading), _) => check_limits(reading).err(),
        (None, Some(word)) if terms.shape() == Shape::Coins => Some(ReadError::NotCoins(word)),
        (None, Some(word)) if !word.starts_with(char::is_numeric) => {
            Some(ReadError::NotANumber(word))
        }
        (None, _) => Some(PositionError::NoParts.into()),
    };
    readings.retain(|it| check_limits(it).is_ok());
    fault
        .filter(|_| readings.is_empty())
        .map_or(Ok(Paste { readings, is_sure, amounts, named }), Err)
}

/// The readings with every line, and those without the lines whose words are not all accounted for.
fn readings_of(text: &str, tokens: &[Token], terms: Terms) -> Vec<Reading> {
    let read = |lines: &[&[Token]], mut account: Account| {
        let fits = sections::read(text, lines, terms, &mut account);
        account.unused.sort_by_key(|it| it.start);
        let quote = |span: &Range<usize>| excerpt_of(&text[span.clone()], LONGEST_QUOTE);
        let mut unused: Vec<_> = account.unused.iter().map(quote).collect();
        unused.dedup();
        let notes = Message::sentences(account.notes);
        let reading = |fit: layouts::Fit| Reading {
            cases: fit.cases,
            how: notes.clone() + fit.how,
            unused: unused.clone(),
        };
        (fits.into_iter().map(reading).collect::<Vec<_>>(), account.unused)
    };
    let lines: Vec<&[Token]> = tokens::lines(tokens).collect();
    let (whole, unused) = read(&lines, Account::default());
    let has_unused = |line: &&[Token]| {
        let next = unused.get(unused.partition_point(|it| it.start < line[0].start));
        has_numbers(line)
            && next.zip(span(line)).is_some_and(|(next, line)| line.contains(&next.start))
    };
    // As "Results 2024" may be, above a heading.
    let may_be_title = |line: &&[Token]| {
        whole.len() > 1
            && line[0].start == tokens[0].start
            && !line[0].role.is_number()
            && has_numbers(line)
            && lines.get(1).is_some_and(|it| !has_numbers(it))
    };
    let (dropped, kept): (Vec<_>, Vec<_>) =
        lines.iter().copied().partition(|it| has_unused(it) || may_be_title(it));
    if dropped.is_empty() {
        return whole;
    }
    let mut account = Account::default();
    dropped.iter().for_each(|line| account.leave_out(line));
    let part = read(&kept, account).0;
    // The numbers in a sentence about the rules are not heaps, if there are others.
    let states_a_rule = |line: &&[Token]| {
        has(line, Role::Rule) && line.iter().filter(|it| !it.role.is_number()).count() > 2
    };
    if dropped.iter().all(states_a_rule) && !part.is_empty() {
        part
    } else {
        [whole, part].concat()
    }
}

/// Refuses what is no whole number, unless it is among words that will be asked about anyway.
fn check_numbers(text: &str, tokens: &[Token]) -> Result<(), ReadError> {
    for line in tokens::lines(tokens) {
        if !has(line, Role::Unknown) && !has(line, Role::Rule) {
            line.iter()
                .filter(|it| it.role == Role::Unreadable)
                .try_for_each(|it| it.value().map(drop))?;
        }
    }
    // Within a cell's quotation marks, `1,200` is never two cells. Nor is `3,00` ever two heaps.
    let is_decimal = |pair: &&[Token]| {
        pair[1].before == "," && pair[1].text == "00" && !pair[0].text.starts_with('0')
    };
    let decimal = tokens.windows(2).find(is_decimal).and_then(span).map(|span| &text[span]);
    let quoted = text.split('"').skip(1).step_by(2).find(|cell| numbers::has_thousands(cell));
    decimal
        .or(quoted)
        .map_or(Ok(()), |text| Err(ReadError::TwoReadings(excerpt_of(text, LONGEST_QUOTE))))
}

fn check_limits(reading: &Reading) -> Result<(), ReadError> {
    match reading.cases.iter().map(Vec::len).max().unwrap_or(0) {
        _ if reading.cases.len() > MOST_CASES => {
            Err(ReadError::TooManyCases(reading.cases.len(), MOST_CASES))
        }
        count if count > MOST_HEAPS => Err(ReadError::TooManyHeaps(count, MOST_HEAPS)),
        _ => Ok(()),
    }
}

/// `text` without a list of amounts such as `S = {1, 3, 4}`, and that list.
fn take_amounts(text: String, lexicon: &Lexicon) -> (String, Option<Vec<u64>>) {
    let named = text.match_indices([':', '=', '{', '(']).find_map(|(at, _)| {
        let name = text[..at].trim_end_matches(' ');
        let before = name.trim_end_matches(char::is_alphabetic);
        lexicon
            .names_amounts(&name[before.len()..])
            .then(|| (before, text[at..].trim_start_matches([':', '=', ' '])))
    });
    let taken = named.and_then(|(before, rest)| {
        let is_set = rest.starts_with(tokens::OPENING);
        let (list, after) = rest.split_once(if is_set { &tokens::CLOSING[..] } else { &['\n'] })?;
        let amounts = amounts::read_typed(list, LARGEST_AMOUNT, &lexicon.vocabulary).ok()?;
        // `s = 7` may be a heap, and amounts after several cases may be the last one's alone.
        let is_for_all =
            before.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty()).count() < 2;
        (is_for_all && (is_set || amounts.len() > 1))
            .then(|| (tokens::tidy(&format!("{before}\n{after}")), Some(amounts)))
    });
    taken.unwrap_or((text, None))
}

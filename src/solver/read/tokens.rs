//! A paste as its words and numbers, each with the separators on either side of it.

use super::Lexicon;
use super::lexicon::Role;
use crate::notation::{ReadError, Word, excerpt, numbers, plain};
use crate::solver::LARGEST_HEAP;

pub const OPENING: [char; 3] = ['(', '[', '{'];
pub const CLOSING: [char; 3] = [')', ']', '}'];
/// The most words in an entry of the lexicon.
const LONGEST_ENTRY: usize = 4;

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub role: Role,
    pub text: &'a str,
    /// Where that begins in the paste.
    pub start: usize,
    pub before: &'a str,
    pub after: &'a str,
    pub is_bracketed: bool,
    /// A list in brackets is one line, however it is wrapped.
    pub starts_line: bool,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    /// Its value, if it is a number in plain digits.
    pub fn digits(&self) -> Option<u64> {
        numbers::digits(self.text).filter(|_| self.role.is_number())
    }

    pub fn is_letter(&self) -> bool {
        self.text.chars().count() == 1 && self.text.starts_with(char::is_alphabetic)
    }

    pub fn has_colon(&self) -> bool {
        self.after.trim_start_matches(is_space).starts_with([':', '='])
    }

    /// Whether nothing but spaces parts it from the token before.
    pub fn follows_space(&self) -> bool {
        !self.before.is_empty() && self.before.chars().all(is_space)
    }

    /// Its value as a number, or why it has none.
    pub fn value(&self) -> Result<u64, ReadError> {
        let sign = self.before.strip_suffix(numbers::is_dash);
        if sign.is_some_and(|rest| !rest.is_empty() || self.start == self.before.len()) {
            let dash = &self.before[sign.unwrap_or_default().len()..];
            return Err(ReadError::Negative(excerpt(&format!("{dash}{}", self.text))));
        }
        let is_sign = |gap: &str| gap.trim_matches(is_space).starts_with(['+', '-', '−']);
        match numbers::list(self.text, LARGEST_HEAP)?[..] {
            // As in `10^18 - 1`.
            [_] if self.text.contains(['^', 'e', 'E']) && is_sign(self.after) => {
                Err(ReadError::NotDigits(excerpt(&format!("{}{}…", self.text, self.after))))
            }
            [_] if self.after.starts_with('!') => {
                Err(ReadError::NotDigits(excerpt(&format!("{}!", self.text))))
            }
            [value] => Ok(value),
            _ => Err(ReadError::NotDigits(excerpt(self.text))),
        }
    }
}

pub fn lines<'a>(tokens: &'a [Token<'a>]) -> impl Iterator<Item = &'a [Token<'a>]> {
    tokens.chunk_by(|_, next| !next.starts_line)
}

/// The token before, if it is in the same line.
pub fn previous<'a>(tokens: &[Token<'a>], at: usize) -> Option<Token<'a>> {
    Some(tokens[at.checked_sub(1)?]).filter(|_| !tokens[at].starts_line)
}

pub fn next<'a>(tokens: &[Token<'a>], at: usize) -> Option<Token<'a>> {
    tokens.get(at + 1).copied().filter(|it| !it.starts_line)
}

pub fn is_space(c: char) -> bool {
    c.is_whitespace() && c != '\n' && c != '\t'
}

fn is_gap(c: char) -> bool {
    (numbers::is_separator(c) && !"<>".contains(c))
        || numbers::is_dash(c)
        || ":=.?!+&$\\".contains(c)
}

/// `text` with one kind of digit, line end and bullet, and without the marks of LaTeX and Markdown.
pub fn tidy(text: &str) -> String {
    let mut text = plain(text).replace("\\\\", "\n").replace('\r', "\n").replace("\\,", "\u{a0}");
    for mark in ["\\qquad", "\\quad", "\\left", "\\right", "\u{feff}"] {
        text = text.replace(mark, " ");
    }
    // Between digits this is a power, and elsewhere bold type.
    let pieces: Vec<_> = text.split("**").collect();
    let is_power = |pair: &[&str]| {
        pair[0].ends_with(char::is_numeric) && pair[1].starts_with(char::is_numeric)
    };
    let rest = pieces.windows(2).flat_map(|pair| [if is_power(pair) { "^" } else { " " }, pair[1]]);
    let text: String = [pieces[0]].into_iter().chain(rest).collect();
    let line = |line: &str| match line.trim().split_once(char::is_whitespace) {
        Some(("•" | "◦" | "·" | "▪" | "*" | "-" | "–" | "\\item", item)) => {
            format!("• {item}\n")
        }
        // A rule across a table, or an empty row.
        _ if line.chars().all(|c| is_gap(c) && c != '?' && !"()[]{}".contains(c)) => String::new(),
        _ => format!("{line}\n"),
    };
    text.replace("...", "…").replace("..", "…").lines().map(line).collect()
}

/// `text` has been through [`tidy`].
pub fn read<'a>(text: &'a str, lexicon: &Lexicon) -> Vec<Token<'a>> {
    let (mut tokens, mut at, mut depth) = (Vec::<Token>::new(), 0, 0usize);
    let mut next = next_start(text, 0);
    while let Some(start) = next {
        let (before, rest) = (&text[at..start], &text[start..]);
        let (length, role) = match rest.starts_with(|c: char| c.is_numeric() || c == '.') {
            true => number(rest, lexicon),
            false => word(rest, lexicon),
        };
        at = start + length;
        next = next_start(text, at);
        let mut starts_line = tokens.is_empty();
        for c in before.chars() {
            depth = (depth + usize::from(OPENING.contains(&c)))
                .saturating_sub(CLOSING.contains(&c).into());
            starts_line |= c == '\n' && depth == 0;
        }
        let mut token = Token {
            role,
            text: &rest[..length],
            start,
            before,
            after: &text[at..next.unwrap_or(text.len())],
            is_bracketed: depth > 0,
            starts_line,
        };
        if role == Role::Unreadable {
            token.role = token.value().map_or(role, Role::Number);
        }
        tokens.push(token);
    }
    tokens
}

/// A point that begins a number, as in `.5`, is no gap. Nor is a `?` that stands for one.
fn next_start(text: &str, from: usize) -> Option<usize> {
    let starts = |&(at, c): &(usize, char)| match c {
        '.' => at > 0 && text[from + at + 1..].starts_with(char::is_numeric),
        '?' => text[..from + at]
            .trim_end_matches(is_space)
            .chars()
            .next_back()
            .is_none_or(|c| "\n\t,;:=".contains(c)),
        _ => !is_gap(c),
    };
    let is_first =
        from == 0 && text.strip_prefix('.').is_some_and(|it| it.starts_with(char::is_numeric));
    text[from..].char_indices().find(|it| is_first || starts(it)).map(|it| from + it.0)
}

/// The length of what is written as one number, such as `7`, `1.4E+01` or `3k`.
/// A date is a word, and so is `3rd`.
fn number(text: &str, lexicon: &Lexicon) -> (usize, Role) {
    let form: String =
        text.chars().take(11).map(|c| if c.is_ascii_digit() { '0' } else { c }).collect();
    let is_date = |date: &&str| form.strip_prefix(date).is_some_and(|rest| rest != "0");
    if let Some(date) = ["0000-00-00", "00/00/0000", "00.00.0000"].into_iter().find(is_date) {
        return (date.len(), Role::Unknown);
    }
    let mut is_power = false;
    let ends = |&(at, c): &(usize, char)| {
        let joins = ".^/'’_".contains(c) || (is_power && "+-".contains(c));
        is_power |= "^eE".contains(c);
        !(c.is_alphanumeric()
            || c == '°'
            || (joins && text[at + c.len_utf8()..].starts_with(char::is_numeric)))
    };
    let length = text.char_indices().find(ends).map_or(text.len(), |it| it.0);
    let ending = text[..length].trim_start_matches(|c: char| c.is_ascii_digit());
    (
        length,
        if !ending.is_empty() && lexicon.vocabulary.means(ending, &Word::OrdinalEnding) {
            Role::Unknown
        } else {
            Role::Unreadable
        },
    )
}

/// The length and role of the longest entry that `text` begins with, or else of its first word or sign.
fn word(text: &str, lexicon: &Lexicon) -> (usize, Role) {
    let is_letter = |c: char| c.is_alphabetic() || ('\u{300}'..='\u{36f}').contains(&c) || c == '°';
    let end_of_word =
        |from: usize| text[from..].find(|c| !is_letter(c)).map_or(text.len(), |it| from + it);
    let next_end = |&end: &usize| {
        let rest = text[end..].strip_prefix(|c| is_space(c) || "'’-".contains(c))?;
        rest.starts_with(is_letter).then(|| end_of_word(text.len() - rest.len()))
    };
    match text.chars().next().unwrap_or_default() {
        '•' => return ('•'.len_utf8(), Role::Bullet),
        '…' => return ('…'.len_utf8(), Role::To),
        // A spreadsheet's `#REF!` stands where a number should.
        '#' if end_of_word(1) > 1 => return (end_of_word(1), Role::Rule),
        sign @ ('#' | '№') => return (sign.len_utf8(), Role::Index),
        sign if !is_letter(sign) => return (sign.len_utf8(), Role::Rule),
        _ => {}
    }
    let ends: Vec<_> =
        std::iter::successors(Some(end_of_word(0)), next_end).take(LONGEST_ENTRY).collect();
    let known = ends.iter().rev().find_map(|&end| Some((end, lexicon.role(&text[..end])?)));
    known.unwrap_or_else(|| {
        (ends[0], lexicon.role_by_stem(&text[..ends[0]]).unwrap_or(Role::Unknown))
    })
}

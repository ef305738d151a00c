//! Reads lines such as `a -> b, c`. What has two readings is refused, with the way to write each.

use crate::notation::numbers::digits;
use crate::notation::{Word, excerpt};
use crate::solver::Lexicon;
use crate::solver::read::Role;
use crate::text::{Message, msg};
use std::collections::HashSet;

/// Each stands before any that is a part of it.
const ARROWS: [&str; 9] = ["-->", "->", "–>", "—>", "=>", "→", "⟶", "⇒", "➔"];
const LONGEST_NAME: usize = 20;
const QUOTES: &str = "\"“”„«»`";

/// The moves from one position.
pub struct Statement<'a> {
    pub from: &'a str,
    pub to: Vec<&'a str>,
}

/// The statements, and a note of any title.
pub fn read<'a>(
    text: &'a str,
    lexicon: &Lexicon,
) -> Result<(Vec<Statement<'a>>, Message), Message> {
    // Where there is no arrow at all, a colon is one.
    let mut arrows: Vec<&str> = ARROWS.into_iter().filter(|arrow| text.contains(arrow)).collect();
    arrows.extend(arrows.is_empty().then_some(":"));
    let mut lines: Vec<_> =
        lines(text).map(|(number, line)| (number, split(line, &arrows), line)).collect();
    let mut notes = Message::default();
    if let [(_, first, line), others @ ..] = &lines[..]
        && first.len() == 1
        && !others.is_empty()
        && is_title(line, others.iter().map(|it| it.2), lexicon)
    {
        notes = msg!(SkippedHeading { text: excerpt(line) });
        lines.remove(0);
    }
    let sources =
        lines.iter().flat_map(|it| it.1.iter().rev().skip(1)).map(|it| bare(it)).collect();
    let reader = Reader { lexicon, sources };
    let mut statements = Vec::new();
    for (number, parts, line) in lines {
        let read = match parts.len() {
            1 => Err(msg!(GraphNoArrow { text: excerpt(line) })),
            _ => parts.windows(2).map(|pair| reader.statement(pair[0], pair[1])).collect(),
        };
        let read: Vec<_> = read.map_err(|fault| msg!(GraphLineFault { number, fault }))?;
        statements.extend(read);
    }
    Ok((statements, notes))
}

/// Each line that has a name in it, with its number. A semicolon ends one, and after a comma it goes on.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let (mut last, mut number) = (' ', 1);
    let ends_line = move |c: char| {
        let ends = c == ';' || ((c == '\n' || c == '\r') && last != ',');
        last = if c.is_whitespace() && !ends { last } else { c };
        ends
    };
    let numbered = text.split_inclusive(ends_line).map(move |line| {
        let own = number;
        number += line.matches('\n').count();
        (own, line.trim_matches(|c: char| c.is_whitespace() || ";\u{feff}".contains(c)))
    });
    numbered.filter(|it| it.1.contains(char::is_alphanumeric))
}

/// What stands between the arrows: `a -> b -> c` is two moves.
fn split<'a>(line: &'a str, arrows: &[&str]) -> Vec<&'a str> {
    arrows
        .iter()
        .fold(vec![line], |parts, arrow| parts.iter().flat_map(|it| it.split(arrow)).collect())
}

/// Whatever in `text` could be a name.
fn name_like(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// A line that names the rules is none. Nor is one that may be mistyped moves: it has only short
/// words, or begins with a name from the `others`.
fn is_title<'a>(line: &str, others: impl Iterator<Item = &'a str>, lexicon: &Lexicon) -> bool {
    let first = name_like(line).next();
    let words: Vec<_> =
        line.split(|c: char| !c.is_alphabetic()).filter(|it| !it.is_empty()).collect();
    let states_a_rule = |word: &&str| match lexicon.role(word).or(lexicon.role_by_stem(word)) {
        Some(Role::RulesName(_)) => true,
        Some(Role::Rule) => !lexicon.names_amounts(word),
        _ => false,
    };
    words.iter().any(|word| word.chars().count() > 3)
        && !words.iter().any(states_a_rule)
        && !others.flat_map(name_like).any(|name| Some(name) == first)
}

struct Reader<'a> {
    lexicon: &'a Lexicon,
    /// The names that stand before an arrow, which are surely positions.
    sources: HashSet<&'a str>,
}

impl Reader<'_> {
    fn statement<'a>(&self, from: &'a str, to: &'a str) -> Result<Statement<'a>, Message> {
        Ok(Statement { from: name(bare(from))?, to: self.options(to)? })
    }

    fn options<'a>(&self, list: &'a str) -> Result<Vec<&'a str>, Message> {
        let list = unwrapped(list);
        if !self.sources.contains(bare(list)) {
            if matches!(list, "∅" | "Ø" | "ø" | "-" | "–" | "—") || self.lexicon.means_no_move(list)
            {
                return Ok(Vec::new());
            } else if self.lexicon.may_mean_no_move(list) {
                return Err(msg!(GraphUnclearEnd { name: excerpt(list) }));
            }
        }
        let mut names = Vec::new();
        for item in list.split([',', '\t', '|']) {
            names.extend(self.words(item, item.len() == list.len())?.into_iter().map(name));
        }
        let is_none = |name: &str| !self.sources.contains(name) && self.lexicon.means_no_move(name);
        let checked = |name| match name {
            Ok(name) if is_none(name) => Err(msg!(GraphUnclearEnd { name: excerpt(name) })),
            other => other,
        };
        names.into_iter().map(checked).collect()
    }

    /// Those between two commas, without any "and" or "or".
    fn words<'a>(&self, item: &'a str, is_whole_list: bool) -> Result<Vec<&'a str>, Message> {
        let words: Vec<_> = item.split_whitespace().map(bare).collect();
        let is_link = |word: &&str| {
            words.len() > 1
                && !self.sources.contains(word)
                && [Word::And, Word::Or].iter().any(|it| self.lexicon.vocabulary.means(word, it))
        };
        // Spanish "b y c" is two positions or three.
        let is_unclear = words.iter().any(|word| is_link(word) && word.chars().count() == 1);
        // Spaces separate names only where nothing else does, and never those of "dead end" or "0 to 3".
        let is_apart = |word: &&str| {
            let letters = word.chars().filter(|c| c.is_alphabetic()).count();
            let is_range = words.len() == 3 && digits(words[0]).and(digits(words[2])).is_some();
            let is_short = letters == 0 || (letters == 1 && !is_range);
            is_whole_list && (is_short || self.sources.contains(word))
        };
        if is_unclear || words.split(is_link).any(|run| run.len() > 1 && !run.iter().all(is_apart))
        {
            return Err(msg!(GraphUseCommas { text: excerpt(item.trim()) }));
        }
        Ok(words.iter().copied().filter(|word| !is_link(word)).collect())
    }
}

/// Without its full stop, or the brackets around it.
fn unwrapped(list: &str) -> &str {
    let list = list.trim().trim_end_matches(['.', ',']);
    let inside = |(open, close): (char, char)| list.strip_prefix(open)?.strip_suffix(close);
    [('(', ')'), ('{', '}'), ('[', ']')].into_iter().find_map(inside).unwrap_or(list).trim()
}

/// Without a bullet or quotation marks.
fn bare(text: &str) -> &str {
    let text = text.trim();
    let text = text.strip_prefix(['-', '*', '•']).filter(|it| it.starts_with(' ')).unwrap_or(text);
    let text = text.trim_matches(|c: char| c.is_whitespace() || QUOTES.contains(c));
    text.strip_prefix('\'').and_then(|it| it.strip_suffix('\'')).unwrap_or(text)
}

fn name(text: &str) -> Result<&str, Message> {
    let is_name = text.starts_with(char::is_alphanumeric)
        && text.chars().all(|c| c.is_alphanumeric() || "_'".contains(c))
        && text.chars().count() <= LONGEST_NAME;
    if is_name {
        Ok(text)
    } else {
        Err(msg!(GraphBadName { text: excerpt(text), most: LONGEST_NAME }))
    }
}

/// The words of a list of tokens.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_break = |c: char| c.is_whitespace() || ",;+".contains(c);
    unwrapped(text).split(is_break).map(bare).filter(|word| !word.is_empty())
}

//! Finds the keywords in a rule, and puts them into another language.

use super::keywords::{ENGLISH, Keyword};
use super::{Vocabulary, Word, spelling};

/// In one keyword.
const MOST_WORDS: usize = 5;
/// In bytes. No rule that can be read is as long.
const LONGEST_RESPELT: usize = 8000;

/// The length in bytes of the word or the digits that `text` begins with, which may be 0.
pub fn word_length(text: &str) -> usize {
    let is_number = text.starts_with(|c: char| c.is_ascii_digit());
    let belongs = |(at, c): (usize, char)| match is_number {
        true => c.is_ascii_digit(),
        false => c.is_alphabetic() || (at > 0 && "'’\u{300}\u{301}\u{308}".contains(c)),
    };
    text.char_indices().find(|&it| !belongs(it)).map_or(text.len(), |it| it.0)
}

/// The longest keyword that `text` begins with, and its length in bytes.
pub fn leading(text: &str, vocabulary: &Vocabulary) -> Option<(Keyword, usize)> {
    let next_end = |&end: &usize| {
        let start = text.len() - text[end..].trim_start().len();
        Some(start + word_length(&text[start..])).filter(|&next| next > start)
    };
    // French "n'est" is a keyword, and "n est" begins with the heap.
    let first = Some(word_length(text)).filter(|&end| !matches!(&text[..end], "" | "n" | "N"));
    let keyword = |end: usize| {
        let english = || ENGLISH.iter().find(|it| it.1 == spelling(&text[..end])).map(|it| it.0);
        Some((vocabulary.keyword(&text[..end]).or_else(english)?, end))
    };
    std::iter::successors(first, next_end).take(MOST_WORDS).filter_map(keyword).last()
}

pub fn in_english(rule: &str, vocabulary: &Vocabulary) -> String {
    let english = |keyword| ENGLISH.iter().find(|it| it.0 == keyword).map_or("", |it| it.1);
    respelt(rule, vocabulary, english)
}

pub fn in_own_words(rule: &str, vocabulary: &Vocabulary) -> String {
    respelt(rule, vocabulary, |keyword| vocabulary.usual(&Word::Keyword(keyword)))
}

fn respelt<'a>(rule: &str, vocabulary: &Vocabulary, spell: impl Fn(Keyword) -> &'a str) -> String {
    let (mut new, mut rest) = (String::new(), rule);
    while let Some(first) = rest.chars().next().filter(|_| rule.len() <= LONGEST_RESPELT) {
        let keyword = leading(rest, vocabulary);
        let length = keyword.map_or(word_length(rest).max(first.len_utf8()), |it| it.1);
        new += keyword.map_or(&rest[..length], |it| spell(it.0));
        rest = &rest[length..];
    }
    new + rest
}

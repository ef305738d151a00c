//! A typed move as the meanings of its words. No word or sign is skipped.

use super::{ReadError, Vocabulary, Word, excerpt, numbers, plain};
use crate::text::{Message, msg};

/// An entry of the vocabulary is looked for in this many runs after its first: three more words.
const LONGEST_ENTRY: usize = 6;

/// `h2t3` is four words, and French `des deux` is one.
pub fn read(text: &str, vocabulary: &Vocabulary) -> Result<Vec<Word>, Message> {
    let text = plain(text);
    for word in text.split(numbers::is_separator).filter(|it| it.contains(char::is_numeric)) {
        if let Err(error @ (ReadError::Negative(_) | ReadError::Fraction(_))) =
            numbers::list(word, u64::MAX)
        {
            return Err(error.message());
        }
    }
    let text = text.trim();
    let runs = runs(text.strip_suffix('.').unwrap_or(text));
    let is_all_digits =
        runs.iter().all(|it| it.starts_with(is_gap) || numbers::digits(it).is_some());
    // The places of the words that may be articles.
    let (mut rest, mut words, mut articles) = (&runs[..], Vec::new(), Vec::new());
    while let [run, after @ ..] = rest {
        let refusal = || msg!(NotPartOfAMove { text: excerpt(run.trim()) });
        rest = after;
        if let Some(number) = numbers::digits(run) {
            let ending = ordinal_ending(after, vocabulary);
            words.push(if ending > 0 { Word::Ordinal(number) } else { Word::Number(number) });
            rest = &after[ending..];
        } else if run.starts_with(is_gap) {
            if !parts_words(run, &words, is_all_digits) || words.is_empty() || after.is_empty() {
                return Err(refusal());
            }
        } else {
            let known = |more: usize| {
                Some((vocabulary.word(&(run.clone() + &after.get(..more)?.concat()))?, more))
            };
            let (word, more) =
                (0..=LONGEST_ENTRY).rev().step_by(2).find_map(known).ok_or_else(refusal)?;
            if vocabulary.means(run, &Word::Article) {
                articles.push(words.len());
            }
            words.push(word);
            rest = &after[more..];
        }
    }
    for at in articles {
        if stands_as_article(&words[..at], &words[at + 1..]) {
            words[at] = Word::Article;
        }
    }
    Ok(without_courtesies(words))
}

/// Whether `gap` only parts the `words` so far from the next.
fn parts_words(gap: &str, words: &[Word], is_all_digits: bool) -> bool {
    match gap.trim() {
        "" | "," | ":" => true,
        "'" | "’" => matches!(words, [.., Word::Opening | Word::The | Word::From]),
        "." if words.last() == Some(&Word::Numbered) => true,
        // Among words these could be a minus or an ordinal.
        "-" | "." => is_all_digits,
        _ => false,
    }
}

/// French "un" is not the number 1 in "un tas", which is any heap, or in "retourner un 4".
fn stands_as_article(before: &[Word], after: &[Word]) -> bool {
    use Word::*;
    matches!((before, after), (_, [Heap, ..]) | ([.., Flip | Take | And], [Number(_), ..]))
}

/// "I" and "please" may stand around a move. So may the rest of a verb, as in "take 3 away".
fn without_courtesies(mut words: Vec<Word>) -> Vec<Word> {
    use Word::*;
    let opening = words.iter().take_while(|word| matches!(word, Opening | Please)).count();
    words.drain(..opening);
    words.pop_if(|word| *word == Please);
    let has_verb = matches!(words[..], [Take | Flip | Add | Say, ..]);
    words.pop_if(|word| *word == Particle && has_verb);
    // German may put its verb last.
    if !has_verb && matches!(words[..], [_, _, .., Take | Flip | Add]) {
        words.rotate_right(1);
    }
    words
}

fn is_gap(c: char) -> bool {
    !c.is_alphanumeric() && !"#№°+".contains(c)
}

/// `text` in runs of digits, of letters, and of what stands between them.
fn runs(text: &str) -> Vec<String> {
    let kind = |&c: &char| (c.is_ascii_digit(), is_gap(c), "#№+".contains(c));
    let chars: Vec<char> = text.chars().collect();
    chars.chunk_by(|a, b| kind(a) == kind(b)).map(String::from_iter).collect()
}

/// How many of the runs after some digits make them an ordinal: `2nd`, `2-ї`, or `2. Haufen`.
fn ordinal_ending(runs: &[String], vocabulary: &Vocabulary) -> usize {
    let is_ending = |run: &str| vocabulary.means(run, &Word::OrdinalEnding);
    match runs {
        [ending, ..] if !ending.starts_with(is_gap) => usize::from(is_ending(ending)),
        [mark, ending, ..] if (mark == "-" || mark == ".") && is_ending(ending) => 2,
        [stop, word, ..] => usize::from(is_ending(stop) && word.starts_with(char::is_alphabetic)),
        _ => 0,
    }
}

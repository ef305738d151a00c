//! The words that people may type, in the page's language.

use super::keywords::{self, Keyword};
use super::{ReadError, coins, numbers, plain, query};
use crate::text::{Catalogue, msg};

/// What a typed word means.
#[derive(Clone, Debug, PartialEq)]
pub enum Word {
    Number(u64),
    /// "second".
    Ordinal(u64),
    /// The "nd" of "2nd".
    OrdinalEnding,
    /// "a", as in "a stone".
    Article,
    All,
    Both,
    And,
    Or,
    /// As in "1 to 10".
    To,
    From,
    Heap,
    Take,
    Add,
    /// As in "say 12", which names the total and not the amount.
    Say,
    Flip,
    Stones,
    Coins,
    Heads,
    Tails,
    /// A letter in a row of coins: `true` for heads.
    Letter(bool),
    /// As in "heap number 2".
    Numbered,
    The,
    /// As in "I take 3".
    Opening,
    Please,
    /// The rest of a verb, as in "take 3 away".
    Particle,
    /// One of several positions in Solve.
    Case,
    Endless(EndlessSet),
    /// A word of one's own rule in Solve.
    Keyword(Keyword),
    /// The whole of the text, and no move.
    Command(TypedCommand),
    /// A drill's answer: whether the player to move wins.
    Answer(bool),
}

/// What may be typed in place of a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TypedCommand {
    ReadPosition,
    RepeatMove,
    Undo,
    Redo,
    Hint,
    Explain,
    ListKeys,
}

/// Amounts that Solve knows by name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EndlessSet {
    Squares,
    Primes,
    Powers,
}

#[derive(Clone)]
pub struct Vocabulary(Vec<(String, Word)>);

impl Vocabulary {
    pub fn new(catalogue: &Catalogue) -> Self {
        let mut words = Vec::new();
        let mut add = |list: &str, mark: char, word: Word| {
            let spellings = list.split(mark).map(spelling).filter(|it| !it.is_empty());
            words.extend(spellings.map(|spelling| (spelling, word.clone())));
        };
        for (forms, number) in msg!(WordsNumbers).text(catalogue).split(',').zip(0..) {
            add(forms, '/', Word::Number(number));
        }
        for (forms, tens) in msg!(WordsTens).text(catalogue).split(',').zip(3..) {
            add(forms, '/', Word::Number(10 * tens));
        }
        for (forms, number) in msg!(WordsOrdinals).text(catalogue).split(',').zip(1..) {
            add(forms, '/', Word::Ordinal(number));
        }
        for (list, word) in [
            (msg!(WordsOrdinalEndings), Word::OrdinalEnding),
            (msg!(WordsArticle), Word::Article),
            (msg!(WordsAll), Word::All),
            (msg!(WordsBoth), Word::Both),
            (msg!(WordsAnd), Word::And),
            (msg!(WordsOr), Word::Or),
            (msg!(WordsTo), Word::To),
            (msg!(WordsFrom), Word::From),
            (msg!(WordsHeap), Word::Heap),
            (msg!(WordsTake), Word::Take),
            (msg!(WordsAdd), Word::Add),
            (msg!(WordsSay), Word::Say),
            (msg!(WordsFlip), Word::Flip),
            (msg!(WordsStones), Word::Stones),
            (msg!(WordsCoins), Word::Coins),
            (msg!(WordsHeads), Word::Heads),
            (msg!(WordsTails), Word::Tails),
            (coins::letters([true]), Word::Letter(true)),
            (coins::letters([false]), Word::Letter(false)),
            (msg!(WordsHeadLetters), Word::Letter(true)),
            (msg!(WordsTailLetters), Word::Letter(false)),
            (msg!(WordsNumbered), Word::Numbered),
            (msg!(WordsThe), Word::The),
            (msg!(WordsOpening), Word::Opening),
            (msg!(WordsPlease), Word::Please),
            (msg!(WordsParticle), Word::Particle),
            (msg!(WordsCase), Word::Case),
            (msg!(WordsSquares), Word::Endless(EndlessSet::Squares)),
            (msg!(WordsPrimes), Word::Endless(EndlessSet::Primes)),
            (msg!(WordsPowers), Word::Endless(EndlessSet::Powers)),
            (msg!(WordsPosition), Word::Command(TypedCommand::ReadPosition)),
            (msg!(WordsLast), Word::Command(TypedCommand::RepeatMove)),
            (msg!(WordsUndo), Word::Command(TypedCommand::Undo)),
            (msg!(WordsRedo), Word::Command(TypedCommand::Redo)),
            (msg!(WordsHint), Word::Command(TypedCommand::Hint)),
            (msg!(WordsExplain), Word::Command(TypedCommand::Explain)),
            (msg!(WordsGoFirst), Word::Answer(true)),
            (msg!(WordsGoSecond), Word::Answer(false)),
            (msg!(WordsKeys), Word::Command(TypedCommand::ListKeys)),
        ] {
            add(&list.text(catalogue), ',', word);
        }
        for (keyword, english) in keywords::ENGLISH {
            add(&keywords::spellings(english).text(catalogue), ',', Word::Keyword(keyword));
        }
        Self(words)
    }

    fn meanings(&self, text: &str) -> impl Iterator<Item = &Word> {
        let text = spelling(text);
        self.0.iter().filter(move |entry| entry.0 == text).map(|entry| &entry.1)
    }

    /// Whether `word` is among the meanings of `text`.
    pub fn means(&self, text: &str, word: &Word) -> bool {
        self.meanings(text).any(|meaning| meaning == word)
    }

    /// Each spelling with a meaning that it has.
    pub fn entries(&self) -> impl Iterator<Item = (&str, &Word)> {
        self.0.iter().map(|entry| (entry.0.as_str(), &entry.1))
    }

    /// What a word, or a few that belong together, means within a move.
    pub fn word(&self, text: &str) -> Option<Word> {
        use Word::*;
        self.meanings(text)
            .find(|word| {
                !matches!(
                    word,
                    OrdinalEnding
                        | Letter(_)
                        | Command(_)
                        | Answer(_)
                        | Case
                        | Endless(_)
                        | Keyword(_)
                )
            })
            .cloned()
    }

    /// The usual way to type `word`.
    pub fn usual(&self, word: &Word) -> &str {
        self.0.iter().find(|entry| entry.1 == *word).map_or("", |entry| &entry.0)
    }

    /// Whether a letter stands for heads, if it stands for a face.
    pub fn face(&self, letter: char) -> Option<bool> {
        let is = |is_head| self.means(&letter.to_string(), &Word::Letter(is_head));
        [true, false].into_iter().find(|&is_head| is(is_head)).or(match letter {
            'H' | 'h' => Some(true),
            'T' | 't' => Some(false),
            _ => None,
        })
    }

    /// What the whole of `text` asks for, if that is not a move.
    pub fn command(&self, text: &str) -> Option<TypedCommand> {
        let trimmed = query::trim(text);
        let text = if trimmed.is_empty() { text.trim() } else { trimmed };
        self.meanings(text).find_map(|word| match word {
            Word::Command(command) => Some(*command),
            _ => None,
        })
    }

    pub fn answer(&self, text: &str) -> Option<bool> {
        self.meanings(query::trim(text)).find_map(|word| match word {
            Word::Answer(won) => Some(*won),
            _ => None,
        })
    }

    pub fn keyword(&self, text: &str) -> Option<Keyword> {
        self.meanings(text).find_map(|word| match word {
            Word::Keyword(keyword) => Some(*keyword),
            _ => None,
        })
    }

    /// A list of numbers as the readers of notation know it.
    pub fn as_list(&self, text: &str) -> String {
        respelt(text, |word| self.means(word, &Word::And).then(|| "and".to_owned()))
    }

    /// One number up to `most`, in digits or in words.
    pub fn number(&self, text: &str, most: u64) -> Result<u64, ReadError> {
        let in_digits =
            |word: &Word| if let Word::Number(it) = word { Some(it.to_string()) } else { None };
        numbers::single(&respelt(text, |word| self.meanings(word).find_map(in_digits)), most)
    }

    /// The same for amounts, such as "from 1 to 10".
    pub fn as_amounts(&self, text: &str) -> String {
        let notation = [(Word::And, "and"), (Word::Or, "or"), (Word::To, "to"), (Word::From, "")];
        respelt(text, |word| {
            notation.iter().find(|it| self.means(word, &it.0)).map(|it| it.1.to_owned())
        })
    }

    /// The same for a row of coins, in words or in letters.
    pub fn as_coins(&self, text: &str) -> String {
        let letter = |is_head| if is_head { 'H' } else { 'T' };
        respelt(text, |word| match word {
            _ if self.means(word, &Word::Heads) => Some(letter(true).into()),
            _ if self.means(word, &Word::Tails) => Some(letter(false).into()),
            _ => word.chars().map(|c| self.face(c).map(letter)).collect(),
        })
    }
}

/// What words are compared by: neither capitals nor apostrophes and hyphens matter.
pub fn spelling(text: &str) -> String {
    let text = plain(text).to_lowercase().replace('\u{300}', "");
    let words = text.split(|c: char| c.is_whitespace() || "'’ʼ-".contains(c));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// `text` with plain digits, and with each word that `respell` knows replaced.
fn respelt(text: &str, respell: impl Fn(&str) -> Option<String>) -> String {
    let is_break = |c| numbers::is_separator(c) || numbers::is_dash(c);
    let mut new = String::new();
    for piece in plain(text).split_inclusive(is_break) {
        let word = piece.trim_end_matches(is_break);
        let known = word.starts_with(char::is_alphabetic).then(|| respell(word));
        new += known.flatten().as_deref().unwrap_or(word);
        new += &piece[word.len()..];
    }
    new
}

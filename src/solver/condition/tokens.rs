//! The numbers, signs and words of a rule, each with its place in the text.

use super::claim::{Comparison, Property};
use super::fraction::Operator;
use crate::notation::keywords::Keyword;
use crate::notation::{ReadError, Vocabulary, excerpt, excerpt_of, numbers, rule_words};
use crate::solver::wire::LARGEST_HEAP;
use crate::text::{Message, msg};
use std::ops::Range;

/// Words and not letters are counted, so that a rule's link opens in every language.
const MOST_TOKENS: usize = 200;
const DEEPEST: usize = 20;
/// The characters that are shown on each side of a mistake.
const CONTEXT: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token {
    Amount,
    Heap,
    Number(i64),
    Sign(Operator),
    /// What is not written between the 2 and the k of `2k`.
    Beside,
    Compare(Comparison),
    /// `≡`
    Congruent,
    /// `!`, which programmers apply to the next thing alone.
    Bang,
    Open,
    Close,
    Property(Property),
    Word(Keyword),
}

/// Each stands before any that it begins with.
const SIGNS: &[(&[&str], Token)] = &[
    (&["<=", "≤", "⩽"], Token::Compare(Comparison::AtMost)),
    (&[">=", "≥", "⩾"], Token::Compare(Comparison::AtLeast)),
    (&["!==", "!=", "<>", "≠"], Token::Compare(Comparison::Unequal)),
    (&["===", "==", "="], Token::Compare(Comparison::Equal)),
    (&["<"], Token::Compare(Comparison::Less)),
    (&[">"], Token::Compare(Comparison::Greater)),
    (&["≡"], Token::Congruent),
    (&["&&", "&", "∧"], Token::Word(Keyword::And)),
    (&["||", "∨"], Token::Word(Keyword::Or)),
    (&["|", "∣"], Token::Word(Keyword::Divides)),
    (&["∤"], Token::Word(Keyword::DoesNotDivide)),
    (&["!", "¬"], Token::Bang),
    (&["**", "^"], Token::Sign(Operator::Power)),
    (&["*", "×", "·", "⋅"], Token::Sign(Operator::Times)),
    (&["//"], Token::Sign(Operator::Quotient)),
    (&["/", "÷"], Token::Sign(Operator::Over)),
    (&["%"], Token::Sign(Operator::Remainder)),
    (&["+"], Token::Sign(Operator::Plus)),
    (&["-", "−", "–"], Token::Sign(Operator::Minus)),
    (&["("], Token::Open),
    (&[")"], Token::Close),
];

/// A token, and its bytes in the text.
pub type Placed = (Token, Range<usize>);

pub struct Mistake {
    /// Empty where something is missing at the end.
    pub place: Range<usize>,
    pub why: Message,
}

impl Mistake {
    /// The text before it, itself, and the text after it.
    pub fn parts(&self, text: &str) -> [String; 3] {
        let (before, after) = (&text[..self.place.start], &text[self.place.end..]);
        let cut = before.char_indices().nth_back(CONTEXT).map(|it| format!("…{}", &before[it.0..]));
        let short = |text: &str| excerpt_of(text, CONTEXT);
        [cut.unwrap_or(before.to_owned()), short(&text[self.place.clone()]), short(after)]
    }

    pub fn message(&self, text: &str) -> Message {
        let [before, text, _] = self.parts(text).map(|part| part.trim().to_owned());
        let place = match (before.is_empty(), text.is_empty()) {
            (_, true) => Message::default(),
            (true, false) => msg!(RuleMistakeAtStart { text }),
            (false, false) => msg!(RuleMistake { text, before }),
        };
        place + self.why.clone()
    }
}

pub fn read(text: &str, vocabulary: &Vocabulary) -> Result<Vec<Placed>, Mistake> {
    let (mut tokens, mut count, mut open) = (Vec::<Placed>::new(), 0, Vec::new());
    // A rule that is copied from a sentence may bring its full stop.
    let mut rest = text.trim().trim_end_matches(['.', ';']).trim_end();
    let end = text.len() - text.trim_start().len() + rest.len();
    while !rest.is_empty() {
        let (start, (token, length)) = (end - rest.len(), leading(rest, vocabulary));
        let place = start..start + length;
        let mistake = |why| Mistake { place: place.clone(), why };
        let token = token.map_err(mistake)?;
        count += 1;
        match token {
            _ if count > MOST_TOKENS => {
                return Err(mistake(msg!(RuleTooLong { most: MOST_TOKENS })));
            }
            Token::Open if open.len() == DEEPEST => {
                return Err(mistake(msg!(RuleTooDeep { most: DEEPEST })));
            }
            Token::Open => open.push(place.clone()),
            Token::Close if open.pop().is_none() => return Err(mistake(msg!(RuleNotOpened))),
            _ => {}
        }
        if let [.., (Token::Number(_), number)] = &tokens[..]
            && number.end == start
            && matches!(token, Token::Amount | Token::Heap | Token::Open)
        {
            tokens.push((Token::Beside, place.clone()));
        }
        tokens.push((token, place));
        rest = rest[length..].trim_start();
    }
    let unclosed = open.pop().map(|place| Mistake { place, why: msg!(RuleNotClosed) });
    unclosed.or_else(|| unclear_product(&tokens)).map_or(Ok(tokens), Err)
}

/// The token that `text` begins with, or why there is none, and the bytes that this is about.
fn leading(text: &str, vocabulary: &Vocabulary) -> (Result<Token, Message>, usize) {
    let word = &text[..rule_words::word_length(text)];
    if let Some(number) = numbers::digits(word) {
        if text[word.len()..].starts_with("% ") {
            return (Err(msg!(RuleDecimal)), word.len() + 1);
        }
        let decimals = text[word.len()..].strip_prefix(['.', ',']).unwrap_or_default();
        return match decimals.bytes().take_while(u8::is_ascii_digit).count() {
            0 if number <= LARGEST_HEAP => (Ok(Token::Number(number as i64)), word.len()),
            0 => (Err(ReadError::TooLarge(excerpt(word), LARGEST_HEAP).message()), word.len()),
            places => (Err(msg!(RuleDecimal)), word.len() + 1 + places),
        };
    }
    if let Some((keyword, length)) = rule_words::leading(text, vocabulary) {
        return (Ok(keyword.into()), length);
    }
    let sign = SIGNS.iter().find_map(|(spellings, token)| {
        Some((Ok(*token), spellings.iter().find(|it| text.starts_with(**it))?.len()))
    });
    sign.unwrap_or_else(|| match word {
        // The last two are Cyrillic.
        "k" | "K" | "к" | "К" => (Ok(Token::Amount), word.len()),
        "n" | "N" => (Ok(Token::Heap), word.len()),
        "" => (Err(msg!(RuleUnknownSign)), text.chars().next().map_or(0, char::len_utf8)),
        _ => (Err(msg!(RuleUnknownWord)), word.len()),
    })
}

/// As in `n/2k`, which people read in two ways.
fn unclear_product(tokens: &[Placed]) -> Option<Mistake> {
    use Operator::*;
    let unsigned: Vec<_> = tokens.iter().filter(|it| it.0 != Token::Sign(Minus)).collect();
    unsigned.windows(3).find_map(|run| match run {
        [(Token::Sign(Over | Quotient | Remainder | Power), sign), _, (Token::Beside, next)] => {
            Some(Mistake { place: sign.start..next.end, why: msg!(RuleUnclearProduct) })
        }
        _ => None,
    })
}

impl From<Keyword> for Token {
    fn from(keyword: Keyword) -> Self {
        match keyword {
            Keyword::Even => Self::Property(Property::Even),
            Keyword::Odd => Self::Property(Property::Odd),
            Keyword::Prime => Self::Property(Property::Prime),
            Keyword::Square => Self::Property(Property::Square),
            Keyword::PowerOfTwo => Self::Property(Property::PowerOfTwo),
            word => Self::Word(word),
        }
    }
}

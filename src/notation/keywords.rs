//! The words of a rule such as `k is even and k divides n`. A link has them in English, and the
//! field in the language of the page.

use crate::text::{Message, Value, msg};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Keyword {
    And,
    Or,
    Not,
    Is,
    IsNot,
    Divides,
    DoesNotDivide,
    MultipleOf,
    Even,
    Odd,
    Prime,
    Square,
    PowerOfTwo,
    Mod,
    AtMost,
    AtLeast,
    LessThan,
    GreaterThan,
}

/// As links have them, so these must not change.
pub const ENGLISH: [(Keyword, &str); 18] = [
    (Keyword::And, "and"),
    (Keyword::Or, "or"),
    (Keyword::Not, "not"),
    (Keyword::Is, "is"),
    (Keyword::IsNot, "is not"),
    (Keyword::Divides, "divides"),
    (Keyword::DoesNotDivide, "does not divide"),
    (Keyword::MultipleOf, "a multiple of"),
    (Keyword::Even, "even"),
    (Keyword::Odd, "odd"),
    (Keyword::Prime, "prime"),
    (Keyword::Square, "square"),
    (Keyword::PowerOfTwo, "a power of two"),
    (Keyword::Mod, "mod"),
    (Keyword::AtMost, "at most"),
    (Keyword::AtLeast, "at least"),
    (Keyword::LessThan, "less than"),
    (Keyword::GreaterThan, "greater than"),
];

/// The page's own ways to type the keyword that is `english`, with commas between.
pub fn spellings(english: &str) -> Message {
    msg!(WordsKeyword { word: Value::Key(english.replace(' ', "-").into()) })
}

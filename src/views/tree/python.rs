//! The same search in Python, set to the position on show where it can be.

use super::Counts;
use crate::games::{heap_size, sizes};
use crate::nim_core::{Part, Position, Rules};
use crate::session::Game;
use crate::text::{Message, msg};

/// It searches Nim from 1, 2.
const PROGRAM: &str = include_str!("../../../site/tree.py");
/// Within these it ends at once, and keeps clear of Python's limit on recursion.
const MOST_POSITIONS: u64 = 10_000;
const MOST_STONES: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    pub code: String,
    /// Which position it is for.
    pub caption: Message,
}

impl Listing {
    pub fn new(game: &Game, counts: Option<&Counts>) -> Self {
        let is_small = counts.is_some_and(|counts| counts.different <= MOST_POSITIONS);
        match code(game.position(), game.setup().rules).filter(|_| is_small) {
            Some(code) => {
                Self { code, caption: msg!(PythonOwn { position: sizes(game.position()) }) }
            }
            None => Self { code: PROGRAM.to_owned(), caption: msg!(PythonExample) },
        }
    }
}

/// Nothing unless the position is heaps that all have one rule.
fn code(position: &Position, rules: Rules) -> Option<String> {
    let amounts = |part: &Part| match part {
        Part::Heap(_) => Some("range(1, 32)".to_owned()),
        Part::Subtraction(_, amounts) => Some(format!("{:?}", Vec::from_iter(amounts.iter()))),
        _ => None,
    };
    let (parts, first) = (position.parts(), amounts(&position.parts()[0])?);
    if parts.iter().any(|part| amounts(part).as_ref() != Some(&first)) {
        return None;
    }
    let heaps: Vec<usize> = parts.iter().map(|part| heap_size(part).into()).collect();
    let listed = heaps.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
    let comma = if heaps.len() == 1 { "," } else { "" };
    let code = PROGRAM
        .replace("range(1, 32)", &first)
        .replace(
            "MISERE = False",
            if rules == Rules::Misere { "MISERE = True" } else { "MISERE = False" },
        )
        .replace("((1, 2))", &format!("(({listed}{comma}))"));
    (heaps.iter().sum::<usize>() <= MOST_STONES).then_some(code)
}

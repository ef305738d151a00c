//! Solve's reader by itself, and checks that report every fault at once.

use super::{InEnglish, Locale, numbers};
use nim::nim_core::Rules;
use nim::notation::Choice;
use nim::solver::read::{self, Paste, Terms};
use nim::solver::wire::SolveGame;

pub type Cases = Vec<Vec<u64>>;

/// A fault is given in English.
pub fn paste(code: &str, game: &str, text: &str) -> Result<Paste, String> {
    let terms = Terms { game: SolveGame::read(game).unwrap(), rules: Rules::Normal };
    read::read(text, terms, &Locale::of(code).lexicon).map_err(|fault| fault.message().en())
}

/// `1 2; 3` is two cases.
pub fn cases(text: &str) -> Cases {
    text.split(';').map(numbers).collect()
}

/// What is wrong, unless `text` is answered at once as `expected`.
pub fn unless_sure(code: &str, game: &str, text: &str, expected: &str) -> Option<String> {
    match paste(code, game, text) {
        Ok(paste) if paste.is_sure && paste.readings[0].cases == cases(expected) => None,
        other => Some(format!("{text:?} is not surely {expected}: {}", shown(other))),
    }
}

/// What is wrong, unless `text` is asked about, with `meant` on offer and `unused` named beside it.
pub fn unless_asked(
    code: &str,
    game: &str,
    text: &str,
    meant: &str,
    unused: &str,
) -> Option<String> {
    let is_meant = |it: &read::Reading| it.cases == cases(meant) && it.unused.join("|") == unused;
    match paste(code, game, text) {
        Ok(paste) if !paste.is_sure && paste.readings.iter().any(is_meant) => None,
        other => Some(format!(
            "{text:?} does not ask about {meant} without {unused:?}: {}",
            shown(other)
        )),
    }
}

fn shown(paste: Result<Paste, String>) -> String {
    let readings =
        |it: Paste| it.readings.into_iter().map(|it| (it.cases, it.unused)).collect::<Vec<_>>();
    format!("{:?}", paste.map(readings))
}

#[track_caller]
pub fn assert_none(faults: impl IntoIterator<Item = Option<String>>) {
    let faults: Vec<_> = faults.into_iter().flatten().collect();
    assert!(
        faults.is_empty(),
        "{} faults:\n{}",
        faults.len(),
        faults[..faults.len().min(30)].join("\n")
    );
}

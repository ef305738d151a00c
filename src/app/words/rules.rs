//! The rules of each game.

use super::{number, series};
use crate::app::setup::{Kind, Setup};
use crate::nim_core::{Amounts, Part, Position, Rules};

/// "Last stone wins", where `last` is "stone".
pub fn ending(last: &str, rules: Rules) -> String {
    format!("Last {last} {}", if rules == Rules::Normal { "wins" } else { "loses" })
}

/// What decides the game: the last "stone", or the last "move" where something may be left over.
pub fn last_thing(setup: &Setup) -> &'static str {
    if ends_empty(setup) { "stone" } else { "move" }
}

pub fn ending_of(setup: &Setup) -> String {
    ending(last_thing(setup), setup.rules)
}

pub(super) fn ends_empty(setup: &Setup) -> bool {
    match setup.kind {
        Kind::Nim | Kind::Wythoff => true,
        Kind::Subtraction => setup.take.first() == Some(&1),
        Kind::Turtles | Kind::Mixed => false,
    }
}

/// The rule of the game in play.
pub fn game_rule(kind: Kind, position: &Position) -> String {
    let rule = match position.parts() {
        [Part::Subtraction(_, amounts), others @ ..] if kind != Kind::Mixed => {
            let from = if others.is_empty() { "" } else { " from one heap" };
            return format!("Take {} stones{from}.", allowed(*amounts));
        }
        _ if kind == Kind::Mixed => "Move in any one part, by that part's own rule.",
        [Part::Wythoff(..)] => "Take any number from one heap, or the same number from both.",
        [Part::Turtles(_)] => "Flip a head to tails and, if you like, any one coin to its left.",
        _ => "Take any number from one heap.",
    };
    rule.to_owned()
}

/// A part's rule, short enough to stand beside its row.
pub fn part_rule(part: &Part) -> String {
    let rule = match part {
        Part::Heap(_) => "take any number",
        Part::Subtraction(_, amounts) => return format!("take {}", allowed(*amounts)),
        Part::Wythoff(..) => "take from one, or equally from both",
        Part::Turtles(_) => "flip a head, and maybe one to its left",
    };
    rule.to_owned()
}

/// The rule that a pick in this part has broken.
pub fn objection(part: &Part) -> String {
    let rule = match part {
        Part::Heap(_) => "A move takes from one heap, once.",
        Part::Subtraction(_, amounts) => {
            return format!("You may take only {}.", allowed(*amounts));
        }
        Part::Wythoff(..) => "Take from one heap, or the same number from both.",
        Part::Turtles(_) => "Flip one or two coins, and the one furthest right must show heads.",
    };
    rule.to_owned()
}

/// When a part of this kind reverses the misère verdict.
pub fn reversing_rule(part: &Part) -> &'static str {
    match part {
        Part::Heap(_) | Part::Subtraction(..) => "It reverses when its value is 0 or 1.",
        Part::Wythoff(..) => "It reverses at 0 and 0, 0 and 1, 1 and 2, or 2 and 2.",
        Part::Turtles(_) => "It reverses when coins 2 and 3 match, 4 and 5 match, and so on.",
    }
}

fn allowed(amounts: Amounts) -> String {
    series(&mut amounts.iter().map(number), "or")
}

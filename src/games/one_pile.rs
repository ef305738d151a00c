//! A game of one pile, or a race. It needs no theory: only the numbers to leave, or to reach.

use super::{part_rules, position};
use crate::board::Row;
use crate::nim_core::{Amounts, Part, Position, Rules};
use crate::text::{Join, Message, msg};

/// The lesson that finds those numbers.
pub const LESSON: &str = "one-or-two";

/// The pile or the track, where the position is nothing else.
pub fn of(position: &Position) -> Option<Row> {
    position::rows(position).pop().filter(|row| row.is_alone && row.count().is_some())
}

/// What may be taken from the one pile, where that is limited.
pub fn amounts(position: &Position) -> Option<Amounts> {
    of(position).and_then(|_| part_rules(&position.parts()[0]).amounts())
}

/// The amounts that have a button each: those of one pile, if they are few.
pub fn quick_amounts(position: &Position) -> Vec<u8> {
    const MOST: usize = 10;
    let all = amounts(position).map(|amounts| amounts.iter().collect());
    all.filter(|all: &Vec<u8>| all.len() <= MOST).unwrap_or_default()
}

/// What a move and its answer can always add up to. Only the amounts from 1 up have such a sum.
pub fn round(position: &Position) -> Option<u8> {
    let amounts = amounts(position)?;
    let most = amounts.iter().last()?;
    (amounts.iter().count() == usize::from(most)).then_some(most + 1)
}

/// Each count that `pile` can come to and that is lost for the player to move, nearest first.
pub fn numbers(pile: Part, rules: Rules) -> Vec<u8> {
    let mut reached = pile.options();
    let mut next = 0;
    while let Some(part) = reached.get(next) {
        let new: Vec<_> = part.options().into_iter().filter(|it| !reached.contains(it)).collect();
        reached.extend(new);
        next += 1;
    }
    let is_lost = |part: &&Part| !Position::from(**part).is_won(rules);
    let mut piles: Vec<Row> = reached.iter().filter(is_lost).flat_map(position::rows_of).collect();
    piles.sort_unstable_by_key(|pile| std::cmp::Reverse(pile.size()));
    piles.iter().filter_map(Row::count).collect()
}

/// The nearest of [`numbers`] as a list, which goes at least as far as one move can.
pub fn nearest_numbers(pile: Part, rules: Rules) -> Message {
    const USUAL: usize = 10;
    let mut numbers = numbers(pile, rules);
    let options: Vec<u8> =
        pile.options().iter().flat_map(position::rows_of).filter_map(|row| row.count()).collect();
    let within_reach = numbers.iter().position(|number| options.contains(number));
    numbers.truncate(within_reach.map_or(USUAL, |at| USUAL.max(at + 1)));
    Message::list(Join::Or, numbers)
}

/// "Leave 17, 13, 9, 5 or 1." Nothing where no such number is left.
pub fn advice(position: &Position, rules: Rules) -> Option<Message> {
    let (pile, way) = (position.parts()[0], position::way(position));
    (!numbers(pile, rules).is_empty()).then(|| match position.is_won(rules) {
        true => msg!(NumbersToLeave { way, numbers: nearest_numbers(pile, rules) }),
        false => msg!(NumbersAfterASlip { way, numbers: nearest_numbers(pile, rules) }),
    })
}

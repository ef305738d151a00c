//! The positions to leave, as a list.

use super::{one_pile, position};
use crate::board::{Row, indexes};
use crate::nim_core::{Position, Rules};
use crate::text::{Join, Message, msg};
use std::collections::HashSet;

const MOST_POSITIONS: usize = 5_000;

/// Every position after `start` that is lost for the player to move. The order of heaps is ignored.
/// Nothing where there are too many positions to look through.
pub fn traps(start: &Position, rules: Rules) -> Option<Vec<Message>> {
    if one_pile::of(start).is_some() {
        let numbers = one_pile::numbers(start.parts()[0], rules);
        return Some(numbers.iter().map(Message::verbatim).collect());
    }
    let (mut reached, mut waiting) = (HashSet::new(), vec![start.clone()]);
    while let Some(position) = waiting.pop() {
        let options = position::options(&position).into_iter();
        waiting.extend(options.filter(|after| reached.insert(after.clone())));
        if reached.len() > MOST_POSITIONS {
            return None;
        }
    }
    let mut lost: Vec<_> = reached.iter().filter(|it| !it.is_won(rules)).map(shape).collect();
    lost.sort_by(|a, b| (b.len(), b).cmp(&(a.len(), a)));
    lost.dedup();
    let named = |shape: Vec<u8>| match shape[..] {
        [] => msg!(EmptyBoard),
        _ => Message::list(Join::Commas, shape),
    };
    Some(lost.into_iter().map(named).collect())
}

/// The sizes of the heaps that are not empty, or the places of the heads, in order.
fn shape(position: &Position) -> Vec<u8> {
    let numbers = |row: Row| match row.count() {
        Some(count) => vec![count],
        None => indexes(row.face_up).map(|index| index + 1).collect(),
    };
    let mut shape: Vec<u8> = position::rows(position).into_iter().flat_map(numbers).collect();
    shape.retain(|&number| number > 0);
    shape.sort_unstable();
    shape
}

//! One version of a page's game, and the numbers that its prose quotes.

use crate::board::{Row, indexes};
use crate::games::{self, one_pile};
use crate::nim_core::{Level, Position, Rules};
use crate::notation::amounts;
use crate::session::reason;
use crate::setup::{Link, Seat, Setup, Start, link};
use crate::text::{Catalogue, Join, Message, msg};
use std::collections::HashSet;

#[derive(Clone)]
pub struct Version {
    /// Against Perfect, from the seat that wins.
    pub setup: Setup,
    pub start: Position,
    /// Each position on the way that is lost for the player to move, largest first.
    pub traps: Vec<Message>,
}

impl Version {
    pub(super) fn new(query: &String) -> Result<Self, String> {
        let Link { setup, moves, notices } = link::read(query);
        // The wasm must begin from the very board that the file holds.
        let (Start::Fixed(start), [], []) = (setup.start.clone(), &moves[..], &notices[..]) else {
            return Err(format!("“{query}” is not one fixed start"));
        };
        let seat = if start.is_won(setup.rules) { Seat::First } else { Seat::Second };
        let traps = traps(&start, setup.rules);
        Ok(Self { setup: Setup { seat, level: Level::Perfect, ..setup }, start, traps })
    }

    /// `text` with each `{name}` replaced by that [`figure`].
    pub(super) fn fill(&self, text: &str, catalogue: &Catalogue) -> Result<String, String> {
        let run = |(at, run): (usize, &str)| match (at % 2, figure(run, self)) {
            (0, _) => Ok(run.to_owned()),
            (_, Some(figure)) => Ok(figure.text(catalogue)),
            (_, None) => Err(format!("its game has no {{{run}}}")),
        };
        text.split(['{', '}']).enumerate().map(run).collect()
    }
}

/// What prose means by `{name}`, if this game has such a number.
pub fn figure(name: &str, version: &Version) -> Option<Message> {
    let Version { start, setup, traps } = version;
    let pile = one_pile::of(start);
    Some(match name {
        "start" if pile.is_some() => Message::verbatim(pile?.size()),
        "start" => games::sizes(start),
        "amounts" => amounts::in_words(one_pile::amounts(start)?),
        "round" => Message::verbatim(one_pile::round(start)?),
        "opening" => {
            let cell = *games::taps(&games::rows(start), reason::best_move(start, setup.rules)?)
                .first()?;
            Message::verbatim(pile?.tap(cell.index).number)
        }
        "first" => traps.first()?.clone(),
        "last" => traps.last()?.clone(),
        _ => return None,
    })
}

/// Every position after `start` that is lost for the player to move. The order of heaps is ignored.
fn traps(start: &Position, rules: Rules) -> Vec<Message> {
    if one_pile::of(start).is_some() {
        return one_pile::numbers(start.parts()[0], rules).iter().map(Message::verbatim).collect();
    }
    let (mut reached, mut waiting) = (HashSet::new(), vec![start.clone()]);
    while let Some(position) = waiting.pop() {
        let options = position.moves().into_iter().filter_map(|chosen| position.play(chosen));
        waiting.extend(options.filter(|after| reached.insert(after.clone())));
    }
    let mut lost: Vec<_> = reached.iter().filter(|it| !it.is_won(rules)).map(shape).collect();
    lost.sort_by(|a, b| (b.len(), b).cmp(&(a.len(), a)));
    lost.dedup();
    let named = |shape: Vec<u8>| match shape[..] {
        [] => msg!(NothingLeft),
        _ => Message::list(Join::Commas, shape),
    };
    lost.into_iter().map(named).collect()
}

/// The sizes of the heaps that are not empty, or the places of the heads, in order.
fn shape(position: &Position) -> Vec<u8> {
    let numbers = |row: Row| match row.count() {
        Some(count) => vec![count],
        None => indexes(row.face_up).map(|index| index + 1).collect(),
    };
    let mut shape: Vec<u8> = games::rows(position).into_iter().flat_map(numbers).collect();
    shape.retain(|&number| number > 0);
    shape.sort_unstable();
    shape
}

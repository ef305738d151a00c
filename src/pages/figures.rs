//! One version of a page's game, and the numbers that its prose quotes.

use crate::games::{self, one_pile};
use crate::nim_core::{Level, Position};
use crate::notation::amounts;
use crate::session::reason;
use crate::setup::{Link, Seat, Setup, Start, link};
use crate::text::{Catalogue, Message};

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
        let traps = games::traps(&start, setup.rules).ok_or(format!("“{query}” is too large"))?;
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

//! The game in progress, as it is kept for a reload of the tab.

use super::{Game, ScoreStatus};
use crate::setup::{Setup, Start, link};
use crate::storage::Version1;
use serde::{Deserialize, Serialize};

pub const KEY: &str = "nim.game";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Record {
    version: Version1,
    /// The query that the game belongs to.
    address: String,
    /// A link to the start that was drawn, with every move, undone ones too.
    game: String,
    played: u32,
    standing: ScoreStatus,
}

pub fn write(game: &Game, address: &str) -> String {
    let record = Record {
        version: Version1,
        address: address.to_owned(),
        game: game.link(game.listed()),
        played: game.played() as u32,
        standing: game.status(),
    };
    serde_json::to_string(&record).unwrap_or_default()
}

/// The query that a stored game belongs to.
pub fn address_of(text: &str) -> Option<String> {
    serde_json::from_str(text).ok().map(|record: Record| record.address)
}

/// The setup of a stored game, with the start that was drawn.
pub fn setup_of(text: &str) -> Option<Setup> {
    serde_json::from_str(text).ok().map(|record: Record| link::read(&record.game).setup)
}

/// The stored game, if it is whole and belongs to `address`, whose setup is `setup`.
pub fn read(text: &str, address: &str, setup: &Setup) -> Option<Game> {
    let record: Record = serde_json::from_str(text).ok()?;
    let stored = link::read(&record.game);
    let (Start::Fixed(start), moves) = (&stored.setup.start, stored.moves) else {
        return None;
    };
    let game = Game::new(setup.clone(), start.clone());
    // Any start may have been drawn for a random setup. Otherwise the two must be the same.
    let expected = if setup.start == Start::Random { &game.drawn_setup() } else { setup };
    let whole = record.address == address
        && stored.notices.is_empty()
        && link::write(&stored.setup) == link::write(expected)
        && record.played as usize <= moves.len();
    whole.then(|| game.replayed(&moves, record.standing).at(record.played as usize))
}

//! A game as it is stored, and the games that a tab keeps for a reload and for Back.

use super::{Game, ScoreStatus};
use crate::setup::{Setup, Start, link};
use crate::storage::{Refused, Storage, Version};
use serde::{Deserialize, Serialize};

const KEY: &str = "nim.game";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    /// The same in every copy of the game, so that it counts once. Version 1 has none.
    #[serde(default)]
    pub id: u32,
    /// The query that the game belongs to.
    pub address: String,
    /// A link to the start that was drawn, with every move, undone ones too.
    game: String,
    played: u32,
    standing: ScoreStatus,
    /// Whether friends have swapped seats, so that Player 2 starts.
    #[serde(default)]
    pub swapped: bool,
    /// What its result is tallied under, which depends on the page that it was begun on.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub tally: String,
}

impl SavedGame {
    pub fn of(game: &Game, id: u32, address: &str) -> Self {
        Self {
            id,
            address: address.to_owned(),
            game: game.link(game.listed()),
            played: game.played() as u32,
            standing: game.status(),
            swapped: game.setup().swapped,
            tally: String::new(),
        }
    }

    /// With the start that was drawn.
    pub fn drawn_setup(&self) -> Setup {
        link::read(&self.game).setup
    }

    /// The game, if it is whole and is one that its address can mean.
    pub fn replay(&self) -> Option<Game> {
        let setup = Setup { swapped: self.swapped, ..link::read(&self.address).setup };
        let (is_random, stored) = (setup.start == Start::Random, link::read(&self.game));
        let game = Game::new(setup, stored.setup.fixed_start()?.clone());
        // Any start may have been drawn for a random setup. Otherwise the two must be the same.
        let expected = if is_random { &game.drawn_setup() } else { game.setup() };
        let is_whole = stored.notices.is_empty()
            && link::write(&stored.setup) == link::write(expected)
            && self.played as usize <= stored.moves.len();
        is_whole.then(|| game.replayed(&stored.moves, self.standing).at(self.played as usize))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Record {
    version: Version<2>,
    games: Vec<SavedGame>,
}

/// The tab's games, the latest first. Version 1 is one game by itself.
pub fn read_all(tab: &dyn Storage) -> Vec<SavedGame> {
    let text = tab.text(KEY);
    let games = serde_json::from_str(&text).map(|record: Record| record.games);
    games.unwrap_or_else(|_| serde_json::from_str(&text).into_iter().collect())
}

pub fn write_all(games: &[SavedGame], tab: &dyn Storage) -> Result<(), Refused> {
    let record = Record { version: Version, games: games.to_vec() };
    tab.replace(KEY, &serde_json::to_string(&record).unwrap_or_default())
}

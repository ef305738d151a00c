//! The games that are being played by link, and the last few that were.

use crate::games::Random;
use crate::session::{Game, ScoreStatus, friend_link, words};
use crate::setup::{Link, link};
use crate::storage::Version1;
use crate::text::{Message, msg};
use rand::SeedableRng;
use serde::{Deserialize, Serialize};

pub const KEY: &str = "nim.friends";
const MOST_GAMES: usize = 40;

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Friends {
    version: Version1,
    /// The one that changed last comes first.
    pub games: Vec<StoredLinkGame>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredLinkGame {
    pub id: String,
    /// A link to the start, from this player's seat, with every move.
    pub game: String,
    /// How many of those moves both players have.
    pub sent: usize,
    /// Whether the friend has been told of the game at all.
    pub shared: bool,
    pub over: bool,
}

impl StoredLinkGame {
    pub fn replay(&self, random: &mut Random) -> Game {
        let Link { setup, moves, .. } = link::read(&self.game);
        Game::deal(setup, random).replayed(&moves, ScoreStatus::ByLink).sealed_at(self.sent)
    }

    /// The game, to be looked at. A damaged record may leave its start to chance, so the seed is fixed.
    fn shown(&self) -> Game {
        self.replay(&mut Random::seed_from_u64(0))
    }
}

/// A line of the gallery's list.
#[derive(Clone, Debug, PartialEq)]
pub struct PendingGame {
    pub query: String,
    pub name: Message,
    pub state: Message,
}

impl Friends {
    pub fn find(&self, id: &str) -> Option<&StoredLinkGame> {
        self.games.iter().find(|game| game.id == id)
    }

    /// To make room, the oldest finished game goes, or else the oldest of all.
    pub fn remember(&mut self, game: StoredLinkGame) {
        self.games.retain(|other| other.id != game.id);
        while self.games.len() >= MOST_GAMES {
            let finished = self.games.iter().rposition(|game| game.over);
            self.games.remove(finished.unwrap_or(self.games.len() - 1));
        }
        self.games.insert(0, game);
    }

    /// The games that the one with this `id` is a rematch of, the latest first.
    pub fn before(&self, id: &str) -> impl Iterator<Item = Game> {
        let before = |id: &str| self.games.iter().find(|it| friend_link::rematch_id(&it.id) == id);
        let earlier = std::iter::successors(before(id), move |game| before(&game.id));
        earlier.take(self.games.len()).map(StoredLinkGame::shown)
    }

    /// The games that await a move, the latest first.
    pub fn pending(&self) -> Vec<PendingGame> {
        let line = |known: &StoredLinkGame| {
            let game = known.shown();
            let is_sent = game.sealed() == game.played() && (known.shared || game.awaits_player());
            PendingGame {
                query: friend_link::address(&known.id, &game),
                name: msg!(PendingName { game: words::start(&game), number: game.sealed() + 1 }),
                state: if is_sent { words::turn(&game) } else { msg!(PendingUnsent) },
            }
        };
        self.games.iter().filter(|known| !known.over).map(line).collect()
    }
}

//! The games that are being played by link, and the last few that were.

use crate::games::Random;
use crate::session::{Game, ScoreStatus, friend_link, words};
use crate::setup::{Link, Opponent, link};
use crate::storage::{ChangeLog, Record, Version};
use crate::text::{Message, msg};
use rand::SeedableRng;
use serde::{Deserialize, Serialize};

pub const KEY: &str = "nim.friends";
/// Past this, finished games are dropped, and the player is asked about the others.
pub const MOST_GAMES: usize = 40;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Friends {
    version: Version<2>,
    /// The one that changed last comes first.
    pub games: Vec<StoredLinkGame>,
    #[serde(default, skip_serializing_if = "ChangeLog::is_empty")]
    changes: ChangeLog,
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
    /// When it last changed, in minutes since 1970.
    pub time: Option<i32>,
}

impl StoredLinkGame {
    pub fn replay(&self, random: &mut Random) -> Game {
        let Link { setup, moves, .. } = link::read(&self.game);
        Game::deal(setup, random).replayed(&moves, ScoreStatus::ByLink).sealed_at(self.sent)
    }

    /// Its name in a list, and how it stands.
    pub fn description(&self) -> (Message, Message) {
        let game = self.shown();
        let is_sent = game.sealed() == game.played() && (self.shared || game.awaits_player());
        let name = msg!(PendingName { game: words::start(&game), number: game.sealed() + 1 });
        (name, if is_sent { words::turn(&game) } else { msg!(PendingUnsent) })
    }

    /// The query that opens it.
    pub fn address(&self) -> String {
        friend_link::address(&self.id, &self.shown())
    }

    /// The game, to be looked at. A damaged record may leave its start to chance, so the seed is fixed.
    fn shown(&self) -> Game {
        self.replay(&mut Random::seed_from_u64(0))
    }
}

impl Record for Friends {
    fn log(&mut self) -> &mut ChangeLog {
        &mut self.changes
    }

    /// By the longer game. One that has this player in the other seat is the friend's record of it.
    fn merge(&mut self, other: &Self) {
        let length = |it: &StoredLinkGame| (it.shown().played(), it.sent, it.shared);
        let seat = |it: &StoredLinkGame| link::read(&it.game).setup.seat;
        for theirs in &other.games {
            match self.games.iter_mut().find(|game| game.id == theirs.id) {
                Some(own) if seat(own) != seat(theirs) || length(own) >= length(theirs) => {}
                Some(own) => *own = theirs.clone(),
                None => self.games.push(theirs.clone()),
            }
        }
        self.make_room();
    }
}

impl Friends {
    pub fn find(&self, id: &str) -> Option<&StoredLinkGame> {
        self.games.iter().find(|game| game.id == id)
    }

    pub fn remember(&mut self, game: StoredLinkGame) {
        self.forget(&game.id);
        self.games.insert(0, game);
        self.make_room();
    }

    pub fn forget(&mut self, id: &str) {
        self.games.retain(|game| game.id != id);
    }

    /// Drops the oldest finished games, but never the one that changed last.
    fn make_room(&mut self) {
        while self.games.len() > MOST_GAMES
            && let Some(at @ 1..) = self.games.iter().rposition(|game| game.over)
        {
            self.games.remove(at);
        }
    }

    /// Asks which games to drop, where there are too many.
    pub fn question(&self) -> Option<Message> {
        (self.pending().count() > MOST_GAMES).then(|| msg!(TooManyByLink { most: MOST_GAMES }))
    }

    /// Whether the page could have written it.
    pub fn is_sound(&self) -> bool {
        self.games.iter().all(|game| {
            let Link { setup, moves, notices } = link::read(&game.game);
            friend_link::is_id(&game.id)
                && notices.is_empty()
                && setup.opponent == Opponent::Link
                && setup.fixed_start().is_some()
                && game.sent <= moves.len()
        })
    }

    /// The games that the one with this `id` is a rematch of, the latest first.
    pub fn before(&self, id: &str) -> impl Iterator<Item = Game> {
        let before = |id: &str| self.games.iter().find(|it| friend_link::rematch_id(&it.id) == id);
        let earlier = std::iter::successors(before(id), move |game| before(&game.id));
        earlier.take(self.games.len()).map(StoredLinkGame::shown)
    }

    /// The games that await a move, the latest first.
    pub fn pending(&self) -> impl Iterator<Item = &StoredLinkGame> {
        self.games.iter().filter(|game| !game.over)
    }
}

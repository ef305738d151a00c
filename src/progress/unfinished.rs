//! Every game on Play that was begun and not finished, but for those by link.

use crate::games;
use crate::notation::Choice;
use crate::session::{SavedGame, words};
use crate::setup::Opponent;
use crate::storage::{ChangeLog, Record, Version};
use crate::text::{Message, msg};
use serde::{Deserialize, Serialize};

pub const KEY: &str = "nim.unfinished";
/// Past this, the player is asked which to drop.
pub const MOST_GAMES: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Unfinished {
    version: Version<1>,
    /// The one that changed last comes first.
    games: Vec<UnfinishedGame>,
    #[serde(default, skip_serializing_if = "ChangeLog::is_empty")]
    changes: ChangeLog,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct UnfinishedGame {
    pub saved: SavedGame,
    /// The frame that it was played in, or nothing.
    pub frame: String,
    /// When it last changed, in minutes since 1970.
    pub time: i32,
}

impl Record for Unfinished {
    fn log(&mut self) -> &mut ChangeLog {
        &mut self.changes
    }

    fn merge(&mut self, other: &Self) {
        for game in &other.games {
            if !self.has(&game.saved) {
                self.games.push(game.clone());
            }
        }
    }
}

impl Unfinished {
    pub fn has(&self, saved: &SavedGame) -> bool {
        self.games.iter().any(|game| game.saved == *saved)
    }

    /// Only that very state goes. Another tab may have played on from it in another way.
    pub fn remove(&mut self, saved: &SavedGame) {
        self.games.retain(|game| game.saved != *saved);
    }

    pub fn add(&mut self, game: UnfinishedGame) {
        self.remove(&game.saved);
        self.games.insert(0, game);
    }

    /// Those of one frame, the latest first.
    pub fn in_frame(&self, frame: &str) -> impl Iterator<Item = &UnfinishedGame> {
        self.games.iter().filter(move |game| game.frame == frame)
    }
}

impl UnfinishedGame {
    /// Its name in a list, how it stands and whom it is against. Nothing if its record is damaged.
    pub fn description(&self) -> Option<(Message, Message)> {
        let game = self.saved.replay()?;
        let against = match game.setup().opponent {
            Opponent::Computer => msg!(AgainstComputer { level: game.setup().level.label() }),
            opponent => opponent.label(),
        };
        let position = games::spoken(game.position(), game.setup().pieces);
        Some((
            msg!(PendingName { game: words::start(&game), number: game.played() + 1 }),
            position + against,
        ))
    }
}

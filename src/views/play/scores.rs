//! The score of this session, and the saved wins.

use super::CurrentGame;
use crate::games::Kind;
use crate::nim_core::{Level, Rules};
use crate::notation::Choice;
use crate::progress::{WinCounts, wins};
use crate::session::{Game, GameChange, ScoreStatus, words};
use crate::setup::{Opponent, link};
use crate::shell::Services;
use crate::storage::{Storage, Stored};
use crate::text::{Message, msg};
use std::collections::BTreeMap;

pub struct Scores {
    /// For each setting, the wins of the player and of the opponent, or of Players 1 and 2.
    pub in_tab: BTreeMap<String, [u32; 2]>,
    pub saved: Stored<WinCounts>,
    /// To the computer, since the last win that counted. A game that is tried again can be lost again.
    pub losses_in_a_row: u32,
    /// The id and the setting of each win that storage has refused.
    unsaved: Vec<(u32, String)>,
}

impl Default for Scores {
    fn default() -> Self {
        Self {
            in_tab: BTreeMap::new(),
            saved: Stored::new(wins::WINS),
            losses_in_a_row: 0,
            unsaved: Vec::new(),
        }
    }
}

impl Scores {
    pub fn tally(&mut self, change: GameChange, current: &mut CurrentGame, storage: &dyn Storage) {
        self.count_losses(change, current.game());
        let (winner, step) = match change {
            GameChange::Decided(winner) => (winner, 1),
            GameChange::Reopened(winner) => (winner, -1),
            GameChange::Changed | GameChange::Unchanged => return,
        };
        let setup = current.setup();
        if setup.is_own(winner) && !self.add_win(current.id, current.score_key.clone(), storage) {
            return current.session.discount();
        }
        let score = self.in_tab.entry(current.score_key.clone()).or_default();
        let wins = &mut score[usize::from(winner != setup.home_seat())];
        *wins = wins.saturating_add_signed(step);
    }

    fn count_losses(&mut self, change: GameChange, game: &Game) {
        let is_lost = game.winner().is_some_and(|winner| game.setup().is_computer(winner));
        self.losses_in_a_row = match (change, game.status()) {
            (GameChange::Decided(_), _) if !is_lost => 0,
            // Redo only shows a loss again.
            (GameChange::Unchanged, _)
            | (GameChange::Changed, ScoreStatus::Recorded | ScoreStatus::Watched) => return,
            _ => self.losses_in_a_row.saturating_add(is_lost.into()),
        };
    }

    /// Returns whether the game with this `id` had not been counted.
    pub fn add_win(&mut self, id: u32, key: String, storage: &dyn Storage) -> bool {
        self.unsaved = self.unsaved();
        self.unsaved.push((id, key.clone()));
        self.saved.change(storage, id, move |wins| wins.add(&key))
    }

    /// Gives what to say of how that went.
    pub fn clear(&mut self, services: &Services) -> Message {
        self.unsaved.clear();
        services.clear(&mut self.saved)
    }

    pub fn unsaved(&self) -> Vec<(u32, String)> {
        if self.saved.is_saved() { Vec::new() } else { self.unsaved.clone() }
    }

    /// The score at the setting in play.
    pub fn now(&self, current: &CurrentGame) -> [u32; 2] {
        match &current.link_game {
            Some(link_game) => link_game.series(current.game(), current.friends.get()),
            None => self.in_tab.get(&current.score_key).copied().unwrap_or_default(),
        }
    }

    pub fn in_words(&self, current: &CurrentGame) -> Message {
        let [own, other] = self.now(current);
        match current.setup().opponent {
            Opponent::Computer => msg!(ScoreAgainstComputer { won: own, lost: other }),
            Opponent::Link => msg!(ScoreByLink { own, other }),
            Opponent::Friend => msg!(ScoreBetweenFriends { first: own, second: other }),
        }
    }

    pub fn saved_here(&self, current: &CurrentGame) -> Message {
        let here = u64::from(self.saved.get().count(&current.score_key));
        let all: u64 = self.saved.get().wins.iter().map(|entry| u64::from(entry.1)).sum();
        match current.setup().opponent {
            Opponent::Friend | Opponent::Link => msg!(WinsNotKept),
            Opponent::Computer if all > here => msg!(WinsInAll { here, all }),
            Opponent::Computer => Message::verbatim(here),
        }
    }

    /// A line for each setting that has saved wins.
    pub fn all_saved(&self) -> Vec<Message> {
        let named = |key: &str, count: u32| {
            let mut keys = key.split('/');
            let kind = Kind::read(keys.next()?).ok()?.label();
            let rules = Rules::read(keys.next()?).ok()?.label();
            let level = Level::read(keys.next()?).ok()?.label();
            let game = keys.next().map_or(Some(kind), start_name)?;
            Some(msg!(SavedWinsLine { game, rules, level, count }))
        };
        let line = |(key, count): &(String, u32)| {
            named(key, *count).unwrap_or_else(|| msg!(SavedWinsUnknown { key, count: *count }))
        };
        self.saved.get().wins.iter().map(line).collect()
    }
}

fn start_name(query: &str) -> Option<Message> {
    let setup = link::read(query).setup;
    Some(words::start(&Game::new(setup.clone(), setup.fixed_start()?.clone())))
}

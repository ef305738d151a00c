//! A random walk over two tabs, checked against a model of what their player has done.

use crate::support::{Action, Memory, Records, Rng, Tab, one_of, rng};
use nim::nim_core::Level;
use nim::session::{SavedGame, ScoreStatus};
use nim::shell::{Address, PageEvent, Site};
use nim::storage::Storage;
use nim::views::play::{Opening, PlayAction};
use rand::RngExt;
use std::collections::BTreeSet;

const QUERIES: [&str; 4] = ["?level=easy", "?heaps=2-3&level=easy", "?heaps=random", "?vs=friend"];

/// The games that were won, and the states in which unfinished ones were left.
#[derive(Clone, Default)]
struct Model {
    won: BTreeSet<u32>,
    unfinished: Vec<SavedGame>,
}

#[derive(Clone)]
enum Change {
    Won(u32),
    /// A state gives way to another, or to none.
    Left(SavedGame, Option<SavedGame>),
}

impl Model {
    fn apply(&mut self, change: &Change) {
        match change {
            Change::Won(id) => _ = self.won.insert(*id),
            Change::Left(old, new) => {
                self.unfinished.retain(|it| it != old);
                self.unfinished.extend(new.clone());
            }
        }
    }

    /// More may be kept than this, since a tab also holds what storage has refused.
    fn assert_kept_by(&self, tab: &Tab, seed: u64) {
        let wins: u32 = tab.play.scores.saved.get().wins.iter().map(|it| it.1).sum();
        assert_eq!(wins as usize, self.won.len(), "seed {seed}");
        for game in &self.unfinished {
            assert!(tab.play.kept.unfinished.get().has(game), "seed {seed}: {game:?}");
        }
    }
}

struct Walker {
    tab: Tab,
    history: Vec<String>,
    /// What was done on this page while storage was full.
    unsaved: Vec<Change>,
}

impl Walker {
    fn new(tab: Tab) -> Self {
        Self { tab, history: Vec::new(), unsaved: Vec::new() }
    }

    fn play(&mut self, rng: &mut Rng) {
        let (old, tab) = (self.tab.play.current.saved(), &mut self.tab);
        let game = tab.play.game().clone();
        let Some(chosen) = Level::Perfect.choose(game.position(), game.setup().rules, rng) else {
            return;
        };
        if game.awaits_player() {
            tab.play(chosen)
        } else {
            tab.let_computer_reply()
        }
        let (after, new) = (tab.play.game(), tab.play.current.saved());
        let is_win = after.winner().is_some_and(|seat| after.setup().is_own(seat));
        self.unsaved.extend(
            (is_win && game.status() == ScoreStatus::Counts).then_some(Change::Won(new.id)),
        );
        self.unsaved.push(Change::Left(old, after.winner().is_none().then_some(new)));
    }

    /// Loads a page in this tab, or in a new one.
    fn load(&mut self, address: &str, records: Records, seed: u64) {
        self.tab = Tab::on(Site::default(), address, &self.tab.storage, records, seed);
        // The tab's records carry its wins to the next page.
        self.unsaved.retain(|change| matches!(change, Change::Won(_)));
    }

    fn step(&mut self, other: &Self, rng: &mut Rng) {
        let (query, seed, here) = (one_of(&QUERIES, rng), rng.random(), self.tab.address());
        let records = self.tab.records.clone();
        let games: Vec<_> = self.tab.play.kept.others().map(|it| it.saved.clone()).collect();
        match rng.random_range(0..24) {
            0 => self.tab.send(Opening::NewGame),
            1 => self.load(&here, records, seed),
            2 => {
                self.unsaved.clear();
                self.load(query, Records::default(), seed);
            }
            3 => {
                self.unsaved = other.unsaved.clone();
                self.load(&other.tab.address(), other.tab.records.clone(), seed);
            }
            4 => {
                self.history.push(here);
                self.load(query, records, seed);
            }
            5 => {
                self.history.push(here);
                self.tab.send(Action::OpenGame(query.into()));
            }
            6 | 7 => match self.history.pop() {
                Some(query) if rng.random() => {
                    self.tab.send(Address { query, ..Address::default() })
                }
                Some(query) => self.load(&query, records, seed),
                None => self.tab.send(PageEvent::Restored),
            },
            8 | 9 if !games.is_empty() => self.tab.send(Opening::Resume(one_of(&games, rng))),
            10 if !games.is_empty() => {
                let dropped = one_of(&games, rng);
                self.unsaved.push(Change::Left(dropped.clone(), None));
                self.tab.send(PlayAction::DropGame(dropped));
            }
            _ => self.play(rng),
        }
    }
}

#[test]
fn no_unfinished_game_is_lost_and_no_win_miscounted() {
    let mut wins = 0;
    for seed in 0..40 {
        let (rng, storage) = (&mut rng(seed), Memory::default());
        let mut walkers = [1, 2].map(|it| Walker::new(Tab::with("", &storage, None, it)));
        let (mut saved, mut is_full) = (Model::default(), false);
        for _ in 0..250 {
            is_full ^= rng.random_ratio(1, if is_full { 10 } else { 40 });
            storage.set_full(is_full);
            walkers.rotate_left(rng.random_range(0..2));
            let [walker, other] = &mut walkers;
            // Any tab that is looked at saves what it could not before.
            for each in [&mut *other, &mut *walker] {
                each.tab.send(PageEvent::StorageChanged);
                each.unsaved.extract_if(.., |_| !is_full).for_each(|change| saved.apply(&change));
            }
            walker.step(other, rng);
            walker.unsaved.extract_if(.., |_| !is_full).for_each(|change| saved.apply(&change));
            walker.tab.send(PageEvent::StorageChanged);
            let mut seen = saved.clone();
            walker.unsaved.iter().for_each(|change| seen.apply(change));
            seen.assert_kept_by(&walker.tab, seed);
            saved.assert_kept_by(&Tab::with("?heaps=31", &storage, None, 1), seed);
        }
        wins += saved.won.len();
    }
    assert!(wins > 200, "{wins}");
}

#[test]
fn a_change_that_another_tab_overwrote_unseen_is_made_again() {
    let storage = Memory::default();
    let mut tabs = [1, 2].map(|seed| Tab::with("?heaps=1", &storage, None, seed));
    for round in 1..=120 {
        let before = storage.text("nim.wins");
        tabs[0].type_in("1");
        // The second tab's view of storage is yet to catch up.
        match before.as_str() {
            "" => storage.remove("nim.wins").unwrap(),
            text => storage.set("nim.wins", text).unwrap(),
        }
        tabs[1].type_in("1");
        for tab in &mut tabs {
            tab.send(PageEvent::StorageChanged);
            assert_eq!(tab.fact("Saved wins"), (2 * round).to_string());
            tab.send(Opening::NewGame);
        }
    }
    tabs[0].send(PlayAction::ClearWins);
    tabs[1].send(PageEvent::StorageChanged);
    assert_eq!(tabs[1].fact("Saved wins"), "0");
}

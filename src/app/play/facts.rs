//! The seven facts, and the tallies behind two of them.

use super::Play;
use crate::app::board::Pile;
use crate::app::screen::Screen;
use crate::app::setup::{Choice, Kind, Opponent, Seat, Setup};
use crate::app::words;
use crate::nim_core::{Level, Rules};

pub type Fact = (&'static str, fn(&Play) -> String);

pub const FACTS: [Fact; 7] = [
    ("Turn", |play| words::turn(play.game())),
    ("Move", move_number),
    ("Stones left", stones_left),
    ("Heaps", |play| words::sizes(play.table().game().position())),
    ("This session", Play::session_tally),
    ("Saved wins", saved_wins),
    ("This game counts", |play| {
        words::uncounted(play.game().standing())
            .map_or("yes".to_owned(), |why| format!("no, {why}"))
    }),
];

/// Results since the page opened: for each setting, the wins of the player and of the opponent.
#[derive(Default)]
pub(super) struct Session(Vec<(String, [u32; 2])>);

impl Session {
    pub fn record(&mut self, setup: &Setup, winner: Seat) {
        let own = if setup.opponent == Opponent::Friend { Seat::First } else { setup.seat };
        let key = setup.tally_key();
        if !self.0.iter().any(|entry| entry.0 == key) {
            self.0.push((key.clone(), [0, 0]));
        }
        for entry in self.0.iter_mut().filter(|entry| entry.0 == key) {
            entry.1[usize::from(winner != own)] += 1;
        }
    }

    fn tally(&self, setup: &Setup) -> [u32; 2] {
        let key = setup.tally_key();
        self.0.iter().find(|entry| entry.0 == key).map_or([0, 0], |entry| entry.1)
    }
}

impl Play {
    pub(super) fn session_tally(&self) -> String {
        let [own, other] = self.session.tally(self.setup());
        match self.setup().opponent {
            Opponent::Computer => format!("{own} won, {other} lost"),
            Opponent::Friend => format!("Player 1: {own}, Player 2: {other}"),
        }
    }

    /// A line for each setting that has saved wins.
    pub fn all_saved_wins(&self) -> Vec<String> {
        let named = |key: &str| {
            let mut keys = key.split('/');
            let kind = Kind::read(keys.next()?).ok()?.label();
            let rules = Rules::read(keys.next()?).ok()?.label();
            Some(format!("{kind}, {rules}, {}", Level::read(keys.next()?).ok()?.label()))
        };
        let line =
            |(key, wins): &(String, u32)| format!("{}: {wins}", named(key).as_ref().unwrap_or(key));
        self.wins.counts().iter().map(line).collect()
    }
}

fn move_number(play: &Play) -> String {
    let game = play.table().game();
    (game.played() + usize::from(game.winner().is_none())).to_string()
}

fn stones_left(play: &Play) -> String {
    let (mut stones, mut heads) = (None, None);
    for pile in play.table().piles() {
        match *pile {
            Pile::Stones(count) => *stones.get_or_insert(0) += usize::from(count),
            Pile::Coins(coins) => *heads.get_or_insert(0) += coins.heads().count(),
        }
    }
    let stones = stones.map(|stones: usize| stones.to_string());
    words::join(
        &mut stones.into_iter().chain(heads.map(|heads| words::counted(heads, "head"))),
        ", and ",
    )
}

fn saved_wins(play: &Play) -> String {
    let here = u64::from(play.wins.count(&play.setup().tally_key()));
    let all: u64 = play.wins.counts().iter().map(|entry| u64::from(entry.1)).sum();
    match play.setup().opponent {
        Opponent::Friend => format!("{here} (not kept between friends)"),
        Opponent::Computer if all > here => format!("{here} ({all} in all)"),
        Opponent::Computer => here.to_string(),
    }
}

pub mod search;

use nim::app::board::{Cell, cells};
use nim::app::env::Env;
use nim::app::learn::LearnAction;
use nim::app::play::facts::FACTS;
use nim::app::setup::Setting;
use nim::app::setup::{Choice, Help, Kind, Opponent, Seat, Setup, Start};
use nim::app::storage::{Refused, Storage};
use nim::app::table::Input;
use nim::app::{Action, App, prose};
use nim::nim_core::{Level, Move, Rules};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

pub type Rng = Xoshiro256PlusPlus;
pub const LESSONS: &str = include_str!("../../../site/lessons.json");

pub fn rng(seed: u64) -> Rng {
    Rng::seed_from_u64(seed)
}

pub fn one_of<T: Clone>(items: &[T], rng: &mut Rng) -> T {
    items[rng.random_range(0..items.len())].clone()
}

/// Every list of `count` sizes from 0 to `most`.
pub fn all_heaps(count: u32, most: u64) -> impl Iterator<Item = Vec<u64>> {
    let base = most + 1;
    (0..base.pow(count)).map(move |code| (0..count).map(|at| code / base.pow(at) % base).collect())
}

pub fn random_setup(rng: &mut Rng) -> Setup {
    let mut setup = Setup::default();
    setup.set(Setting::Game, one_of(Kind::VALUES, rng).key()).unwrap();
    setup.start = Start::Random;
    if setup.kind == Kind::Subtraction {
        setup
            .set(Setting::Take, &format!("{} {}", rng.random_range(1..32), rng.random_range(1..32)))
            .unwrap();
    }
    if rng.random_bool(0.8) {
        setup.start = Start::Fixed(setup.draw(rng));
    }
    setup.rules = one_of(Rules::VALUES, rng);
    setup.opponent = one_of(Opponent::VALUES, rng);
    setup.level = one_of(Level::VALUES, rng);
    setup.seat = one_of(Seat::VALUES, rng);
    setup.help = one_of(Help::VALUES, rng);
    setup
}

/// `text` with a few characters dropped, cut off or put in.
pub fn mangle(text: &str, rng: &mut Rng) -> String {
    let scraps: Vec<&str> = "%|%F|%C3|-|--|,|.|=|&|?|x|e|^|:|/|0|99999999999999999999999|é|🪨|\u{300}|\u{feff}|\"|\\|\\u|\\ud800|{|[|]|}| |\n|\t|h|a|null|and|all"
        .split('|')
        .collect();
    let mut chars: Vec<char> = text.chars().collect();
    for _ in 0..rng.random_range(1..5) {
        let at = rng.random_range(0..=chars.len());
        match rng.random_range(0..8) {
            0 => chars.truncate(at),
            1 | 2 if at < chars.len() => drop(chars.remove(at)),
            _ => drop(chars.splice(at..at, one_of(&scraps, rng).chars())),
        }
    }
    chars.into_iter().collect()
}

/// Storage that clones share, as tabs do.
#[derive(Clone, Default)]
pub struct Memory {
    pub items: Arc<Mutex<BTreeMap<String, String>>>,
    pub full: bool,
    pub blocked: bool,
}

impl Storage for Memory {
    fn get(&self, key: &str) -> Result<Option<String>, Refused> {
        if self.blocked { Err(Refused) } else { Ok(self.items.lock().unwrap().get(key).cloned()) }
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Refused> {
        if self.blocked || self.full {
            return Err(Refused);
        }
        self.items.lock().unwrap().insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&self, key: &str) -> Result<(), Refused> {
        self.get(key)?;
        self.items.lock().unwrap().remove(key);
        Ok(())
    }
}

/// The app, driven as a player would drive it.
pub struct Tab {
    pub app: App,
    pub storage: Memory,
}

impl Tab {
    pub fn open(address: &str) -> Self {
        Self::with(address, &Memory::default(), None, 1)
    }

    pub fn with(address: &str, storage: &Memory, stored: Option<&str>, seed: u64) -> Self {
        let (query, fragment) = address.split_once('#').unwrap_or((address, ""));
        let app = App::open(Env::new(seed, Box::new(storage.clone())), query, fragment, stored);
        let mut tab = Self { app, storage: storage.clone() };
        if tab.app.wants_lessons() {
            tab.send(LearnAction::Loaded(Some(LESSONS.into())));
        }
        tab
    }

    pub fn reload(&self) -> Self {
        Self::with(&self.app.address(), &self.storage, Some(&self.app.play.record()), 2)
    }

    pub fn send(&mut self, action: impl Into<Action>) {
        self.app.update(action.into());
    }

    pub fn go(&mut self, fragment: &str) {
        self.send(Action::Navigate {
            query: self.app.play.query().into(),
            fragment: fragment.into(),
        });
    }

    pub fn type_in(&mut self, text: &str) {
        self.send(Input::Type(text.into()));
    }

    /// Taps a cell, with both counted from 1.
    pub fn tap(&mut self, row: usize, place: u8) {
        self.send(Input::Tap(Cell { row: row - 1, index: place - 1 }));
    }

    pub fn press(&mut self, label: &str) {
        let button =
            self.app.screen().buttons().into_iter().find(|button| button.label.starts_with(label));
        self.send(button.unwrap_or_else(|| panic!("no button {label}")).action);
    }

    pub fn play(&mut self, chosen: Move) {
        for cell in cells(self.app.table().game().position(), chosen) {
            self.send(Input::Tap(cell));
        }
        self.send(Input::Take);
    }

    pub fn let_computer_reply(&mut self) {
        if let Some(revision) = self.app.table().awaited_reply() {
            self.send(Input::Reply(revision));
        }
    }

    /// Plays every human turn at `level` until nobody may move.
    pub fn play_out(&mut self, level: Level, rng: &mut Rng) {
        self.let_computer_reply();
        while self.app.table().is_live() {
            let game = self.app.table().game();
            self.play(level.choose(game.position(), game.setup().rules, rng).unwrap());
            self.let_computer_reply();
        }
    }

    pub fn fact(&self, name: &str) -> String {
        FACTS.iter().find(|fact| fact.0 == name).unwrap().1(&self.app.play)
    }

    pub fn said(&self) -> &str {
        self.app.env.speech.text().trim_end()
    }

    pub fn problem(&self) -> &str {
        self.app.table().problem.text().trim_end()
    }

    pub fn feedback(&self) -> String {
        prose::spoken(&self.app.screen().feedback())
    }
}

#[macro_export]
macro_rules! assert_has {
    ($text:expr, $part:expr) => {{
        let (text, part) = (&$text, &$part);
        assert!(text.contains(&part[..]), "{part:?} is not in {text:?}");
    }};
}

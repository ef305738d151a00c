pub mod paste;
pub mod plans;
pub mod search;

mod locale;
mod player;
mod tab;

pub use locale::{LOCALES, Locale};
pub use tab::{Action, Records, Tab};

use nim::board::Pieces;
use nim::games::{self, Kind};
use nim::nim_core::{Level, Move, Position, Rules};
use nim::notation::{Choice, Vocabulary};
use nim::progress::Now;
use nim::session::prompt;
use nim::setup::{Help, Opponent, Seat, Setup, Start, link};
use nim::shell::{PageKind, Site, View};
use nim::storage::{Refused, Storage};
use nim::text::{Block, Catalogue, Message, prose};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex};

pub static ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| Locale::of("en").catalogue.clone());
pub static VOCABULARY: LazyLock<Vocabulary> = LazyLock::new(|| Vocabulary::new(&ENGLISH));

/// What a player reads or hears.
pub trait InEnglish {
    fn en(&self) -> String;
}

impl InEnglish for Message {
    fn en(&self) -> String {
        self.text(&ENGLISH)
    }
}

impl InEnglish for Option<Message> {
    fn en(&self) -> String {
        self.as_ref().map(Message::en).unwrap_or_default()
    }
}

impl InEnglish for Vec<Message> {
    fn en(&self) -> String {
        self.iter().map(Message::en).collect::<Vec<_>>().join("\n")
    }
}

impl InEnglish for Vec<Block> {
    fn en(&self) -> String {
        prose::spoken(self).en()
    }
}

pub type Rng = Xoshiro256PlusPlus;
pub const LESSONS: &str = include_str!("../../../locales/en/lessons.json");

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

/// Every position that play can come to from `start`.
pub fn ahead(start: &Position) -> HashSet<Position> {
    let (mut found, mut waiting) = (HashSet::new(), vec![start.clone()]);
    while let Some(here) = waiting.pop() {
        let after = here.moves().into_iter().map(|chosen| here.play(chosen).unwrap());
        waiting.extend(after.filter(|it| found.insert(it.clone())));
    }
    found
}

pub fn numbers(text: &str) -> Vec<u64> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

/// What stands in quotation marks, in any of the languages.
pub fn quoted(text: &str) -> impl Iterator<Item = &str> {
    text.split(['“', '”', '„', '«', '»']).skip(1).step_by(2)
}

pub fn random_setup(rng: &mut Rng) -> Setup {
    let mut setup = Setup { start: Start::Random, ..Setup::of(one_of(Kind::ALL, rng)) };
    if setup.kind.rulebook().has_amounts() {
        let amounts = BTreeSet::from([rng.random_range(1..32), rng.random_range(1..32)]);
        setup.set_amounts(amounts.into_iter().collect()).unwrap();
    }
    if rng.random_bool(0.8) {
        setup.start = Start::Fixed(setup.draw(rng));
    }
    if setup.kind.rulebook().has_pieces() {
        setup.pieces = one_of(Pieces::ALL, rng);
    }
    setup.rules = one_of(Rules::ALL, rng);
    setup.opponent = one_of(&[Opponent::Computer, Opponent::Friend], rng);
    setup.level = one_of(Level::ALL, rng);
    setup.seat = one_of(Seat::ALL, rng);
    setup.help = one_of(Help::ALL, rng);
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

/// Storage and a clock that clones share, as tabs do.
#[derive(Clone, Default)]
pub struct Memory {
    pub items: Arc<Mutex<BTreeMap<String, String>>>,
    pub now: Arc<Mutex<Now>>,
    pub full: Arc<AtomicBool>,
    pub blocked: bool,
}

impl Memory {
    pub fn holding(key: &str, text: &str) -> Self {
        let storage = Self::default();
        storage.set(key, text).unwrap();
        storage
    }

    pub fn set_full(&self, is_full: bool) {
        self.full.store(is_full, Ordering::Relaxed);
    }

    pub fn snapshot(&self) -> BTreeMap<String, String> {
        self.items.lock().unwrap().clone()
    }
}

pub fn gallery_site() -> Site {
    Site { page: "games/".into(), kind: PageKind::Own(View::Games), ..Site::default() }
}

/// The page of the game with this query.
pub fn game_site(name: &str, query: &str) -> Site {
    let kind = PageKind::Game { name: name.into(), versions: vec![link::read(query).setup] };
    Site { page: format!("games/{name}/"), kind, ..Site::default() }
}

impl Storage for Memory {
    fn get(&self, key: &str) -> Result<Option<String>, Refused> {
        if self.blocked { Err(Refused) } else { Ok(self.items.lock().unwrap().get(key).cloned()) }
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Refused> {
        if self.blocked || self.full.load(Ordering::Relaxed) {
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

#[macro_export]
macro_rules! assert_has {
    ($text:expr, $part:expr) => {{
        let (text, part) = (&$text, &$part);
        assert!(text.contains(&part[..]), "{part:?} is not in {text:?}");
    }};
}

/// The move that `text` names at `position` of `setup`'s game, or why it names none.
pub fn read_move(
    text: &str,
    setup: &Setup,
    position: &Position,
    locale: &Locale,
) -> Result<Move, Message> {
    let board = games::board(position, setup.pieces);
    prompt::read_move(text, setup.kind.rulebook(), &board, &locale.vocabulary)
}

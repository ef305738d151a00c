//! What to play, against whom, and how that is written in a link.

mod choice;
mod kind;
pub mod link;
mod parts;

pub use choice::{Choice, Help, Opponent, Seat, find_choice};
pub use kind::{DEFAULT_TAKE, Kind, Preset};

use crate::app::read::ReadError;
use crate::app::words;
use crate::nim_core::{Amounts, Level, Position, Rules};
use rand::Rng;

#[derive(Clone, Debug, PartialEq)]
pub enum Start {
    Fixed(Position),
    /// Drawn anew for each game.
    Random,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub kind: Kind,
    /// The amounts allowed in a subtraction game, smallest first.
    pub take: Vec<u64>,
    pub start: Start,
    pub rules: Rules,
    pub opponent: Opponent,
    pub level: Level,
    /// Where the player sits against the computer.
    pub seat: Seat,
    pub help: Help,
}

impl Default for Setup {
    fn default() -> Self {
        let mut setup = Self {
            kind: Kind::Nim,
            take: Vec::new(),
            start: Start::Random,
            rules: Rules::Normal,
            opponent: Opponent::Computer,
            level: Level::Medium,
            seat: Seat::First,
            help: Help::On,
        };
        setup.choose(&Kind::Nim.presets()[0]);
        setup
    }
}

impl Setup {
    /// Changes the setting that a link calls `name`. On an error nothing changes.
    pub fn set(&mut self, name: &str, text: &str) -> Result<(), ReadError> {
        match name {
            "game" => {
                self.kind = Kind::read(text)?;
                self.choose(&self.kind.presets()[0]);
            }
            "take" => {
                let amounts = Amounts::new(&kind::read_sizes(text)?)?;
                let take: Vec<u64> = amounts.iter().map(u64::from).collect();
                self.start = self.read_start(&self.get("heaps"), &take)?;
                self.take = take;
            }
            "rules" => self.rules = Rules::read(text)?,
            "vs" => self.opponent = Opponent::read(text)?,
            "level" => self.level = Level::read(text)?,
            "seat" => self.seat = Seat::read(text)?,
            "help" => self.help = Help::read(text)?,
            _ => self.start = self.read_start(text, &self.take)?,
        }
        Ok(())
    }

    /// The setting that a link calls `name`, as a link writes it.
    pub fn get(&self, name: &str) -> String {
        let key = match (name, &self.start) {
            ("game", _) => self.kind.key(),
            ("take", _) => return words::numbers(&self.take, "-"),
            ("rules", _) => self.rules.key(),
            ("vs", _) => self.opponent.key(),
            ("level", _) => self.level.key(),
            ("seat", _) => self.seat.key(),
            ("help", _) => self.help.key(),
            (_, Start::Fixed(start)) => return self.kind.write_start(start),
            (_, Start::Random) => "random",
        };
        key.to_owned()
    }

    pub fn choose(&mut self, preset: &Preset) {
        self.take = preset.take.to_vec();
        self.start = self.read_start(preset.start, preset.take).unwrap_or(Start::Random);
    }

    fn read_start(&self, text: &str, take: &[u64]) -> Result<Start, ReadError> {
        if text.trim().eq_ignore_ascii_case("random") {
            return Ok(Start::Random);
        }
        self.kind.read_start(text, take).map(Start::Fixed)
    }

    /// The position that a new game starts from.
    pub fn draw(&self, rng: &mut impl Rng) -> Position {
        match &self.start {
            Start::Fixed(start) => start.clone(),
            Start::Random => self.kind.draw(&self.take, rng),
        }
    }

    pub fn is_computer(&self, seat: Seat) -> bool {
        self.opponent == Opponent::Computer && seat != self.seat
    }

    /// What results are tallied under.
    pub fn tally_key(&self) -> String {
        let against = match self.opponent {
            Opponent::Computer => self.level.key(),
            Opponent::Friend => self.opponent.key(),
        };
        format!("{}/{}/{against}", self.kind.key(), self.rules.key())
    }
}

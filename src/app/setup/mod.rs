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

/// One thing that a link or the setup form can change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Game,
    Take,
    Start,
    Rules,
    Vs,
    Level,
    Seat,
    Help,
}

impl Setting {
    /// The link parameter that holds this setting in a game of `kind`.
    pub fn name(self, kind: Kind) -> &'static str {
        match self {
            Self::Game => "game",
            Self::Take => "take",
            Self::Start => kind.parameter(),
            Self::Rules => "rules",
            Self::Vs => "vs",
            Self::Level => "level",
            Self::Seat => "seat",
            Self::Help => "help",
        }
    }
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
    /// Changes a setting to what `text` says. On an error nothing changes.
    pub fn set(&mut self, setting: Setting, text: &str) -> Result<(), ReadError> {
        match setting {
            Setting::Game => {
                self.kind = Kind::read(text)?;
                self.choose(&self.kind.presets()[0]);
            }
            Setting::Take => {
                let amounts = Amounts::new(&kind::read_sizes(text)?)?;
                let take: Vec<u64> = amounts.iter().map(u64::from).collect();
                self.start = self.read_start(&self.get(Setting::Start), &take)?;
                self.take = take;
            }
            Setting::Rules => self.rules = Rules::read(text)?,
            Setting::Vs => self.opponent = Opponent::read(text)?,
            Setting::Level => self.level = Level::read(text)?,
            Setting::Seat => self.seat = Seat::read(text)?,
            Setting::Help => self.help = Help::read(text)?,
            Setting::Start => self.start = self.read_start(text, &self.take)?,
        }
        Ok(())
    }

    /// A setting as a link writes it.
    pub fn get(&self, setting: Setting) -> String {
        let key = match (setting, &self.start) {
            (Setting::Game, _) => self.kind.key(),
            (Setting::Take, _) => return words::numbers(&self.take, "-"),
            (Setting::Rules, _) => self.rules.key(),
            (Setting::Vs, _) => self.opponent.key(),
            (Setting::Level, _) => self.level.key(),
            (Setting::Seat, _) => self.seat.key(),
            (Setting::Help, _) => self.help.key(),
            (Setting::Start, Start::Fixed(start)) => return self.kind.write_start(start),
            (Setting::Start, Start::Random) => "random",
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

    /// Whether this is the seat of the one person playing the computer.
    pub fn is_own(&self, seat: Seat) -> bool {
        self.is_computer(seat.other())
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

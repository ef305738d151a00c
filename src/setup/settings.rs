//! Everything that is chosen before a game begins.

use super::{Help, Opponent, Seat};
use crate::board::Pieces;
use crate::games::{self, Kind, Preset, Random};
use crate::nim_core::{Amounts, Habit, Level, Position, Rules, Stones};
use crate::notation::{ReadError, Vocabulary, amounts};

/// What a link writes for a start that is drawn anew for each game.
pub const RANDOM: &str = "random";

#[derive(Clone, Debug, PartialEq)]
pub enum Start {
    Fixed(Position),
    Random,
}

/// Who makes a seat's moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Controller {
    /// Someone at this screen.
    Person,
    Computer(Level),
    /// A friend elsewhere.
    Link,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub kind: Kind,
    /// The amounts that may be taken, smallest first, in a game that limits them.
    pub take: Vec<u64>,
    pub start: Start,
    pub pieces: Pieces,
    pub rules: Rules,
    pub opponent: Opponent,
    pub level: Level,
    /// What the computer follows in place of its level. No link says so.
    pub habit: Option<Habit>,
    /// Where the player sits against the computer or a friend elsewhere.
    pub seat: Seat,
    pub help: Help,
    /// Between friends, whether Player 2 starts. No link says so.
    pub swapped: bool,
}

impl Setup {
    /// The usual setup of a game.
    pub fn of(kind: Kind) -> Self {
        let mut setup = Self {
            kind,
            take: Vec::new(),
            start: Start::Random,
            pieces: Pieces::Stones,
            rules: Rules::Normal,
            opponent: Opponent::Computer,
            level: Level::Medium,
            habit: None,
            seat: Seat::First,
            help: Help::On,
            swapped: false,
        };
        setup.choose_game(kind);
        setup
    }

    pub fn choose_game(&mut self, kind: Kind) {
        self.kind = kind;
        if !kind.rulebook().has_pieces() {
            self.pieces = Pieces::Stones;
        }
        self.choose_preset(&kind.rulebook().presets()[0]);
    }

    pub fn choose_preset(&mut self, preset: &Preset) {
        self.take = preset.take.to_vec();
        self.start = self.start_from(preset.start, preset.take).unwrap_or(Start::Random);
    }

    /// On an error nothing changes.
    pub fn read_start(&mut self, text: &str) -> Result<(), ReadError> {
        self.start = self.start_from(text, &self.take)?;
        Ok(())
    }

    /// On an error nothing changes.
    pub fn set_amounts(&mut self, take: Vec<u64>) -> Result<(), ReadError> {
        Amounts::new(&take)?;
        self.start = self.start_from(&self.written_start(), &take)?;
        self.take = take;
        Ok(())
    }

    /// As `read_start`, for what a person typed in the page's language.
    pub fn type_start(&mut self, text: &str, vocabulary: &Vocabulary) -> Result<(), ReadError> {
        self.read_start(&self.kind.rulebook().respell_start(text, vocabulary))
    }

    /// The same for the amounts. A game that has none stays as it is.
    pub fn type_amounts(&mut self, text: &str, vocabulary: &Vocabulary) -> Result<(), ReadError> {
        if self.kind.rulebook().has_amounts() {
            self.set_amounts(amounts::read_typed(text, Stones::MAX.into(), vocabulary)?)?;
        }
        Ok(())
    }

    /// The one place where unchecked text becomes a start.
    fn start_from(&self, text: &str, take: &[u64]) -> Result<Start, ReadError> {
        if text.trim().eq_ignore_ascii_case(RANDOM) {
            return Ok(Start::Random);
        }
        let start = Position::new(self.kind.rulebook().read_start(text, take)?)?;
        if start.is_over() { Err(ReadError::NoMove) } else { Ok(Start::Fixed(start)) }
    }

    /// The start as a link writes it.
    pub fn written_start(&self) -> String {
        match &self.start {
            Start::Fixed(start) => self.kind.rulebook().write_start(start, &games::rows(start)),
            Start::Random => RANDOM.to_owned(),
        }
    }

    pub fn fixed_start(&self) -> Option<&Position> {
        if let Start::Fixed(start) = &self.start { Some(start) } else { None }
    }

    /// The position that a new game starts from. It has a legal move.
    pub fn draw(&self, random: &mut Random) -> Position {
        if let Start::Fixed(start) = &self.start {
            return start.clone();
        }
        loop {
            let parts = self.kind.rulebook().random_start(&self.take, random);
            if let Some(start) = parts.and_then(Position::new).ok().filter(|it| !it.is_over()) {
                return start;
            }
        }
    }

    /// Whether both are the same game, whoever plays it and with whatever pieces.
    pub fn is_same_game(&self, other: &Self) -> bool {
        (self.kind, &self.start, self.rules) == (other.kind, &other.start, other.rules)
    }

    pub fn controller(&self, seat: Seat) -> Controller {
        match self.opponent {
            Opponent::Computer if seat != self.seat => Controller::Computer(self.level),
            Opponent::Link if seat != self.seat => Controller::Link,
            Opponent::Computer | Opponent::Friend | Opponent::Link => Controller::Person,
        }
    }

    /// Whether someone at this screen moves for `seat`.
    pub fn is_here(&self, seat: Seat) -> bool {
        self.controller(seat) == Controller::Person
    }

    pub fn is_computer(&self, seat: Seat) -> bool {
        matches!(self.controller(seat), Controller::Computer(_))
    }

    /// Whether this is the seat of the one person playing the computer.
    pub fn is_own(&self, seat: Seat) -> bool {
        self.is_computer(seat.other())
    }

    /// The seat of the one who plays the computer or a friend elsewhere, or of Player 1.
    pub fn home_seat(&self) -> Seat {
        match self.opponent {
            Opponent::Computer | Opponent::Link => self.seat,
            Opponent::Friend if self.swapped => Seat::Second,
            Opponent::Friend => Seat::First,
        }
    }
}

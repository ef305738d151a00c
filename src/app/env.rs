//! What the app is lent by the outside world, and what it asks of it.

use crate::app::game::Game;
use crate::app::setup::Setup;
use crate::app::storage::Storage;
use crate::nim_core::Position;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

/// Text for a live region.
#[derive(Clone, Debug, Default)]
pub struct Message {
    text: String,
    padded: bool,
}

impl Message {
    pub fn set(&mut self, text: &str) {
        // A screen reader skips a message equal to the last, so every other one ends differently.
        self.padded = !self.padded;
        self.text = format!("{text}{}", if self.padded { "\u{a0}" } else { "" });
    }

    pub fn clear(&mut self) {
        self.text.clear();
    }

    pub fn text(&self) -> &str {
        &self.text
    }
}

/// Where the focus should go once the page has been redrawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Focus {
    /// The heading of the view.
    Heading,
    /// The tray's title, unless the player is busy elsewhere.
    Result,
    /// The board or the field for typed moves, whichever was used last.
    Control,
    /// As `Control`, with the page scrolled up to a new task.
    Task,
    /// The cursor's cell.
    Board,
}

pub struct Env {
    /// This generator gives the same stream natively and in wasm.
    pub rng: Xoshiro256PlusPlus,
    /// Outlives the tab.
    pub storage: Box<dyn Storage>,
    pub speech: Message,
    pub focus: Option<Focus>,
    /// A fragment for the page to open as a link would, so that Back returns from it.
    pub visit: Option<String>,
    games: u32,
}

impl Env {
    pub fn new(seed: u64, storage: Box<dyn Storage>) -> Self {
        let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self { rng, storage, speech: Message::default(), focus: None, visit: None, games: 0 }
    }

    pub fn say(&mut self, text: &str) {
        self.speech.set(text);
    }

    pub fn new_game(&mut self, setup: Setup) -> Game {
        let start = setup.draw(&mut self.rng);
        self.game_from(setup, start)
    }

    /// A new game from a start that has already been drawn.
    pub fn game_from(&mut self, setup: Setup, start: Position) -> Game {
        self.games = self.games.wrapping_add(1);
        Game::new(setup, start, self.games)
    }
}

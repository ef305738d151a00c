//! The setup form. Its text goes through the same reader as a link.

use crate::board::Pieces;
use crate::games::{Kind, Preset};
use crate::nim_core::{Level, Rules};
use crate::notation::{Choice, ReadError, Vocabulary};
use crate::session::{Game, words};
use crate::setup::{Opponent, RANDOM, Seat, Setup, Start};
use crate::shell::{Menu, MenuOption, TextField};
use crate::text::{Join, Message, Refusal, Value, msg};

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Game(Kind),
    Preset(Preset),
    RandomStart,
    /// Keeps the start on the board, to be edited.
    CustomStart,
    TypedStart(String),
    TypedAmounts(String),
    Pieces(Pieces),
    Rules(Rules),
    Opponent(Opponent),
    Level(Level),
    Seat(Seat),
}

/// What the form holds beyond the setup itself.
#[derive(Clone, Default, PartialEq)]
pub struct SetupForm {
    /// The start for which Custom was chosen, which may still equal a preset.
    custom: Option<Start>,
    pub refusal: Refusal,
    /// What was refused, which its field goes on showing.
    refused: Option<Change>,
}

/// The controls of the form. Those that do not apply to the setup are `None`.
#[derive(Clone, Debug, PartialEq)]
pub struct Controls {
    pub game: Menu<Change>,
    pub start: Menu<Change>,
    pub custom: TextField,
    pub amounts: Option<TextField>,
    pub pieces: Option<Menu<Change>>,
    pub rules: Menu<Change>,
    pub opponent: Menu<Change>,
    pub level: Option<Menu<Change>>,
    pub seat: Option<Menu<Change>>,
}

/// The one line that names the setup.
pub fn summary(game: &Game) -> Message {
    let setup = game.setup();
    let start = match setup.start {
        Start::Random => msg!(SummaryRandom { game: setup.kind.label() }),
        Start::Fixed(_) => words::start(game),
    };
    match setup.opponent {
        Opponent::Computer => msg!(SummaryComputer { start, level: setup.level.label() }),
        Opponent::Friend => msg!(SummaryFriend { start }),
        Opponent::Link => msg!(SummaryLink { start }),
    }
}

impl SetupForm {
    pub fn controls(&self, game: &Game) -> Controls {
        let (setup, rulebook) = (game.setup(), game.rulebook());
        let field = || Value::key(rulebook.start_field().parameter());
        Controls {
            game: Menu::of_games(setup.kind, Change::Game),
            start: Menu { label: msg!(FieldStart { field: field() }), options: self.starts(setup) },
            custom: TextField {
                label: msg!(FieldCustom { field: field() }),
                text: match &self.refused {
                    Some(Change::TypedStart(text)) => Message::verbatim(text),
                    _ => words::typed_start(game),
                },
                help: Some(rulebook.start_help()),
            },
            amounts: rulebook.has_amounts().then(|| TextField {
                label: msg!(FieldAmounts),
                text: match &self.refused {
                    Some(Change::TypedAmounts(text)) => Message::verbatim(text),
                    _ => Message::list(Join::Commas, &setup.take),
                },
                help: None,
            }),
            pieces: rulebook
                .has_pieces()
                .then(|| Menu::of(msg!(FieldPieces), setup.pieces, Change::Pieces)),
            rules: Menu::of_rules(setup.rules, words::last(game), Change::Rules),
            opponent: Menu::of(msg!(FieldOpponent), setup.opponent, Change::Opponent),
            level: (setup.opponent == Opponent::Computer)
                .then(|| Menu::of(msg!(FieldLevel), setup.level, Change::Level)),
            seat: (setup.opponent != Opponent::Friend)
                .then(|| Menu::of(msg!(FieldSeat), setup.seat, Change::Seat)),
        }
    }

    /// The presets, Random and Custom.
    fn starts(&self, setup: &Setup) -> Vec<MenuOption<Change>> {
        let (start, is_custom) = (setup.written_start(), self.is_custom(setup));
        let option = |key, label, action, selected| MenuOption { key, label, action, selected };
        let preset = |preset: Preset| {
            let selected = !is_custom && preset.start == start && preset.take == setup.take;
            option(preset.start, preset.label.clone(), Change::Preset(preset), selected)
        };
        let mut options: Vec<_> = setup.kind.rulebook().presets().into_iter().map(preset).collect();
        let is_random = setup.start == Start::Random;
        options.push(option(RANDOM, msg!(StartRandom), Change::RandomStart, is_random));
        let is_other = options.iter().all(|option| !option.selected);
        options.push(option("custom", msg!(StartCustom), Change::CustomStart, is_other));
        options
    }

    fn is_custom(&self, setup: &Setup) -> bool {
        self.custom.as_ref() == Some(&setup.start)
    }

    /// The setup of `game` after `change`, unless that is refused.
    pub fn apply(&mut self, change: Change, game: &Game, vocabulary: &Vocabulary) -> Option<Setup> {
        let is_custom = match change {
            Change::CustomStart => true,
            Change::Game(_) | Change::Preset(_) | Change::RandomStart => false,
            _ => self.is_custom(game.setup()),
        };
        match changed(change.clone(), game, vocabulary) {
            Ok(setup) => {
                self.custom = is_custom.then(|| setup.start.clone());
                self.clear_refusal();
                Some(setup)
            }
            Err(error) => {
                self.refusal.set(error.message() + msg!(GameUnchanged));
                self.refused = Some(change);
                None
            }
        }
    }

    pub fn forget_custom(&mut self) {
        self.custom = None;
    }

    pub fn clear_refusal(&mut self) {
        self.refusal.clear();
        self.refused = None;
    }
}

fn changed(change: Change, game: &Game, vocabulary: &Vocabulary) -> Result<Setup, ReadError> {
    let (mut setup, rulebook) = (game.setup().clone(), game.rulebook());
    match change {
        Change::Game(kind) => setup.choose_game(kind),
        Change::Preset(preset) => setup.choose_preset(&preset),
        Change::RandomStart => setup.start = Start::Random,
        Change::CustomStart => setup = game.drawn_setup(),
        Change::TypedStart(text) => setup.type_start(&text, vocabulary)?,
        Change::TypedAmounts(text) => setup.type_amounts(&text, vocabulary)?,
        Change::Pieces(pieces) if rulebook.has_pieces() => setup.pieces = pieces,
        Change::Pieces(_) => {}
        Change::Rules(rules) => setup.rules = rules,
        Change::Opponent(opponent) => (setup.opponent, setup.swapped) = (opponent, false),
        Change::Level(level) => setup.level = level,
        Change::Seat(seat) => setup.seat = seat,
    }
    Ok(setup)
}

//! The form that chooses the tree's position.

use super::MarkKind;
use crate::games::Kind;
use crate::nim_core::Rules;
use crate::notation::{ReadError, Vocabulary};
use crate::session::{Game, words};
use crate::setup::Setup;
use crate::shell::{Menu, TextField};
use crate::text::{Join, Message, msg};

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Game(Kind),
    Start(String),
    Amounts(String),
    Rules(Rules),
    MarkKind(MarkKind),
}

/// Those that do not apply are `None`.
#[derive(Clone, Debug, PartialEq)]
pub struct Controls {
    pub game: Menu<Change>,
    pub start: TextField,
    pub amounts: Option<TextField>,
    pub rules: Menu<Change>,
    pub mark_kind: Option<Menu<Change>>,
}

impl Controls {
    /// A field goes on showing the text that was `refused`.
    pub fn new(game: &Game, mark_kind: MarkKind, refused: Option<&Change>) -> Self {
        let (setup, rulebook) = (game.setup(), game.rulebook());
        Self {
            game: Menu::of_games(setup.kind, Change::Game),
            start: TextField {
                label: msg!(FieldPosition),
                text: match refused {
                    Some(Change::Start(text)) => Message::verbatim(text),
                    _ => words::typed_start(game),
                },
                help: Some(rulebook.start_help()),
            },
            amounts: rulebook.has_amounts().then(|| TextField {
                label: msg!(FieldAmounts),
                text: match refused {
                    Some(Change::Amounts(text)) => Message::verbatim(text),
                    _ => Message::list(Join::Commas, &setup.take),
                },
                help: None,
            }),
            rules: Menu::of_rules(setup.rules, words::last(game), Change::Rules),
            mark_kind: (setup.rules == Rules::Normal)
                .then(|| Menu::of(msg!(FieldMarks), mark_kind, Change::MarkKind)),
        }
    }
}

impl Change {
    /// The setup of `game` after this.
    pub fn apply(&self, game: &Game, vocabulary: &Vocabulary) -> Result<Setup, ReadError> {
        let mut setup = game.drawn_setup();
        match self {
            Self::Game(kind) => setup.choose_game(*kind),
            Self::Start(text) => setup.type_start(text, vocabulary)?,
            Self::Amounts(text) => setup.type_amounts(text, vocabulary)?,
            Self::Rules(rules) => setup.rules = *rules,
            Self::MarkKind(_) => {}
        }
        Ok(setup)
    }
}

//! The controls of the Solve view.

use super::wire::{FirstStair, Game};
use super::{MOST_LINES, Solve, SolveAction};
use crate::app::menu::Menu;
use crate::app::setup::Choice;
use crate::app::words::{self, Last};
use crate::nim_core::Rules;
use crate::text::{Join, Message, Value, msg};

/// The controls of one line.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LineForm {
    pub game: Menu,
    /// Its label and what has been typed, in a game that has one.
    pub setting: Option<(Message, String)>,
    /// In Staircase Nim, in place of that.
    pub first: Option<Menu>,
    pub position: String,
    /// The rule, and what may be typed.
    pub help: Message,
}

impl Solve {
    pub fn line_form(&self, index: usize) -> Option<LineForm> {
        let line = self.request.lines.get(index)?;
        let mut game = Menu::of(numbered(msg!(FieldGame), index), line.game, |it| {
            SolveAction::Game(index, it).into()
        });
        if self.request.lines.len() > 1 {
            game.options.retain(|it| it.selected || Game::read(it.key).is_ok_and(Game::joins_sums));
        }
        let label = match line.game {
            Game::Octal => msg!(FieldCode),
            Game::Moore => msg!(FieldMostHeaps),
            _ => msg!(FieldAmounts),
        };
        let first = (line.game == Game::Staircase).then(|| {
            let chosen = FirstStair::read(&line.setting).unwrap_or_default();
            Menu::of(msg!(FieldFirst), chosen, |it| {
                SolveAction::Setting(index, it.key().into()).into()
            })
        });
        Some(LineForm {
            game,
            setting: line
                .game
                .setting()
                .filter(|_| first.is_none())
                .map(|_| (numbered(label, index), line.setting.clone())),
            first,
            position: line.position.clone(),
            help: help(line.game),
        })
    }

    pub fn can_add(&self) -> bool {
        self.request.lines.len() < MOST_LINES
            && self.request.lines.iter().all(|line| line.game.joins_sums())
    }

    /// What the form says, for a page that is printed without it.
    pub fn terms(&self) -> Message {
        let games = Message::List(
            Join::And,
            self.request.lines.iter().map(|line| line.game.label()).collect(),
        );
        let rules = self.rules_menu().options.into_iter().find(|option| option.selected);
        Message::sentences(
            [games, rules.map(|option| option.label).unwrap_or_default()].map(words::sentence),
        )
    }

    /// The buttons that make the form say what the text does.
    pub fn switches(&self) -> Vec<(Message, SolveAction)> {
        let Some(doubt) = &self.reply.doubt else { return Vec::new() };
        let other = if self.request.is_misere { Rules::Normal } else { Rules::Misere };
        let game = doubt.named_game.map(|game| {
            (msg!(SwitchToGame { game: game.label() }), SolveAction::Game(doubt.line, game))
        });
        let rules = doubt.names_other_rules.then(|| {
            (msg!(SwitchToRules { rules: Value::key(other.key()) }), SolveAction::Rules(other))
        });
        game.into_iter()
            .chain(rules)
            .map(|(name, action)| (name, SolveAction::Switch(action.into())))
            .collect()
    }

    /// What a reading that waits would be solved as.
    pub fn doubted_terms(&self) -> Message {
        match &self.reply.doubt {
            Some(doubt) if self.request.lines.len() > 1 => {
                let game = self.request.lines.get(doubt.line).map(|line| line.game.label());
                msg!(LineFault {
                    number: doubt.line + 1,
                    fault: words::sentence(game.unwrap_or_default())
                })
            }
            _ => self.terms(),
        }
    }

    pub fn rules_menu(&self) -> Menu {
        let rules = if self.request.is_misere { Rules::Misere } else { Rules::Normal };
        Menu::of_rules(rules, Last::Move, |rules| SolveAction::Rules(rules).into())
    }
}

/// A field's label in the line at `index`.
pub fn numbered(label: Message, index: usize) -> Message {
    if index == 0 { label } else { msg!(FieldNumbered { label, number: index + 1 }) }
}

fn help(game: Game) -> Message {
    match game {
        Game::Nim => msg!(NimSolveHelp),
        Game::Subtraction => msg!(SubtractionSolveHelp),
        Game::Wythoff => msg!(WythoffSolveHelp),
        Game::Turtles => msg!(TurtlesSolveHelp),
        Game::Kayles => msg!(KaylesSolveHelp),
        Game::Dawson => msg!(DawsonSolveHelp),
        Game::Grundy => msg!(GrundySolveHelp),
        Game::Lasker => msg!(LaskerSolveHelp),
        Game::Octal => msg!(OctalSolveHelp),
        Game::Fibonacci => msg!(FibonacciSolveHelp),
        Game::Moore => msg!(MooreSolveHelp),
        Game::Staircase => msg!(StaircaseSolveHelp),
    }
}

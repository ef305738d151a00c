//! The controls of the Solve view.

use super::{Solve, SolveAction};
use crate::games::Last;
use crate::nim_core::Rules;
use crate::notation::Choice;
use crate::shell::Menu;
use crate::solver::wire::{Echo, FirstStair, MOST_LINES, SolveGame};
use crate::text::{Join, Message, Value, msg, sentence};

/// The controls of one line.
#[derive(Clone, Debug, PartialEq)]
pub struct LineForm {
    pub game: Menu<SolveAction>,
    /// Its label and what has been typed, in a game that has one.
    pub setting: Option<(Message, String)>,
    /// In Staircase Nim, in place of that.
    pub first: Option<Menu<SolveAction>>,
    pub setting_kind: SettingKind,
    pub echo: Option<Echo>,
    pub position: String,
    /// The rule, and what may be typed.
    pub help: Message,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SettingKind {
    Short,
    /// It is said back, and has examples.
    Rule,
    /// It takes several lines.
    Graph,
}

/// The name of each example, and its rule in English.
pub fn examples() -> [(Message, &'static str); 5] {
    [
        (msg!(ExampleHalf), "k <= n/2"),
        (msg!(ExampleEven), "k is even"),
        (msg!(ExampleDivisor), "k divides n"),
        (msg!(ExampleProperDivisor), "k divides n and k < n"),
        (msg!(ExampleParity), "(k is even and k < n) or (k = n and n is odd)"),
    ]
}

/// The label of the field that asks about a value, and whether only numbers are typed there.
pub fn probe(solve: &Solve) -> (Message, bool) {
    match solve.request.lines.iter().any(|line| line.game == SolveGame::Graph) {
        true => (msg!(FieldProbePosition), false),
        false => (msg!(FieldProbe), true),
    }
}

pub fn line_form(solve: &Solve, index: usize) -> Option<LineForm> {
    let line = solve.request.lines.get(index)?;
    let mut game =
        Menu::of(numbered(msg!(FieldGame), index), line.game, |it| SolveAction::Game(index, it));
    if solve.request.lines.len() > 1 {
        game.options
            .retain(|it| it.selected || SolveGame::read(it.key).is_ok_and(SolveGame::joins_sums));
    }
    let label = match line.game {
        SolveGame::Octal => msg!(FieldCode),
        SolveGame::Moore => msg!(FieldMostHeaps),
        SolveGame::Own => msg!(FieldWhen),
        SolveGame::Graph => msg!(FieldMoves),
        _ => msg!(FieldAmounts),
    };
    let first = (line.game == SolveGame::Staircase).then(|| {
        let chosen = FirstStair::read(&line.setting).unwrap_or_default();
        Menu::of(msg!(FieldFirst), chosen, |it| SolveAction::Setting(index, it.key().into()))
    });
    Some(LineForm {
        game,
        setting: line
            .game
            .setting()
            .filter(|_| first.is_none())
            .map(|_| (numbered(label, index), line.setting.clone())),
        first,
        setting_kind: match line.game {
            SolveGame::Own => SettingKind::Rule,
            SolveGame::Graph => SettingKind::Graph,
            _ => SettingKind::Short,
        },
        echo: solve.reply.echoes.get(index).cloned().flatten(),
        position: line.position.clone(),
        help: help(line.game),
    })
}

pub fn can_add(solve: &Solve) -> bool {
    solve.request.lines.len() < MOST_LINES
        && solve.request.lines.iter().all(|line| line.game.joins_sums())
}

/// What the form says, for a page that is printed without it.
pub fn terms(solve: &Solve) -> Message {
    let games = Message::List(
        Join::And,
        solve.request.lines.iter().map(|line| line.game.label()).collect(),
    );
    let rules = rules_menu(solve).options.into_iter().find(|option| option.selected);
    Message::sentences([games, rules.map(|option| option.label).unwrap_or_default()].map(sentence))
}

/// The buttons that make the form say what the text does.
pub fn switches(solve: &Solve) -> Vec<(Message, SolveAction)> {
    let Some(doubt) = &solve.reply.doubt else { return Vec::new() };
    let other = if solve.request.is_misere { Rules::Normal } else { Rules::Misere };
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
pub fn doubted_terms(solve: &Solve) -> Message {
    match &solve.reply.doubt {
        Some(doubt) if solve.request.lines.len() > 1 => {
            let game = solve.request.lines.get(doubt.line).map(|line| line.game.label());
            msg!(LineFault { number: doubt.line + 1, fault: sentence(game.unwrap_or_default()) })
        }
        _ => terms(solve),
    }
}

pub fn rules_menu(solve: &Solve) -> Menu<SolveAction> {
    let rules = if solve.request.is_misere { Rules::Misere } else { Rules::Normal };
    Menu::of_rules(rules, Last::Move, SolveAction::Rules)
}

/// A field's label in the line at `index`.
pub fn numbered(label: Message, index: usize) -> Message {
    if index == 0 { label } else { msg!(FieldNumbered { label, number: index + 1 }) }
}

fn help(game: SolveGame) -> Message {
    match game {
        SolveGame::Nim => msg!(NimSolveHelp),
        SolveGame::Subtraction => msg!(SubtractionSolveHelp),
        SolveGame::Wythoff => msg!(WythoffSolveHelp),
        SolveGame::Turtles => msg!(TurtlesSolveHelp),
        SolveGame::Kayles => msg!(KaylesSolveHelp),
        SolveGame::Dawson => msg!(DawsonSolveHelp),
        SolveGame::Grundy => msg!(GrundySolveHelp),
        SolveGame::Lasker => msg!(LaskerSolveHelp),
        SolveGame::Octal => msg!(OctalSolveHelp),
        SolveGame::Fibonacci => msg!(FibonacciSolveHelp),
        SolveGame::Moore => msg!(MooreSolveHelp),
        SolveGame::Staircase => msg!(StaircaseSolveHelp),
        SolveGame::Own => msg!(OwnSolveHelp),
        SolveGame::Graph => msg!(GraphSolveHelp),
    }
}

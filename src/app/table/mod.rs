//! A game with a player at it: the pick, the keyboard's cursor and the hints.
//! Play, Review, lessons and drills each use one.

mod keys;
mod scene;

use crate::app::board::{self, Board, Cell, Pick, Step, typed};
use crate::app::env::{Env, Focus, Message};
use crate::app::game::{Event, Game, Outcome, Revision};
use crate::app::prose;
use crate::app::reason::{self, Hint, Lens};
use crate::app::setup::Help;
use crate::app::words::{self, Deed};
use crate::nim_core::Move;

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Tap(Cell),
    /// The focus arrived on a cell by some other road than the arrow keys.
    Rest(Cell),
    Step(Step),
    /// Go to the heap with this number.
    Jump(u64),
    Take,
    Clear,
    Type(String),
    Undo,
    Redo,
    Hint,
    ShowMove,
    ReadPosition,
    RepeatMove,
    ListKeys,
    Reply(Revision),
}

pub struct Table {
    game: Game,
    board: Board,
    pick: Pick,
    cursor: Cell,
    hint: Option<Hint>,
    /// Why the last tap picked nothing.
    remark: String,
    /// Why the last typed move was refused.
    pub problem: Message,
    /// When set, nobody may move, and this says what to do instead.
    lock: Option<&'static str>,
    /// Practice has no Undo and no hints.
    practice: bool,
    lists_keys: bool,
}

impl Table {
    pub fn new(game: Game) -> Self {
        let board = Board::new(game.position());
        Self {
            cursor: board.nearest(Cell::default()),
            game,
            board,
            pick: Pick::None,
            hint: None,
            remark: String::new(),
            problem: Message::default(),
            lock: None,
            practice: false,
            lists_keys: false,
        }
    }

    pub fn for_practice(game: Game) -> Self {
        Self { practice: true, ..Self::new(game) }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    pub fn lock(&mut self, instead: &'static str) {
        self.lock = Some(instead);
    }

    /// Shows a move as picked.
    pub fn show(&mut self, chosen: Move) {
        self.pick = Pick::Ready(chosen, board::cells(self.game.position(), chosen));
        self.cursor = self.pick.cells().last().copied().unwrap_or(self.cursor);
    }

    pub fn is_live(&self) -> bool {
        self.lock.is_none() && self.game.awaits_player()
    }

    pub fn awaited_reply(&self) -> Option<Revision> {
        self.game.awaited_reply().filter(|_| self.lock.is_none())
    }

    /// Whether `input` would do anything, for the buttons that send it.
    pub fn allows(&self, input: &Input) -> bool {
        let free = !self.practice && self.lock.is_none();
        match input {
            Input::Take => self.is_live() && self.pick.ready().is_some(),
            Input::Undo => free && self.game.undo_target().is_some(),
            Input::Redo => free && self.game.redo_target().is_some(),
            Input::Hint | Input::ShowMove => {
                free && self.is_live() && self.game.setup().help == Help::On
            }
            _ => true,
        }
    }

    /// The outcome is that of the position: a pick or a hint leaves it unchanged.
    pub fn handle(&mut self, input: Input, env: &mut Env) -> Outcome {
        match input {
            _ if !self.allows(&input) => env.say(self.refusal(&input)),
            Input::Tap(cell) => return self.tap(cell, env),
            Input::Take => return self.take(env),
            Input::Type(text) => return self.type_in(&text, env),
            Input::Undo => return self.retrace(Event::Undo, "Undone.", env),
            Input::Redo => return self.retrace(Event::Redo, "Redone.", env),
            Input::Reply(revision) => return self.reply(revision, env),
            Input::Rest(cell) => self.cursor = self.board.nearest(cell),
            Input::Step(step) => self.move_cursor(self.board.step(self.cursor, step), env),
            Input::Jump(heap) => self.jump(heap, env),
            Input::Clear => self.clear(env),
            Input::Hint => self.give(Hint::after(self.hint), env),
            Input::ShowMove => self.give(Hint::Move, env),
            Input::ReadPosition => {
                env.say(&format!(
                    "{} {}.",
                    words::spoken(self.game.position()),
                    words::turn(&self.game)
                ));
            }
            Input::RepeatMove if self.game.played() == 0 => env.say("No move yet."),
            Input::RepeatMove => env.say(&words::exchange(&self.game)),
            Input::ListKeys => {
                self.lists_keys = !self.lists_keys;
                env.say(&if self.lists_keys {
                    prose::spoken(&self.keys())
                } else {
                    "Keys hidden.".to_owned()
                });
            }
        }
        Outcome::Unchanged
    }

    /// Goes back to the position after `cursor` moves, to play on from there.
    pub fn retry(&mut self, cursor: usize, env: &mut Env) {
        self.lock = None;
        self.retrace(Event::Retry(cursor), "Try again.", env);
        env.focus = Some(Focus::Control);
    }

    fn refusal(&self, input: &Input) -> &'static str {
        match (self.lock, input) {
            (Some(instead), _) => instead,
            (_, Input::Undo) => "Nothing to undo.",
            (_, Input::Redo) => "Nothing to redo.",
            _ if self.game.winner().is_some() => "The game is over.",
            _ if !self.is_live() => "Wait for the computer's move.",
            (_, Input::Take) => "Pick a move first.",
            _ => "There are no hints here.",
        }
    }

    fn move_cursor(&mut self, to: Cell, env: &mut Env) {
        self.cursor = to;
        env.focus = Some(Focus::Board);
    }

    fn jump(&mut self, heap: u64, env: &mut Env) {
        // Landing on the last stone makes Enter take one, and each Left one more.
        match self.board.cell(heap, 1) {
            Ok(cell) => self.move_cursor(cell, env),
            Err(why) => env.say(&why),
        }
    }

    fn clear(&mut self, env: &mut Env) {
        if self.is_live() && self.pick != Pick::None {
            self.pick = Pick::None;
            env.say("Pick cleared.");
        }
    }

    fn tap(&mut self, cell: Cell, env: &mut Env) -> Outcome {
        self.cursor = self.board.nearest(cell);
        if !self.is_live() || !self.board.has(cell) {
            if let Some(instead) = self.lock {
                env.say(instead);
            }
            return Outcome::Unchanged;
        }
        self.remark.clear();
        if self.pick.ready().is_some() && self.pick.cells() == [cell] {
            return self.take(env);
        }
        if self.board.pick(&[cell]) == Pick::None {
            self.remark = self.board.objection(&[cell]);
            env.say(&self.remark);
            return Outcome::Unchanged;
        }
        self.pick = self.board.tap(&self.pick, cell);
        env.say(&match &self.pick {
            Pick::Ready(_, cells) => {
                words::sentence(&Deed::picking(&self.board.piles, cells).order())
            }
            Pick::Partial(_) => self.instruction().to_owned(),
            Pick::None => "Pick cleared.".to_owned(),
        });
        Outcome::Unchanged
    }

    fn take(&mut self, env: &mut Env) -> Outcome {
        self.pick
            .ready()
            .map_or(Outcome::Unchanged, |chosen| self.advance(Event::Play(chosen), env))
    }

    fn type_in(&mut self, text: &str, env: &mut Env) -> Outcome {
        self.problem.clear();
        let chosen = match keys::command(text) {
            Some(input) if self.allows(&input) => return self.handle(input, env),
            Some(input) => Err(self.refusal(&input).to_owned()),
            None if self.is_live() => typed::read(text, &self.board),
            None => Err(self.refusal(&Input::Take).to_owned()),
        };
        match chosen {
            Ok(chosen) => self.advance(Event::Play(chosen), env),
            Err(why) => {
                self.problem.set(&why);
                Outcome::Unchanged
            }
        }
    }

    fn reply(&mut self, revision: Revision, env: &mut Env) -> Outcome {
        if self.awaited_reply() != Some(revision) {
            return Outcome::Unchanged;
        }
        let setup = self.game.setup();
        let chosen = setup.level.choose(self.game.position(), setup.rules, &mut env.rng);
        chosen
            .map_or(Outcome::Unchanged, |chosen| self.advance(Event::Reply(revision, chosen), env))
    }

    fn advance(&mut self, event: Event, env: &mut Env) -> Outcome {
        let outcome = self.apply(event, env);
        // A move that awaits a reply is spoken with it: of two messages in a row, the first is lost.
        if self.game.awaited_reply().is_none() {
            env.say(&format!("{} {}", words::exchange(&self.game), words::situation(&self.game)));
        }
        outcome
    }

    fn retrace(&mut self, event: Event, done: &str, env: &mut Env) -> Outcome {
        let outcome = self.apply(event, env);
        env.say(&format!("{done} {}", words::situation(&self.game)));
        outcome
    }

    fn apply(&mut self, event: Event, env: &mut Env) -> Outcome {
        let outcome = self.game.apply(event);
        self.board = Board::new(self.game.position());
        self.cursor = self.board.nearest(self.cursor);
        (self.pick, self.hint) = (Pick::None, None);
        self.remark.clear();
        self.problem.clear();
        if self.game.winner().is_some() {
            env.focus = Some(Focus::Result);
        }
        outcome
    }

    fn give(&mut self, hint: Hint, env: &mut Env) {
        self.game.apply(Event::Hint);
        self.hint = Some(hint);
        self.remark.clear();
        if hint == Hint::Move
            && let Some(chosen) = reason::best_move(self.game.position(), self.game.setup().rules)
        {
            self.show(chosen);
        }
        env.say(&self.prompt());
    }

    fn hint_text(&self) -> Option<String> {
        let setup = self.game.setup();
        Some(self.hint?.text(self.game.position(), setup.rules, Lens::of(setup.kind, Lens::Groups)))
    }
}

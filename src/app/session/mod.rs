//! A game with a player at it: the pick, the keyboard's cursor and the hints.
//! Play, Review, lessons and drills each use one.

mod keys;
mod view;

use crate::app::board::{self, Board, Cell, Cells, Pick, Step};
use crate::app::game::{Event, Game, Outcome, Revision};
use crate::app::notation::typed;
use crate::app::prose::{self, Refusal};
use crate::app::setup::{Controller, Opponent};
use crate::app::words::{self, Deed};
use crate::app::{Focus, Outbox, Services, Sight};
use crate::app::{hint::Hint, reason};
use crate::nim_core::Move;
use crate::text::{Message, msg};

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Tap(Cell),
    /// The focus arrived on a cell by some other road than the arrow keys.
    Rest(Cell),
    Step(Step),
    /// Go to the heap with this number. In one pile, go to where this many would be taken.
    Jump(u64),
    Take,
    /// Take this many from the one pile, or add them to the total.
    Amount(u8),
    Clear,
    Type(String),
    Undo,
    Redo,
    Hint,
    ShowMove,
    ReadPosition,
    RepeatMove,
    ListKeys,
}

pub struct Session {
    game: Game,
    board: Board,
    pick: Pick,
    cursor: Cell,
    /// The computer's next move, which shows before it is made.
    eyed: Option<Move>,
    /// For each row, the cells that the opponent or Player 2 has changed.
    theirs: Vec<Cells>,
    hint: Option<Hint>,
    /// The last hint, or why the last tap picked nothing. It goes with the next tap.
    advice: Option<Message>,
    /// Of the last typed move.
    pub refusal: Refusal,
    /// When set, nobody may move, and this says what to do instead.
    lock: Option<Message>,
    /// Practice has no Undo and no hints.
    practice: bool,
    lists_keys: bool,
}

impl Session {
    pub fn new(game: Game) -> Self {
        let board = Board::new(game.position(), game.setup().pieces);
        Self {
            cursor: board.nearest(Cell::default()),
            theirs: view::taken_by_opponent(&game),
            eyed: None,
            game,
            board,
            pick: Pick::None,
            hint: None,
            advice: None,
            refusal: Refusal::default(),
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

    pub fn lock(&mut self, instead: Message) {
        self.lock = Some(instead);
    }

    /// Makes the moves so far final.
    pub fn seal(&mut self) {
        self.game = self.game.clone().sealed_at(self.game.played());
    }

    pub fn unlock(&mut self) {
        self.lock = None;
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
            Input::Amount(amount) => self.is_live() && self.move_of(*amount).is_ok(),
            Input::Undo => free && self.game.undo_target().is_some(),
            Input::Redo => free && self.game.redo_target().is_some(),
            Input::Hint | Input::ShowMove => free && self.is_live() && self.gives_hints(),
            _ => true,
        }
    }

    fn gives_hints(&self) -> bool {
        !self.practice && self.game.shows_answers()
    }

    /// The outcome is that of the position: a pick or a hint leaves it unchanged.
    pub fn handle(&mut self, input: Input, services: &Services, out: &mut Outbox) -> Outcome {
        match input {
            _ if !self.allows(&input) => out.say(self.why_not(&input)),
            Input::Tap(cell) => return self.tap(cell, out),
            Input::Take => return self.take(out),
            Input::Amount(amount) => {
                if let Ok(chosen) = self.move_of(amount) {
                    return self.advance(Event::Play(chosen), out);
                }
            }
            Input::Type(text) => return self.type_in(&text, services, out),
            Input::Undo => return self.retrace(Event::Undo, msg!(Undone), out),
            Input::Redo => return self.retrace(Event::Redo, msg!(Redone), out),
            Input::Rest(cell) => self.cursor = self.board.nearest(cell),
            Input::Step(step) => self.move_cursor(self.board.step(self.cursor, step), out),
            Input::Jump(heap) => self.jump(heap, out),
            Input::Clear => self.clear(out),
            Input::Hint => self.give(Hint::after(self.hint), out),
            Input::ShowMove => self.give(Hint::Move, out),
            Input::ReadPosition => {
                let turn = words::sentence(words::turn(&self.game));
                out.say(words::spoken(self.game.position(), self.board.pieces) + turn);
            }
            Input::RepeatMove if self.game.played() == 0 => out.say(msg!(NoMoveYet)),
            Input::RepeatMove => out.say(words::exchange(&self.game)),
            Input::ListKeys => self.toggle_keys(out),
        }
        Outcome::Unchanged
    }

    /// Has the computer choose its move, if it is to move and has not yet.
    pub fn consider(&mut self, services: &mut Services) -> Option<Revision> {
        let (revision, setup) = (self.awaited_reply()?, self.game.setup());
        let Controller::Computer(level) = setup.controller(self.game.to_move()) else {
            return None;
        };
        self.eyed.is_none().then(|| {
            self.eyed = level.choose(self.game.position(), setup.rules, &mut services.random);
            revision
        })
    }

    /// Makes the computer's move, if `revision` is still the state of this game.
    pub fn reply(&mut self, revision: Revision, out: &mut Outbox) -> Outcome {
        match self.eyed.filter(|_| self.awaited_reply() == Some(revision)) {
            Some(chosen) => self.advance(Event::Reply(revision, chosen), out),
            None => Outcome::Unchanged,
        }
    }

    /// Goes back to the position after `cursor` moves, to play on from there.
    pub fn retry(&mut self, cursor: usize, out: &mut Outbox) {
        self.lock = None;
        self.retrace(Event::Retry(cursor), words::sentence(msg!(TryAgain)), out);
        out.focus(Focus::Control);
    }

    fn why_not(&self, input: &Input) -> Message {
        match (&self.lock, input) {
            (Some(instead), _) => instead.clone(),
            (_, Input::Undo) => msg!(NothingToUndo),
            (_, Input::Redo) => msg!(NothingToRedo),
            _ if self.game.winner().is_some() => msg!(GameIsOver),
            _ if self.game.awaited_reply().is_some() => msg!(WaitForComputer),
            _ if !self.is_live() => self.instruction(),
            (_, Input::Take) => msg!(PickFirst),
            (_, Input::Amount(amount)) => self.move_of(*amount).err().unwrap_or_default(),
            _ => msg!(NoHintsHere),
        }
    }

    fn move_of(&self, amount: u8) -> Result<Move, Message> {
        let cells = [self.board.cell(1, amount.into())?];
        self.board.pick(&cells).ready().ok_or_else(|| self.board.objection(&cells))
    }

    fn toggle_keys(&mut self, out: &mut Outbox) {
        self.lists_keys = !self.lists_keys;
        out.say(if self.lists_keys { prose::spoken(&self.help()) } else { msg!(KeysHidden) });
        out.reveal(Sight::Reply);
    }

    fn move_cursor(&mut self, to: Cell, out: &mut Outbox) {
        self.cursor = to;
        out.focus(Focus::Board);
    }

    fn jump(&mut self, number: u64, out: &mut Outbox) {
        // Landing on the last stone makes Enter take one, and each Left one more.
        let (heap, count) = if self.is_one_pile() { (1, number) } else { (number, 1) };
        match self.board.cell(heap, count) {
            Ok(cell) => self.move_cursor(cell, out),
            Err(why) => out.say(why),
        }
    }

    fn clear(&mut self, out: &mut Outbox) {
        if self.is_live() && self.pick != Pick::None {
            (self.pick, self.advice) = (Pick::None, None);
            out.say(msg!(PickCleared));
        }
    }

    fn tap(&mut self, cell: Cell, out: &mut Outbox) -> Outcome {
        self.cursor = self.board.nearest(cell);
        if !self.is_live() || !self.board.has(cell) {
            if let Some(instead) = &self.lock {
                out.say(instead.clone());
            }
            return Outcome::Unchanged;
        }
        self.advice = None;
        if self.pick.ready().is_some() && self.pick.cells() == [cell] {
            return self.take(out);
        }
        if self.board.pick(&[cell]) == Pick::None {
            self.advise(self.board.objection(&[cell]), out);
            return Outcome::Unchanged;
        }
        self.pick = self.board.tap(&self.pick, cell);
        out.say(match &self.pick {
            Pick::Ready(_, cells) => {
                words::sentence(Deed::picking(&self.board.piles, cells).order())
            }
            Pick::Partial(_) => self.instruction(),
            Pick::None => msg!(PickCleared),
        });
        Outcome::Unchanged
    }

    fn take(&mut self, out: &mut Outbox) -> Outcome {
        self.pick
            .ready()
            .map_or(Outcome::Unchanged, |chosen| self.advance(Event::Play(chosen), out))
    }

    fn type_in(&mut self, text: &str, services: &Services, out: &mut Outbox) -> Outcome {
        self.refusal.clear();
        let chosen = match services.vocabulary.command(text) {
            Some(input) if self.allows(&input) => return self.handle(input, services, out),
            Some(input) => Err(self.why_not(&input)),
            None if self.is_live() => typed::read(text, &self.board, &services.vocabulary),
            None => Err(self.why_not(&Input::Take)),
        };
        match chosen {
            Ok(chosen) => self.advance(Event::Play(chosen), out),
            Err(why) => {
                self.refusal.set(why);
                out.reveal(Sight::Reply);
                Outcome::Unchanged
            }
        }
    }

    fn advance(&mut self, event: Event, out: &mut Outbox) -> Outcome {
        let outcome = self.apply(event, out);
        // A move that awaits a reply is spoken with it: of two messages in a row, the first is lost.
        if self.game.awaited_reply().is_none() {
            let reminder = msg!(SendPrompt).only_if(self.game.setup().opponent == Opponent::Link);
            out.say(words::exchange(&self.game) + words::situation(&self.game) + reminder);
        }
        outcome
    }

    fn retrace(&mut self, event: Event, done: Message, out: &mut Outbox) -> Outcome {
        let outcome = self.apply(event, out);
        out.say(done + words::situation(&self.game));
        outcome
    }

    fn apply(&mut self, event: Event, out: &mut Outbox) -> Outcome {
        let outcome = self.game.apply(event);
        self.board = Board::new(self.game.position(), self.game.setup().pieces);
        self.cursor = self.board.nearest(self.cursor);
        (self.pick, self.eyed, self.hint, self.advice) = (Pick::None, None, None, None);
        self.theirs = view::taken_by_opponent(&self.game);
        out.reveal(Sight::Board);
        self.refusal.clear();
        if self.game.winner().is_some() {
            out.focus(Focus::Result);
        }
        outcome
    }

    fn give(&mut self, hint: Hint, out: &mut Outbox) {
        self.game.apply(Event::Hint);
        (self.hint, self.pick) = (Some(hint), Pick::None);
        if hint == Hint::Move
            && let Some(chosen) = reason::best_move(self.game.position(), self.game.setup().rules)
        {
            self.show(chosen);
        }
        self.advise(hint.message(&self.game), out);
    }

    fn advise(&mut self, advice: Message, out: &mut Outbox) {
        out.say(advice.clone());
        out.reveal(Sight::Prompt);
        self.advice = Some(advice);
    }
}

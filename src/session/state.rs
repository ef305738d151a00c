//! A game, the pick, the keyboard's cursor and the hints, and how input changes them.

use super::hint::{self, Hint, Hints};
use super::{
    Cues, Event, ExplanationLevel, Focus, Game, GameChange, Input, Preview, Revision, ScoreStatus,
    ScrollTarget, prompt, words,
};
use crate::board::{Board, Cell, Cells, Pick, cursor};
use crate::games::{self, Random, one_pile};
use crate::nim_core::Move;
use crate::notation::Vocabulary;
use crate::setup::{Controller, Opponent};
use crate::text::{Block, Message, Refusal, msg, prose, sentence};

pub struct Session {
    game: Game,
    pub(super) board: Board,
    pub(super) pick: Pick,
    cursor: Cell,
    /// The computer's next move, which shows before it is made.
    pub(super) previewed: Option<Move>,
    /// For each move played, the cells that it changed in each of its rows.
    pub(super) changes: Vec<Vec<(usize, Cells)>>,
    pub(super) hints: Hints,
    /// The last hint, or why the last tap picked nothing. It goes with the next tap.
    pub(super) advice: Option<Message>,
    /// Of the last typed move.
    pub refusal: Refusal,
    /// When set, nobody may move, and this says what to do instead.
    pub(super) lock: Option<Message>,
    /// Practice has no Undo and no hints.
    practice: bool,
    lists_keys: bool,
}

impl Session {
    pub fn new(game: Game) -> Self {
        let board = games::board(game.position(), game.setup().pieces);
        Self {
            cursor: cursor::nearest(&board.rows, Cell::default()),
            changes: (0..game.played()).map(|index| changed_by(&game, index)).collect(),
            previewed: None,
            game,
            board,
            pick: Pick::None,
            hints: Hints::NONE,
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

    /// Another tab has counted this game already.
    pub fn discount(&mut self) {
        self.game = self.game.clone().replayed(&[], ScoreStatus::PlayedOn);
    }

    pub fn unlock(&mut self) {
        self.lock = None;
    }

    /// Shows a move as picked.
    pub fn show(&mut self, chosen: Move) {
        self.pick = Pick::Ready(chosen, games::taps(&self.board.rows, chosen));
        self.cursor = self.pick.cells().last().copied().unwrap_or(self.cursor);
    }

    pub fn has_pick(&self) -> bool {
        self.pick != Pick::None
    }

    pub fn preview(&self) -> Preview {
        Preview { game: self.game.clone(), picked: self.pick.ready() }
    }

    /// Has hints speak of this from now on, the one on show too.
    pub fn explain_in(&mut self, explanation: ExplanationLevel) {
        let old = self.hints;
        self.hints.explanation = explanation;
        if explanation != old.explanation && self.advice == old.message(&self.game) {
            self.advice = self.hints.message(&self.game);
        }
    }

    pub fn has_hinted_theory(&self) -> bool {
        self.hints.have_used_theory(&self.game)
    }

    /// The keys and how to type a move, while they are asked for.
    pub fn help(&self) -> Vec<Block> {
        let help = || prompt::help(&self.game, &self.board, self.gives_hints());
        self.lists_keys.then(help).unwrap_or_default()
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
            Input::Explain => self.gives_hints(),
            _ => true,
        }
    }

    fn gives_hints(&self) -> bool {
        !self.practice && self.game.shows_answers()
    }

    /// The change is that of the position: a pick or a hint leaves it unchanged.
    pub fn handle(&mut self, input: Input, vocabulary: &Vocabulary, cues: &mut Cues) -> GameChange {
        match input {
            _ if !self.allows(&input) => cues.say(self.why_not(&input)),
            Input::Tap(cell) => return self.tap(cell, cues),
            Input::Take => return self.take(cues),
            Input::Amount(amount) => {
                if let Ok(chosen) = self.move_of(amount) {
                    return self.advance(Event::Play(chosen), cues);
                }
            }
            Input::Type(text) => return self.type_in(&text, vocabulary, cues),
            Input::Undo => return self.retrace(Event::Undo, msg!(Undone), cues),
            Input::Redo => return self.retrace(Event::Redo, msg!(Redone), cues),
            Input::Rest(cell) => self.cursor = cursor::nearest(&self.board.rows, cell),
            Input::Step(step) => {
                self.move_cursor(cursor::step(&self.board.rows, self.cursor, step), cues)
            }
            Input::Jump(heap) => self.jump(heap, cues),
            Input::Clear => self.clear(cues),
            Input::Hint => self.give(Hint::after(self.hints.last), cues),
            Input::ShowMove => {
                self.give(Hint::Move, cues);
                cues.focus(Focus::Control);
            }
            Input::Explain => cues.say(self.preview().spoken()),
            Input::ReadPosition => {
                let turn = sentence(words::turn(&self.game));
                cues.say(games::spoken(self.game.position(), self.game.setup().pieces) + turn);
            }
            Input::RepeatMove if self.game.played() == 0 => cues.say(msg!(NoMoveYet)),
            Input::RepeatMove => cues.say(words::exchange(&self.game)),
            Input::ListKeys => self.toggle_keys(cues),
        }
        GameChange::Unchanged
    }

    /// Has the computer choose its move, if it is to move and has not yet.
    pub fn plan_reply(&mut self, random: &mut Random) -> Option<Revision> {
        let (revision, setup) = (self.awaited_reply()?, self.game.setup());
        let Controller::Computer(level) = setup.controller(self.game.to_move()) else {
            return None;
        };
        self.previewed.is_none().then(|| {
            let game = &self.game;
            self.previewed = match setup.habit.zip(game.last_own_move()) {
                Some((habit, own)) => {
                    habit.choose(game.position_at(own), game.move_at(own), random)
                }
                None => level.choose(game.position(), setup.rules, random),
            };
            revision
        })
    }

    /// Makes the computer's move, if `revision` is still the state of this game.
    pub fn reply(&mut self, revision: Revision, cues: &mut Cues) -> GameChange {
        match self.previewed.filter(|_| self.awaited_reply() == Some(revision)) {
            Some(chosen) => self.advance(Event::Reply(revision, chosen), cues),
            None => GameChange::Unchanged,
        }
    }

    /// Goes back to before the move at `index`, to play on from there. `advice` is about that move.
    pub fn retry(&mut self, index: usize, advice: Option<Message>, cues: &mut Cues) {
        self.lock = None;
        let done = advice.clone().unwrap_or(sentence(msg!(TryAgain)));
        self.retrace(Event::Retry(index), done, cues);
        self.advice = advice;
        cues.focus(Focus::Control);
    }

    fn why_not(&self, input: &Input) -> Message {
        match (&self.lock, input) {
            (_, Input::Explain) => msg!(NoHintsHere),
            (Some(instead), _) => instead.clone(),
            (_, Input::Undo) => msg!(NothingToUndo),
            (_, Input::Redo) => msg!(NothingToRedo),
            _ if self.game.winner().is_some() => msg!(GameIsOver),
            _ if self.game.awaited_reply().is_some() => msg!(WaitForComputer),
            _ if !self.is_live() => self.next_step(),
            (_, Input::Take) => msg!(PickFirst),
            (_, Input::Amount(amount)) => self.move_of(*amount).err().unwrap_or_default(),
            _ => msg!(NoHintsHere),
        }
    }

    fn move_of(&self, amount: u8) -> Result<Move, Message> {
        self.board.move_of(&[self.board.cell(1, amount.into())?])
    }

    pub(super) fn next_step(&self) -> Message {
        prompt::next_step(&self.game, &self.board, &self.pick)
    }

    fn toggle_keys(&mut self, cues: &mut Cues) {
        self.lists_keys = !self.lists_keys;
        cues.say(if self.lists_keys { prose::spoken(&self.help()) } else { msg!(KeysHidden) });
        cues.reveal(ScrollTarget::Reply);
    }

    fn move_cursor(&mut self, to: Cell, cues: &mut Cues) {
        self.cursor = to;
        cues.focus(Focus::Board);
    }

    fn jump(&mut self, number: u64, cues: &mut Cues) {
        // Landing on the last stone makes Enter take one, and each Left one more.
        let (heap, count) =
            if one_pile::of(self.game.position()).is_some() { (1, number) } else { (number, 1) };
        match self.board.cell(heap, count) {
            Ok(cell) => self.move_cursor(cell, cues),
            Err(why) => cues.say(why),
        }
    }

    fn clear(&mut self, cues: &mut Cues) {
        if self.is_live() && self.pick != Pick::None {
            (self.pick, self.advice) = (Pick::None, None);
            cues.say(msg!(PickCleared));
        }
    }

    fn tap(&mut self, cell: Cell, cues: &mut Cues) -> GameChange {
        self.cursor = cursor::nearest(&self.board.rows, cell);
        if !self.is_live() || !self.board.has(cell) {
            if let Some(instead) = &self.lock {
                cues.say(instead.clone());
            }
            return GameChange::Unchanged;
        }
        self.advice = None;
        if self.pick.ready().is_some() && self.pick.cells() == [cell] {
            return self.take(cues);
        }
        if self.board.pick(&[cell]) == Pick::None {
            self.advise(self.board.objection(&[cell]), cues);
            return GameChange::Unchanged;
        }
        self.pick = self.board.tap(&self.pick, cell);
        cues.say(match &self.pick {
            Pick::Ready(chosen, _) => {
                sentence(games::move_text(self.game.position(), *chosen).order())
            }
            Pick::Partial(_) => self.next_step(),
            Pick::None => msg!(PickCleared),
        });
        GameChange::Unchanged
    }

    fn take(&mut self, cues: &mut Cues) -> GameChange {
        self.pick
            .ready()
            .map_or(GameChange::Unchanged, |chosen| self.advance(Event::Play(chosen), cues))
    }

    fn type_in(&mut self, text: &str, vocabulary: &Vocabulary, cues: &mut Cues) -> GameChange {
        self.refusal.clear();
        let chosen = match vocabulary.command(text).map(Input::from) {
            // Whoever types it may be reading, with Explain out of sight.
            Some(Input::Explain) if self.gives_hints() && self.is_live() => {
                let (lead, why) = self.preview().verdict();
                self.advise(lead + why, cues);
                return self.handle(Input::Explain, vocabulary, cues);
            }
            Some(input) if self.allows(&input) => return self.handle(input, vocabulary, cues),
            Some(input) => Err(self.why_not(&input)),
            None if self.is_live() => {
                prompt::read_move(text, self.game.rulebook(), &self.board, vocabulary)
            }
            None => Err(self.why_not(&Input::Take)),
        };
        match chosen {
            Ok(chosen) => self.advance(Event::Play(chosen), cues),
            Err(why) => {
                self.refusal.set(why);
                cues.reveal(ScrollTarget::Reply);
                GameChange::Unchanged
            }
        }
    }

    fn advance(&mut self, event: Event, cues: &mut Cues) -> GameChange {
        let change = self.apply(event, cues);
        // A move that awaits a reply is spoken with it: of two messages in a row, the first is lost.
        if self.game.awaited_reply().is_none() {
            let reminder = msg!(SendPrompt).only_if(self.game.setup().opponent == Opponent::Link);
            cues.say(words::exchange(&self.game) + words::situation(&self.game) + reminder);
        }
        change
    }

    fn retrace(&mut self, event: Event, done: Message, cues: &mut Cues) -> GameChange {
        let change = self.apply(event, cues);
        cues.say(done + words::situation(&self.game));
        change
    }

    fn apply(&mut self, event: Event, cues: &mut Cues) -> GameChange {
        let change = self.game.apply(event);
        self.board = games::board(self.game.position(), self.game.setup().pieces);
        self.cursor = cursor::nearest(&self.board.rows, self.cursor);
        (self.pick, self.previewed, self.hints.last, self.advice) = (Pick::None, None, None, None);
        self.changes.truncate(self.game.played());
        let new = self.changes.len()..self.game.played();
        self.changes.extend(new.map(|index| changed_by(&self.game, index)));
        cues.reveal(ScrollTarget::Board);
        self.refusal.clear();
        if self.game.winner().is_some() {
            cues.focus(Focus::Result);
        }
        change
    }

    fn give(&mut self, hint: Hint, cues: &mut Cues) {
        self.game.apply(Event::Hint);
        (self.hints.last, self.pick) = (Some(hint), Pick::None);
        if hint == Hint::Move
            && let Some(chosen) = hint::hinted_move(&self.game)
        {
            self.show(chosen);
        }
        self.advise(self.hints.message(&self.game).unwrap_or_default(), cues);
    }

    fn advise(&mut self, advice: Message, cues: &mut Cues) {
        cues.say(advice.clone());
        cues.reveal(ScrollTarget::Prompt);
        self.advice = Some(advice);
    }
}

fn changed_by(game: &Game, index: usize) -> Vec<(usize, Cells)> {
    games::changes(&games::rows(game.position_at(index)), game.move_at(index)).collect()
}

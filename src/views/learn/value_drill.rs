//! The drills on Grundy values. The learner fills in each value in turn, and in a sum then moves.

use super::exercise::Context;
use super::places::{Step, ValuesFound};
use super::puzzle::{DrillQuestion, Puzzle};
use super::quiz::{Quiz, QuizCell};
use super::step::PathStep;
use super::value_question::{Blank, ValueQuestion};
use super::{Exercise, LearnAction, Progress};
use crate::games::Random;
use crate::nim_core::Rules;
use crate::notation::{Choice, Vocabulary, Word, numbers, plain};
use crate::session::{
    Button, Cues, Focus, Game, Input, Panel, ScrollTarget, Session, explain, reason,
};
use crate::text::{Block, Message, Value, msg, prose, sentence};

pub struct ValueDrill {
    question: ValueQuestion,
    /// Holds the game, and in a sum asks for the move.
    puzzle: Puzzle,
    blanks: Vec<Blank>,
    found: ValuesFound,
    /// Whether a slip in the last value is still on show, before the move is asked for.
    is_paused: bool,
}

impl ValueDrill {
    pub fn new(question: ValueQuestion, progress: &Progress, random: &mut Random) -> Self {
        let found = match progress.step(question.key()) {
            Some(Step::Values(found)) => found,
            _ => ValuesFound::default(),
        };
        Self::of(question, question.deal(None, random), found)
    }

    fn of(question: ValueQuestion, game: Game, found: ValuesFound) -> Self {
        let blanks = question.blanks(&game);
        let session = Session::for_practice(game.at(0));
        let puzzle = Puzzle { question: DrillQuestion::FindMove, session, right: None };
        let found = ValuesFound { count: found.count.min(blanks.len()), ..found };
        Self { question, puzzle, blanks, found, is_paused: false }
    }

    fn blank(&self) -> Option<&Blank> {
        self.blanks.get(self.found.count)
    }

    fn asks_for_move(&self) -> bool {
        self.question == ValueQuestion::Sum && self.blank().is_none() && !self.is_paused
    }

    fn is_over(&self) -> bool {
        match self.question {
            ValueQuestion::Table => self.blank().is_none(),
            ValueQuestion::Sum => self.puzzle.right.is_some(),
        }
    }

    fn type_value(&mut self, text: &str, vocabulary: &Vocabulary, cues: &mut Cues) {
        let text = plain(text.trim());
        match (vocabulary.word(&text), numbers::one(&text, u64::MAX)) {
            _ if text.is_empty() => {}
            (Some(Word::Number(value)), _) | (_, Ok(value)) => self.answer(value, cues),
            (_, Err(fault)) => self.puzzle.session.refusal.set(fault.message()),
        }
    }

    fn answer(&mut self, value: u64, cues: &mut Cues) {
        let Some(is_right) = self.blank().map(|blank| blank.value == value) else { return };
        self.puzzle.session.refusal.clear();
        self.found.add(is_right);
        self.is_paused = self.question == ValueQuestion::Sum && self.blank().is_none() && !is_right;
        let said = if is_right { sentence(msg!(DrillRight)) } else { prose::spoken(&self.slip()) };
        if self.asks_for_move() {
            cues.say(said + msg!(ValuesAskMove) + self.puzzle.spoken());
            return cues.focus(Focus::Control);
        }
        cues.say(said + self.prompt());
        cues.reveal(ScrollTarget::Feedback);
        if self.blank().is_none() {
            cues.focus(Focus::Answer);
        }
    }

    /// The working of the last value, if that was missed.
    fn slip(&self) -> Vec<Block> {
        let last = self.found.count.checked_sub(1).filter(|&at| self.found.is_missed(at));
        let Some(Blank { name, value, why, table, .. }) = last.map(|at| &self.blanks[at]) else {
            return Vec::new();
        };
        let is_table = self.question == ValueQuestion::Table;
        let (name, value) = (name.clone(), *value);
        let right = if is_table {
            msg!(ValuesHeapIs { heap: name, value })
        } else {
            msg!(ValuesAnswerIs { value })
        };
        let words = Block::Led(sentence(msg!(DrillWrong)), right + why.clone());
        [words].into_iter().chain(table.clone().map(Block::Sum)).collect()
    }

    /// The next question, or how the round went.
    fn prompt(&self) -> Message {
        match self.blank() {
            Some(blank) => blank.question.clone(),
            None if !self.is_over() => msg!(ValuesAskMove),
            None if self.is_finished() => msg!(ValuesNoSlip),
            None => msg!(ValuesSomeSlips),
        }
    }

    fn buttons(&self) -> Vec<Button<LearnAction>> {
        match self.is_over() {
            true if self.is_finished() => vec![Button::new(msg!(DrillMore), LearnAction::Next)],
            true => vec![Button::main(msg!(NextGame), LearnAction::Next)],
            false if self.is_paused => vec![Button::main(msg!(DrillFindMove), LearnAction::Begin)],
            false if self.asks_for_move() => vec![Button::take(self.session())],
            false => Vec::new(),
        }
    }

    /// What the move left, and every move that wins.
    fn move_feedback(&self) -> Vec<Block> {
        let game = self.session().game();
        let Some(after) = self.puzzle.right.map(|_| game.position_at(1)) else { return Vec::new() };
        let left =
            msg!(ValuesLeft { values: explain::added_values(after), sum: after.nim_sum().0 });
        vec![
            Block::Led(left, msg!(DrillWhatWins)),
            Block::List(reason::winning_moves(self.puzzle.start(), Rules::Normal)),
            Block::Paragraph(self.prompt()),
        ]
    }

    fn try_move(&mut self, input: Input, vocabulary: &Vocabulary, cues: &mut Cues) {
        if self.puzzle.handle(input, vocabulary, cues).is_some() {
            self.puzzle.session.lock(msg!(DrillLocked));
            let mark = sentence(self.puzzle.mark().unwrap_or_default());
            cues.say(mark + prose::spoken(&self.move_feedback()));
            cues.focus(Focus::Result);
            cues.reveal(ScrollTarget::Feedback);
        }
    }
}

impl Exercise for ValueDrill {
    fn heading(&self) -> Message {
        self.question.label()
    }

    fn task(&self) -> Block {
        Block::Paragraph(msg!(ValuesTask { drill: Value::key(self.question.key()) }))
    }

    fn session(&self) -> &Session {
        &self.puzzle.session
    }

    fn quiz(&self) -> Option<Quiz> {
        let cell = |(at, blank): (usize, &Blank)| QuizCell {
            name: blank.name.clone(),
            value: (at < self.found.count).then_some(blank.value),
            is_missed: self.found.is_missed(at),
            is_asked: at == self.found.count,
        };
        (!self.asks_for_move()).then(|| Quiz {
            rules: self.question.rules(self.puzzle.start()),
            cells: self.blanks.iter().enumerate().map(cell).collect(),
            prompt: self.prompt(),
            largest_answer: self.blank().map(|_| self.question.largest_answer()),
            buttons: self.buttons(),
            feedback: self.slip(),
            refusal: self.session().refusal.clone(),
        })
    }

    fn panel(&self) -> Panel<LearnAction> {
        Panel {
            title: self.puzzle.mark().unwrap_or(msg!(DrillFindMove)),
            buttons: self.buttons(),
            working: Some(explain::table(self.session().game())),
            feedback: self.move_feedback(),
            is_wrong: self.puzzle.right == Some(false),
            ..Panel::of(self.session(), false)
        }
    }

    fn update(&mut self, action: LearnAction, context: Context) {
        let (Context { progress, services, cues, id }, was_finished) =
            (context, self.is_finished());
        match action {
            LearnAction::Input(input) if self.asks_for_move() => {
                self.try_move(input, &services.vocabulary, cues)
            }
            LearnAction::Input(Input::Type(text)) if self.blank().is_some() => {
                self.type_value(&text, &services.vocabulary, cues)
            }
            LearnAction::Value(value) => self.answer(value, cues),
            LearnAction::Begin => {
                self.is_paused = false;
                cues.say(self.puzzle.spoken());
                cues.focus(Focus::Control);
            }
            LearnAction::Next if self.is_over() => {
                let game = self.question.deal(Some(self.puzzle.start()), &mut services.random);
                *self = Self::of(self.question, game, ValuesFound::default());
                let rules = self.question.rules(self.puzzle.start());
                cues.say(Message::sentences(rules) + self.prompt());
                cues.focus(Focus::Task);
            }
            _ => {}
        }
        if self.is_finished() && !was_finished {
            progress.finish(PathStep::Values(self.question), id, services);
        }
    }

    fn is_finished(&self) -> bool {
        self.is_over() && self.found.has_no_slip() && self.puzzle.right != Some(false)
    }

    fn step(&self) -> Option<(String, Step)> {
        let found = if self.is_over() { ValuesFound::default() } else { self.found };
        Some((self.question.key().to_owned(), Step::Values(found)))
    }

    fn keeps_game(&self) -> bool {
        !self.is_over()
    }

    fn resume(&mut self, game: Game) {
        *self = Self::of(self.question, game, self.found);
    }
}

//! Drills: endless Nim positions that grow as the player gets them right.

use super::exercise::Context;
use super::places::{self, DrillScore, Step};
use super::puzzle::{DrillQuestion, Puzzle};
use super::step::{DRILL_STREAK, PathStep};
use super::{Exercise, LearnAction, Progress};
use crate::games::{Random, Size, toss};
use crate::nim_core::{Position, Rules};
use crate::notation::{Choice, Vocabulary};
use crate::session::{Button, Cues, Focus, Game, Input, Panel, ScrollTarget, Session};
use crate::text::{Block, Message, msg, prose, sentence};

pub struct Drill {
    puzzle: Puzzle,
    score: DrillScore,
}

impl Drill {
    pub fn new(
        question: DrillQuestion,
        rules: Rules,
        progress: &Progress,
        random: &mut Random,
    ) -> Self {
        let score = progress.drill_score(question, rules);
        Self { puzzle: deal(question, rules, score.level, None, random), score }
    }

    fn handle(&mut self, input: Input, vocabulary: &Vocabulary, cues: &mut Cues) {
        if let (Input::Type(text), None) = (&input, self.puzzle.right)
            && let Some(won) = vocabulary.answer(text)
            && (self.puzzle.question == DrillQuestion::FirstOrSecond || !won)
        {
            self.puzzle.session.refusal.clear();
            self.answer(won, cues);
        } else if self.puzzle.handle(input, vocabulary, cues).is_some() {
            self.mark(cues);
        }
    }

    fn answer(&mut self, won: bool, cues: &mut Cues) {
        if self.puzzle.right.is_none() {
            self.puzzle.judge(won);
            self.mark(cues);
        }
    }

    fn mark(&mut self, cues: &mut Cues) {
        (self.score.streak, self.score.level) = if self.puzzle.right == Some(false) {
            (0, self.score.level.saturating_sub(2))
        } else {
            (self.score.streak.saturating_add(1), self.score.level.saturating_add(1))
        };
        self.score.best = self.score.best.max(self.score.streak);
        self.puzzle.session.lock(msg!(DrillLocked));
        cues.say(
            sentence(self.title())
                + prose::spoken(&self.feedback())
                + msg!(Streak { count: self.score.streak }),
        );
        cues.focus(Focus::Result);
        cues.reveal(ScrollTarget::Feedback);
    }

    fn title(&self) -> Message {
        let done = self.is_finished().then(|| msg!(DrillInARow { count: self.score.streak }));
        done.or(self.puzzle.mark()).unwrap_or(match self.puzzle.question {
            DrillQuestion::FirstOrSecond => self.heading(),
            DrillQuestion::FindMove => msg!(DrillAskWin),
        })
    }

    fn buttons(&self) -> Vec<Button<LearnAction>> {
        let answer = |label, won| Button::new(label, LearnAction::Answer { won });
        match (self.puzzle.right, self.puzzle.question) {
            _ if self.is_finished() => vec![Button::new(msg!(DrillMore), LearnAction::Next)],
            (Some(_), _) => vec![Button::main(msg!(DrillNext), LearnAction::Next)],
            (None, DrillQuestion::FirstOrSecond) => {
                vec![answer(msg!(SeatFirst), true), answer(msg!(SeatSecond), false)]
            }
            (None, DrillQuestion::FindMove) => {
                vec![Button::take(self.session()), answer(msg!(DrillNoMove), false)]
            }
        }
    }

    fn feedback(&self) -> Vec<Block> {
        self.puzzle.right.map(|_| self.puzzle.working()).unwrap_or_default()
    }
}

fn deal(
    question: DrillQuestion,
    rules: Rules,
    level: u32,
    last: Option<&Position>,
    random: &mut Random,
) -> Puzzle {
    let won = toss(random);
    let suits = |start: &Position| start.is_won(rules) == won && last != Some(start);
    Puzzle::new(question, Size::at_level(level).deal(random, suits), rules)
}

impl Exercise for Drill {
    fn heading(&self) -> Message {
        self.puzzle.question.label()
    }

    fn task(&self) -> Block {
        Block::Led(
            msg!(Streak { count: self.score.streak }),
            msg!(BestStreak { count: self.score.best }) + msg!(DrillGoal { count: DRILL_STREAK }),
        )
    }

    fn session(&self) -> &Session {
        &self.puzzle.session
    }

    fn panel(&self) -> Panel<LearnAction> {
        let is_answered = self.puzzle.right.is_some();
        let usual = Panel::of(self.session(), is_answered);
        Panel {
            title: self.title(),
            status: Some(self.puzzle.spoken()),
            buttons: self.buttons(),
            feedback: self.feedback(),
            is_wrong: self.puzzle.right == Some(false),
            typing_example: match self.puzzle.question {
                DrillQuestion::FirstOrSecond => msg!(DrillTypingExample).only_if(!is_answered),
                DrillQuestion::FindMove => usual.typing_example,
            },
            ..usual
        }
    }

    fn update(&mut self, action: LearnAction, context: Context) {
        let (Context { progress, services, cues, id }, was_finished) =
            (context, self.is_finished());
        match action {
            LearnAction::Input(input) => self.handle(input, &services.vocabulary, cues),
            LearnAction::Answer { won } => self.answer(won, cues),
            LearnAction::Next => {
                let last = &self.puzzle;
                self.puzzle = deal(
                    last.question,
                    last.rules(),
                    self.score.level,
                    Some(last.start()),
                    &mut services.random,
                );
                cues.say(self.puzzle.spoken());
                cues.focus(Focus::Control);
            }
            _ => {}
        }
        if self.is_finished() && !was_finished {
            progress.finish(
                PathStep::Drill(self.puzzle.question, self.puzzle.rules()),
                id,
                services,
            );
        }
    }

    fn is_finished(&self) -> bool {
        self.puzzle.right == Some(true) && self.score.streak >= DRILL_STREAK
    }

    fn step(&self) -> Option<(String, Step)> {
        Some((
            places::drill_name(self.puzzle.question, self.puzzle.rules()),
            Step::Drill(self.score),
        ))
    }

    fn keeps_game(&self) -> bool {
        self.puzzle.right.is_none()
    }

    fn resume(&mut self, game: Game) {
        let start = game.position_at(0).clone();
        self.puzzle = Puzzle::new(self.puzzle.question, start, self.puzzle.rules());
    }
}

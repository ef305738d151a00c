//! A lesson being played.

use super::exercise::Context;
use super::lesson::{self, Lesson};
use super::places::Step;
use super::step::PathStep;
use super::{Exercise, LearnAction, Progress};
use crate::board::MoveText;
use crate::games::{self, Random};
use crate::nim_core::{Level, Position};
use crate::session::{
    Button, ExplanationLevel, Focus, Game, GameChange, Panel, Reason, Revision, ScrollTarget,
    Session, explain, reason, words,
};
use crate::setup::{Setup, link};
use crate::text::{Block, Message, SumTable, Value, msg, prose};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Stage {
    /// The computer is to start, once the learner has read the task.
    Reading,
    Playing,
    /// The player's last move gave up the win.
    Slipped,
    RoundWon,
    Finished,
}

pub struct Attempt {
    lesson: Lesson,
    step: PathStep,
    round: usize,
    session: Session,
}

impl Attempt {
    pub fn new(step: PathStep, lesson: Lesson, progress: &Progress, random: &mut Random) -> Self {
        let round = match progress.step(&lesson.slug) {
            Some(Step::Lesson(round)) if round < lesson.rounds.len() => round,
            _ => 0,
        };
        Self { session: deal(&lesson, round, random), lesson, step, round }
    }

    fn stage(&self) -> Stage {
        let game = self.session.game();
        match game.winner() {
            _ if game.leader_at(game.played()) != game.setup().seat => Stage::Slipped,
            None if game.awaited_reply().is_some() && self.session.awaited_reply().is_none() => {
                Stage::Reading
            }
            None => Stage::Playing,
            Some(_) if self.round + 1 < self.lesson.rounds.len() => Stage::RoundWon,
            Some(_) => Stage::Finished,
        }
    }

    /// Stops at a slip, and records a finished lesson.
    fn judge(&mut self, change: GameChange, Context { progress, services, cues, id }: Context) {
        match self.stage() {
            _ if change == GameChange::Unchanged => return,
            Stage::Reading | Stage::Playing | Stage::RoundWon => return,
            Stage::Slipped => self.session.lock(msg!(SlipLocked)),
            Stage::Finished => progress.finish(self.step, id, services),
        }
        cues.say(prose::spoken(&self.feedback()));
        cues.focus(Focus::Result);
        cues.reveal(ScrollTarget::Feedback);
    }

    fn buttons(&self) -> Vec<Button<LearnAction>> {
        vec![match self.stage() {
            Stage::Reading => Button::main(msg!(ComputerStarts), LearnAction::Begin),
            Stage::Playing => return Button::moves(&self.session),
            Stage::Slipped => Button::main(msg!(TryAgain), LearnAction::TryAgain),
            Stage::RoundWon => Button::main(msg!(NextGame), LearnAction::Next),
            Stage::Finished => return Vec::new(),
        }]
    }

    fn feedback(&self) -> Vec<Block> {
        let game = self.session.game();
        match self.stage() {
            Stage::Slipped => {
                vec![Block::Led(words::recent(game, 1), refutation(game, self.lesson.explanation))]
            }
            Stage::Finished => self.lesson.idea(),
            Stage::Reading | Stage::Playing | Stage::RoundWon => Vec::new(),
        }
    }

    fn working(&self) -> Option<SumTable> {
        // The lessons on columns know the nim-sum only as a row of digits.
        let numbers_total = self.lesson.explanation == ExplanationLevel::Values;
        let is_shown =
            matches!(self.lesson.explanation, ExplanationLevel::Columns | ExplanationLevel::Values);
        (is_shown && self.stage() != Stage::Finished)
            .then(|| SumTable { numbers_total, ..explain::table(self.session.game()) })
    }
}

impl Exercise for Attempt {
    fn heading(&self) -> Message {
        Message::verbatim(&self.lesson.title)
    }

    fn session(&self) -> &Session {
        &self.session
    }

    fn panel(&self) -> Panel<LearnAction> {
        let is_grouped =
            matches!(self.lesson.explanation, ExplanationLevel::Groups | ExplanationLevel::Columns);
        let usual = Panel::of(&self.session, is_grouped);
        Panel {
            title: if self.stage() == Stage::Slipped { msg!(SlipTitle) } else { usual.title },
            buttons: self.buttons(),
            feedback: self.feedback(),
            working: self.working(),
            ..usual
        }
    }

    fn update(&mut self, action: LearnAction, mut context: Context) {
        let Context { services, cues, .. } = &mut context;
        match (action, self.stage(), self.session.game().undo_target()) {
            (LearnAction::Input(input), ..) => {
                let change = self.session.handle(input, &services.vocabulary, cues);
                self.judge(change, context);
            }
            (LearnAction::Reply(revision), ..) => {
                let change = self.session.reply(revision, cues);
                self.judge(change, context);
            }
            (LearnAction::Begin, Stage::Reading, _) => {
                self.session.unlock();
                cues.focus(Focus::Control);
            }
            (LearnAction::TryAgain, Stage::Slipped, Some(cursor)) => {
                self.session.retry(cursor, None, cues)
            }
            (LearnAction::Next, Stage::RoundWon, _) => {
                self.round += 1;
                self.session = deal(&self.lesson, self.round, &mut services.random);
                cues.say(prose::spoken(&[self.task()]));
                cues.focus(Focus::Task);
            }
            _ => {}
        }
    }

    fn is_finished(&self) -> bool {
        self.stage() == Stage::Finished
    }

    fn step(&self) -> Option<(String, Step)> {
        let round = match self.stage() {
            Stage::Finished => 0,
            Stage::RoundWon => self.round + 1,
            Stage::Reading | Stage::Playing | Stage::Slipped => self.round,
        };
        Some((self.lesson.slug.clone(), Step::Lesson(round)))
    }

    fn resume(&mut self, game: Game) {
        if game.played() > 0 {
            self.session = Session::for_practice(game);
            if self.stage() == Stage::Slipped {
                self.session.lock(msg!(SlipLocked));
            }
        }
    }

    fn plan_reply(&mut self, random: &mut Random) -> Option<Revision> {
        self.session.plan_reply(random)
    }

    /// Its idea, if it has been finished before and the panel is not already showing that.
    fn notes(&self, progress: &Progress) -> Vec<Block> {
        let is_known = progress.is_done(self.step);
        if is_known && self.stage() != Stage::Finished { self.lesson.idea() } else { Vec::new() }
    }

    fn task(&self) -> Block {
        let rounds = &self.lesson.rounds;
        let task = rounds.get(self.round).map(|round| lesson::shown(&round.1)).unwrap_or_default();
        match rounds.len() {
            1 => Block::Paragraph(task),
            count => Block::Led(msg!(LessonRound { number: self.round + 1, count }), task),
        }
    }
}

fn deal(lesson: &Lesson, round: usize, random: &mut Random) -> Session {
    let query = lesson.rounds.get(round).map_or("", |round| &round.0);
    let setup = Setup { level: Level::Perfect, ..link::read(query).setup };
    let mut session = Session::for_practice(Game::deal(setup, random));
    if session.awaited_reply().is_some() {
        session.lock(msg!(LessonWaits));
    }
    session
}

/// How the computer would punish the move just played.
fn refutation(game: &Game, explanation: ExplanationLevel) -> Message {
    let (position, rules) = (game.position(), game.setup().rules);
    // The reply that leaves the fewest heaps needs the least theory to understand.
    let stocked = |after: &Position| games::rows(after).iter().filter(|it| it.size() > 0).count();
    let replies = position.winning_moves(rules).into_iter();
    let replies = replies.filter_map(|reply| Some((reply, position.play(reply)?)));
    let Some((reply, after)) = replies.min_by_key(|(_, after)| stocked(after)) else {
        return msg!(SlipTookTheLast);
    };
    let is_endgame = matches!(Reason::of(position, rules), Reason::Endgame { .. });
    let mut left = msg!(SlipLeaves { heaps: games::sizes(position) });
    if explanation != ExplanationLevel::Stones && !is_endgame {
        left = left + reason::why(position, game.setup(), explanation);
    }
    let MoveText { shape, what, rows } = games::move_text(position, reply);
    let shape = Value::key(shape);
    if after.is_over() {
        return left + msg!(SlipReplyWins { shape, what, rows });
    }
    let mut heaps = games::rows(&after);
    heaps.retain(|heap| heap.size() > 0);
    let then = match heaps[..] {
        _ if is_endgame => msg!(SlipThenLastStone),
        [a, b] if a.size() == b.size() && explanation == ExplanationLevel::Stones => {
            msg!(SlipThenCopies)
        }
        _ if explanation == ExplanationLevel::Stones => msg!(SlipThenAnswers),
        _ => reason::why(&after, game.setup(), explanation),
    };
    left + msg!(SlipReply { shape, what, rows, heaps: games::sizes(&after) }) + then
}

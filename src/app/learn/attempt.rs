//! A lesson being played.

use super::LearnAction;
use super::lesson::{self, Lesson};
use crate::app::activity::{Activity, Button};
use crate::app::board::Pile;
use crate::app::game::{Game, Outcome};
use crate::app::notation::link;
use crate::app::prose::{self, Block};
use crate::app::reason::{self, Lens, Reason};
use crate::app::session::Session;
use crate::app::setup::Setup;
use crate::app::storage::Ledger;
use crate::app::words::{self, Deed};
use crate::app::{Focus, Outbox, Services};
use crate::nim_core::Level;
use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Stage {
    Playing,
    /// The player's last move gave up the win.
    Slipped,
    RoundWon,
    Finished,
}

pub struct Attempt {
    lesson: Lesson,
    /// Whether another lesson follows this one.
    has_next: bool,
    round: usize,
    pub session: Session,
}

impl Attempt {
    pub fn new(lesson: Lesson, has_next: bool, services: &mut Services) -> Self {
        Self { session: deal(&lesson, 0, services), lesson, has_next, round: 0 }
    }

    fn stage(&self) -> Stage {
        let game = self.session.game();
        match game.winner() {
            _ if game.leader_at(game.played()) != game.setup().seat => Stage::Slipped,
            None => Stage::Playing,
            Some(_) if self.round + 1 < self.lesson.rounds.len() => Stage::RoundWon,
            Some(_) => Stage::Finished,
        }
    }

    /// Stops at a slip, and records a finished lesson.
    pub fn judge(
        &mut self,
        outcome: Outcome,
        progress: &mut Ledger,
        services: &Services,
        out: &mut Outbox,
    ) {
        match self.stage() {
            _ if outcome == Outcome::Unchanged => return,
            Stage::Playing | Stage::RoundWon => return,
            Stage::Slipped => self.session.lock(msg!(SlipLocked)),
            Stage::Finished => progress.add(&self.lesson.slug, &*services.storage),
        }
        out.say(prose::spoken(&self.feedback()));
        out.focus(Focus::Result);
    }

    pub fn try_again(&mut self, out: &mut Outbox) {
        if let (Stage::Slipped, Some(cursor)) = (self.stage(), self.session.game().undo_target()) {
            self.session.retry(cursor, out);
        }
    }

    pub fn next(&mut self, services: &mut Services, out: &mut Outbox) {
        if self.stage() == Stage::RoundWon {
            self.round += 1;
            self.session = deal(&self.lesson, self.round, services);
            out.say(prose::spoken(&[self.task()]));
            out.focus(Focus::Task);
        }
    }

    pub fn task(&self) -> Block {
        let rounds = &self.lesson.rounds;
        let task = rounds.get(self.round).map(|round| lesson::shown(&round.1)).unwrap_or_default();
        match rounds.len() {
            1 => Block::Paragraph(task),
            count => Block::Led(msg!(LessonRound { number: self.round + 1, count }), task),
        }
    }
}

fn deal(lesson: &Lesson, round: usize, services: &mut Services) -> Session {
    let query = lesson.rounds.get(round).map_or("", |round| &round.0);
    let setup = Setup { level: Level::Perfect, ..link::read(query).setup };
    Session::for_practice(services.new_game(setup))
}

/// How the computer would punish the move just played.
fn refutation(game: &Game, lens: Lens) -> Message {
    let (position, rules) = (game.position(), game.setup().rules);
    let reply = reason::best_move(position, rules);
    let Some((reply, after)) = reply.and_then(|reply| Some((reply, position.play(reply)?))) else {
        return msg!(SlipTookTheLast);
    };
    let is_endgame = matches!(Reason::of(position, rules), Reason::Endgame { .. });
    let mut left = msg!(SlipLeaves { heaps: words::sizes(position) });
    if lens != Lens::Stones && !is_endgame {
        left = left + reason::why(position, rules, lens);
    }
    let Deed { shape, what, rows } = Deed::of(position, reply);
    if after.is_over() {
        return left + msg!(SlipReplyWins { shape, what, rows });
    }
    let mut heaps = Pile::all(&after);
    heaps.retain(|heap| heap.size() > 0);
    let then = match heaps[..] {
        _ if is_endgame => msg!(SlipThenLastStone),
        [a, b] if a == b && lens == Lens::Stones => msg!(SlipThenCopies),
        _ if lens == Lens::Stones => msg!(SlipThenAnswers),
        _ => reason::why(&after, rules, lens),
    };
    left + msg!(SlipReply { shape, what, rows, heaps: words::sizes(&after) }) + then
}

impl Activity for Attempt {
    fn session(&self) -> &Session {
        &self.session
    }

    fn title(&self) -> Message {
        match self.stage() {
            Stage::Slipped => msg!(SlipTitle),
            _ => words::turn(self.session.game()),
        }
    }

    fn buttons(&self) -> Vec<Button> {
        vec![match self.stage() {
            Stage::Playing => Button::take(&self.session),
            Stage::Slipped => Button::main(msg!(TryAgain), LearnAction::TryAgain),
            Stage::RoundWon => Button::main(msg!(NextGame), LearnAction::Next),
            Stage::Finished if self.has_next => {
                Button::main(msg!(NextLesson), LearnAction::NextLesson)
            }
            Stage::Finished => Button::main(msg!(BackToLessons), LearnAction::NextLesson),
        }]
    }

    fn is_grouped(&self) -> bool {
        matches!(self.lesson.lens, Lens::Groups | Lens::Columns)
    }

    fn feedback(&self) -> Vec<Block> {
        let game = self.session.game();
        match self.stage() {
            Stage::Slipped => {
                vec![Block::Led(words::recent(game, 1), refutation(game, self.lesson.lens))]
            }
            Stage::Finished => self.lesson.idea(),
            Stage::Playing | Stage::RoundWon => Vec::new(),
        }
    }

    fn shows_working(&self) -> bool {
        matches!(self.lesson.lens, Lens::Columns | Lens::Values)
    }
}

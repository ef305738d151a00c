//! Drills: endless Nim positions that grow as the player gets them right.

use super::LearnAction;
use crate::app::activity::{Activity, Button};
use crate::app::game::Outcome;
use crate::app::games::Kind;
use crate::app::prose::{self, Block};
use crate::app::reason::{self, Lens};
use crate::app::session::{Input, Session};
use crate::app::setup::{Choice, Setup, Start, choice};
use crate::app::{Focus, Outbox, Services, explain, words};
use crate::nim_core::{Position, Rules, Stones};
use crate::text::{Message, msg};
use rand::RngExt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Question {
    FirstOrSecond,
    FindMove,
}

choice!(Question {
    FirstOrSecond => ("first-or-second", DrillFirstOrSecond),
    FindMove => ("find-a-winning-move", DrillFindMove),
});

pub struct Drill {
    pub question: Question,
    pub rules: Rules,
    pub streak: u32,
    pub best: u32,
    /// Rises with each right answer and falls back a little with a wrong one.
    size: u32,
    session: Session,
    /// Whether the answer was right, once there is one.
    right: Option<bool>,
}

impl Drill {
    pub fn new(question: Question, rules: Rules, services: &mut Services) -> Self {
        let session = deal(question, rules, 0, None, services);
        Self { question, rules, streak: 0, best: 0, size: 0, session, right: None }
    }

    pub fn next(&mut self, services: &mut Services, out: &mut Outbox) {
        self.session = deal(self.question, self.rules, self.size, Some(self.start()), services);
        self.right = None;
        out.say(words::spoken(self.start()));
        out.focus(Focus::Control);
    }

    pub fn handle(&mut self, input: Input, services: &Services, out: &mut Outbox) {
        if self.session.handle(input, services, out) != Outcome::Unchanged {
            // The board goes back to the question, with the answer shown as a pick.
            let game = self.session.game().at(0);
            let (chosen, right) = (game.move_at(0), !game.position_at(1).is_won(self.rules));
            self.session = Session::for_practice(game);
            self.session.show(chosen);
            self.mark(right, out);
        }
    }

    /// The player says whether the one to move wins.
    pub fn answer(&mut self, won: bool, out: &mut Outbox) {
        if self.right.is_none() {
            self.mark(won == self.start().is_won(self.rules), out);
        }
    }

    fn mark(&mut self, right: bool, out: &mut Outbox) {
        self.right = Some(right);
        (self.streak, self.size) =
            if right { (self.streak + 1, self.size + 1) } else { (0, self.size.saturating_sub(2)) };
        self.best = self.best.max(self.streak);
        self.session.lock(msg!(DrillLocked));
        out.say(prose::spoken(&self.feedback()) + msg!(Streak { count: self.streak }));
        out.focus(Focus::Result);
    }

    fn start(&self) -> &Position {
        self.session.game().position_at(0)
    }
}

/// Tosses a coin for won or lost first, since lost positions are rare among random ones.
fn deal(
    question: Question,
    rules: Rules,
    size: u32,
    last: Option<&Position>,
    services: &mut Services,
) -> Session {
    let (heaps, most) =
        ((2 + size.div_ceil(5)).min(5), (4 + size + size / 2).min(Stones::MAX.into()));
    let random = &mut services.random;
    let won = random.random_range(0..2u32) == 0;
    let start = loop {
        let sizes: Vec<u64> = (0..heaps).map(|_| random.random_range(1..most + 1).into()).collect();
        if let Ok(start) = Position::nim(&sizes)
            && start.is_won(rules) == won
            && last != Some(&start)
        {
            break Start::Fixed(start);
        }
    };
    let setup = Setup { start, rules, ..Setup::of(Kind::Nim) };
    let mut session = Session::for_practice(services.new_game(setup));
    if question == Question::FirstOrSecond {
        session.lock(msg!(DrillAskSeat));
    }
    session
}

impl Activity for Drill {
    fn session(&self) -> &Session {
        &self.session
    }

    fn title(&self) -> Message {
        match self.right {
            None if self.question == Question::FirstOrSecond => self.question.label(),
            None => msg!(DrillAskWin),
            Some(true) => msg!(DrillRight),
            Some(false) => msg!(DrillWrong),
        }
    }

    fn buttons(&self) -> Vec<Button> {
        let answer = |label, won| Button::new(label, LearnAction::Answer { won });
        match (self.right, self.question) {
            (Some(_), _) => vec![Button::main(msg!(DrillNext), LearnAction::Next)],
            (None, Question::FirstOrSecond) => {
                vec![answer(msg!(SeatFirst), true), answer(msg!(SeatSecond), false)]
            }
            (None, Question::FindMove) => {
                vec![Button::take(&self.session), answer(msg!(DrillNoMove), false)]
            }
        }
    }

    fn is_grouped(&self) -> bool {
        self.right.is_some()
    }

    fn feedback(&self) -> Vec<Block> {
        if self.right.is_none() {
            return Vec::new();
        }
        let why = reason::why(self.start(), self.rules, Lens::Groups);
        let moves = reason::winning_moves(self.start(), self.rules);
        let table = Block::Sum(explain::table(self.session.game()));
        if moves.is_empty() {
            vec![Block::Led(msg!(DrillGoSecond), why), table]
        } else {
            let verdict = Block::Led(msg!(DrillFirstWins), why + msg!(DrillWhatWins));
            vec![verdict, Block::List(moves), table]
        }
    }
}

//! One position with one try at it.

use crate::board::Pieces;
use crate::games::{self, Kind};
use crate::nim_core::{Move, Position, Rules};
use crate::notation::{Vocabulary, choice};
use crate::session::{Cues, ExplanationLevel, Game, GameChange, Input, Session, explain, reason};
use crate::setup::{Setup, Start};
use crate::text::{Block, Message, msg};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DrillQuestion {
    FirstOrSecond,
    FindMove,
}

choice!(DrillQuestion {
    FirstOrSecond => ("first-or-second", DrillFirstOrSecond),
    FindMove => ("find-a-winning-move", DrillFindMove),
});

pub struct Puzzle {
    pub question: DrillQuestion,
    pub session: Session,
    /// Whether the answer was right, once there is one.
    pub right: Option<bool>,
}

impl Puzzle {
    pub fn new(question: DrillQuestion, start: Position, rules: Rules) -> Self {
        let setup = Setup { start: Start::Fixed(start.clone()), rules, ..Setup::of(Kind::Nim) };
        let mut session = Session::for_practice(Game::new(setup, start));
        if question == DrillQuestion::FirstOrSecond {
            session.lock(msg!(DrillAskSeat));
        }
        Self { question, session, right: None }
    }

    pub fn start(&self) -> &Position {
        self.session.game().position_at(0)
    }

    pub fn rules(&self) -> Rules {
        self.session.game().setup().rules
    }

    /// Gives the move, if `input` made one.
    pub fn handle(
        &mut self,
        input: Input,
        vocabulary: &Vocabulary,
        cues: &mut Cues,
    ) -> Option<Move> {
        let has_moved = self.session.handle(input, vocabulary, cues) != GameChange::Unchanged;
        has_moved.then(|| self.session.game().move_at(0)).inspect(|&chosen| self.show_try(chosen))
    }

    /// The board goes back to the question, with the answer shown as a pick.
    pub fn show_try(&mut self, chosen: Move) {
        let game = self.session.game().at(0);
        let game = game.clone().replayed(&[chosen], game.status());
        self.right = Some(!game.position().is_won(self.rules()));
        self.session = Session::for_practice(game.at(0));
        self.session.show(chosen);
    }

    /// The player says whether the one to move wins.
    pub fn judge(&mut self, won: bool) {
        self.right = Some(won == self.start().is_won(self.rules()));
    }

    pub fn mark(&self) -> Option<Message> {
        Some(if self.right? { msg!(DrillRight) } else { msg!(DrillWrong) })
    }

    /// A large position may not fit the screen whole, so it is written out too.
    pub fn spoken(&self) -> Message {
        games::spoken(self.start(), Pieces::Stones)
    }

    /// The answer, and why.
    pub fn working(&self) -> Vec<Block> {
        let game = self.session.game();
        let why = reason::why(self.start(), game.setup(), ExplanationLevel::Groups);
        let moves = reason::winning_moves(self.start(), self.rules());
        let mut blocks = Vec::from_iter(self.mistake());
        blocks.push(match (self.question, moves.is_empty()) {
            (DrillQuestion::FirstOrSecond, true) => Block::Led(msg!(DrillGoSecond), why),
            (DrillQuestion::FindMove, true) => Block::Led(msg!(DrillNoneWins), why),
            (DrillQuestion::FirstOrSecond, false) => {
                Block::Led(msg!(DrillFirstWins), why + msg!(DrillWhatWins))
            }
            (DrillQuestion::FindMove, false) => {
                Block::Led(msg!(DrillSomeWin), why + msg!(DrillWhatWins))
            }
        });
        blocks.extend((!moves.is_empty()).then_some(Block::List(moves)));
        blocks.push(Block::Sum(explain::table(game)));
        blocks
    }

    /// What a wrong move left, and why that loses.
    fn mistake(&self) -> Option<Block> {
        let game = self.session.game();
        let after =
            (self.right == Some(false) && game.listed() > 0).then(|| game.position_at(1))?;
        let why = match after.is_over() {
            true => msg!(SlipTookTheLast),
            false => {
                reason::why(after, game.setup(), ExplanationLevel::Groups) + msg!(DrillOtherWins)
            }
        };
        Some(Block::Led(msg!(DrillLeft { heaps: games::sizes(after) }), why))
    }
}

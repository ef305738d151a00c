//! Review: where a finished game was decided, and why.

use super::{Button, ExplanationLevel, Game, Panel, Player, Session, reason, seat_at, words};
use crate::board::Step;
use crate::games::{self, one_pile};
use crate::text::{Block, Message, msg, prose, sentence};

/// A finished game, turned back to one of its moves.
pub struct Review {
    pub session: Session,
}

impl Review {
    /// Nothing unless the game is over, and its answers may be shown.
    pub fn at(game: &Game, index: usize) -> Option<Self> {
        (game.winner().is_some() && game.shows_answers()).then(|| {
            let index = index.min(game.played().saturating_sub(1));
            let mut session = Session::new(game.at(index));
            session.show(game.move_at(index));
            session.lock(msg!(ReviewPicked));
            Self { session }
        })
    }

    /// That of the move under review.
    pub fn index(&self) -> usize {
        self.session.game().played()
    }

    /// The index that a key leads to.
    pub fn step(&self, step: Step) -> usize {
        match step {
            Step::Left | Step::Up => self.index().saturating_sub(1),
            Step::Right | Step::Down => self.index() + 1,
            Step::Home => 0,
            Step::End => usize::MAX,
        }
    }

    /// Words `panel` for the move under review, with buttons that send `step`.
    pub fn describe<A>(
        &self,
        panel: Panel<A>,
        game: &Game,
        explanation: ExplanationLevel,
        step: fn(Step) -> A,
    ) -> Panel<A> {
        let (index, count) = (self.index(), game.played());
        let button = |label, to, enabled| Button { enabled, ..Button::new(label, step(to)) };
        Panel {
            title: msg!(ReviewTitle { number: index + 1, count }),
            buttons: vec![
                button(msg!(ReviewPrevious), Step::Left, index > 0),
                button(msg!(ReviewNext), Step::Right, index + 1 < count),
            ],
            feedback: comment(game, index, explanation),
            ..panel
        }
    }

    pub fn spoken(&self, game: &Game, explanation: ExplanationLevel) -> Message {
        Message::sentences([
            msg!(ReviewAt { number: self.index() + 1 }),
            games::spoken(game.position_at(self.index()), game.setup().pieces),
            prose::spoken(&comment(game, self.index(), explanation)),
        ])
    }
}

/// The index of the last move on which the loser gave up a win.
pub fn deciding_move(game: &Game) -> Option<usize> {
    // The lead changes hands only by such a slip, and the last change went to the winner.
    (0..game.played()).rev().find(|&index| gave_up_win(game, index))
}

pub fn gave_up_win(game: &Game, index: usize) -> bool {
    game.leader_at(index) != game.leader_at(index + 1)
}

/// What there is to say about the move at `index`.
fn comment(game: &Game, index: usize, explanation: ExplanationLevel) -> Vec<Block> {
    let setup = game.setup();
    let (rules, explanation) = (setup.rules, explanation.for_game(game));
    let (before, after) = (game.position_at(index), game.position_at(index + 1));
    let deciding = deciding_move(game);
    let why = |position| {
        reason::why(position, setup, explanation).only_if(explanation != ExplanationLevel::Stones)
    };
    let left = || match after.is_over() {
        true => msg!(ReviewLastMove),
        false => {
            msg!(ReviewLeft { way: games::way(after), heaps: games::sizes(after) }) + why(after)
        }
    };
    let slipped = gave_up_win(game, index);
    let is_habit = setup.habit.is_some() && setup.is_computer(seat_at(index));
    let verdict = match slipped {
        true if is_habit => msg!(ReviewHabit) + left(),
        true if deciding == Some(index) => msg!(ReviewDecided) + left(),
        true => msg!(ReviewSlipped) + left(),
        false if before.is_won(rules) => msg!(ReviewKept) + left(),
        false => msg!(ReviewHopeless) + why(before),
    };
    let mut blocks = vec![Block::Led(sentence(words::played(game, index)), verdict)];
    if slipped && !is_habit {
        blocks.push(Block::Paragraph(msg!(ReviewWouldHaveWon)));
        blocks.push(Block::List(reason::winning_moves(before, rules)));
    }
    if explanation == ExplanationLevel::Numbers && before.is_won(rules) {
        let numbers = one_pile::nearest_numbers(before.parts()[0], rules);
        blocks.push(Block::Paragraph(msg!(ReviewNumbers { way: games::way(before), numbers })));
    }
    if deciding.is_none() && index == 0 {
        let who = Player::at(game.leader_at(0).other(), game);
        let cause = if setup.habit.is_some() { msg!(ReviewNoHabit) } else { msg!(ReviewLostStart) };
        blocks.insert(0, Block::Led(msg!(ReviewNeverHadAWin { who }), cause));
    }
    blocks
}

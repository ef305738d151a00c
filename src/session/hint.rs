//! Hints, each of which says more than the last.

use super::{ExplanationLevel, Game, reason, seat_at, tactic};
use crate::games::{self, one_pile};
use crate::nim_core::{Move, Position, Rules};
use crate::setup::Opponent;
use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hint {
    Verdict,
    Place,
    Move,
}

impl Hint {
    pub fn after(shown: Option<Self>) -> Self {
        match shown {
            None => Self::Verdict,
            Some(Self::Verdict) => Self::Place,
            Some(_) => Self::Move,
        }
    }

    /// `explanation` is the vocabulary for a position that has no simpler reason.
    fn message(self, game: &Game, explanation: ExplanationLevel) -> Message {
        let (position, rules) = (game.position(), game.setup().rules);
        let explanation = explanation.for_game(game);
        let why =
            || simple_reason(game).unwrap_or(reason::why(position, game.setup(), explanation));
        match (self, hinted_move(game)) {
            (Self::Verdict, Some(chosen)) if explanation == ExplanationLevel::Numbers => {
                let is_last = position.is_ended_by(chosen);
                msg!(HintCanWin) + if is_last { msg!(HintOneMove) } else { msg!(HintWorkBack) }
            }
            (Self::Verdict, Some(_)) => msg!(HintCanWin) + why(),
            (Self::Place, Some(_)) if explanation == ExplanationLevel::Numbers => {
                one_pile::advice(position, rules).unwrap_or_default()
            }
            (Self::Place, Some(chosen)) => place(position, chosen, rules),
            (Self::Move, Some(chosen)) => games::move_text(position, chosen).as_hint(),
            (Self::Verdict, None) => msg!(HintNoWin) + why(),
            (Self::Place, None) => msg!(HintPlayOn),
            (Self::Move, None) => msg!(HintNoWin) + way_back(game),
        }
    }
}

/// How far the hints have got in the position on the board, and what they speak of.
#[derive(Clone, Copy)]
pub struct Hints {
    pub last: Option<Hint>,
    /// Their vocabulary, where they need theory.
    pub explanation: ExplanationLevel,
}

impl Hints {
    pub const NONE: Self = Self { last: None, explanation: ExplanationLevel::Columns };

    pub fn message(self, game: &Game) -> Option<Message> {
        Some(self.last?.message(game, self.explanation))
    }

    /// Whether one has been given that speaks of groups or of columns.
    pub fn have_used_theory(self, game: &Game) -> bool {
        self.last.is_some() && simple_reason(game).is_none()
    }

    /// Whether the last has left a winning move untold.
    pub fn withhold_move(self, game: &Game) -> bool {
        self.last.is_some_and(|hint| hint != Hint::Move)
            && game.position().is_won(game.setup().rules)
    }
}

/// The winning move that hints lead to.
pub fn hinted_move(game: &Game) -> Option<Move> {
    let simplest = tactic::to_win(game).map(|(_, chosen)| chosen);
    let (position, rules) = (game.position(), game.setup().rules);
    let last = || position.winning_moves(rules).into_iter().find(|&it| position.is_ended_by(it));
    simplest.or_else(last).or_else(|| reason::best_move(position, rules))
}

fn simple_reason(game: &Game) -> Option<Message> {
    match game.position().is_won(game.setup().rules) {
        true => tactic::to_win(game).map(|(plan, _)| plan),
        false => tactic::why_lost(game),
    }
}

fn place(position: &Position, chosen: Move, rules: Rules) -> Message {
    let (rows, part) = (games::rows(position), position.parts()[chosen.part()]);
    let is_last_pile = one_pile::of(&part.into()).is_some()
        && position.moves().iter().all(|other| other.part() == chosen.part());
    match games::taps(&rows, chosen)[..] {
        [first, .., last] if first.row != last.row => {
            msg!(HintBothHeaps { first: first.row + 1, second: last.row + 1 })
        }
        _ if is_last_pile => msg!(HintLeave { sizes: one_pile::nearest_numbers(part, rules) }),
        [.., cell] => rows[cell.row].kind.hint(&rows[cell.row], cell.index),
        [] => Message::default(),
    }
}

/// How a player who is lost could have a win again.
fn way_back(game: &Game) -> Message {
    let mut own_turns = (0..game.played()).rev().skip(1).step_by(2);
    match own_turns.find(|&at| game.position_at(at).is_won(game.setup().rules)) {
        Some(at) => {
            let stops = (at..game.played()).filter(|&it| !game.setup().is_computer(seat_at(it)));
            msg!(HintUndo { number: at + 1, count: stops.count() })
        }
        None if game.setup().opponent == Opponent::Computer && game.played() == 0 => {
            msg!(HintGoSecond)
        }
        None => msg!(HintOtherSeat),
    }
}

//! Why a position is won or lost, in as much theory as the reader has met.

use super::Game;
use crate::games::{self, Theory, one_pile};
use crate::nim_core::{Move, Position, Rules};
use crate::setup::Setup;
use crate::text::{Join, Message, msg, powers};
use serde::Deserialize;

/// The vocabulary to explain in.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ExplanationLevel {
    /// No theory yet.
    Stones,
    /// Of one pile: the numbers to leave.
    Numbers,
    Groups,
    Columns,
    Values,
}

impl ExplanationLevel {
    /// This one, where the game allows it.
    pub fn for_game(self, game: &Game) -> Self {
        match game.rulebook().theory() {
            _ if one_pile::of(game.position()).is_some() => Self::Numbers,
            Theory::Sizes => self,
            Theory::Values => Self::Values,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// Won, with this nim-sum.
    Unpaired(u64),
    /// Lost.
    Paired,
    /// The misère rule decides, now or on the winning move.
    Endgame { won: bool },
}

impl Reason {
    pub fn of(position: &Position, rules: Rules) -> Self {
        let next = best_move(position, rules).and_then(|chosen| position.play(chosen));
        match position.nim_sum().0 {
            _ if next.as_ref().unwrap_or(position).is_reversed(rules) => {
                Self::Endgame { won: next.is_some() }
            }
            0 => Self::Paired,
            nim_sum => Self::Unpaired(nim_sum),
        }
    }
}

/// The first of the winning moves.
pub fn best_move(position: &Position, rules: Rules) -> Option<Move> {
    position.winning_moves(rules).first().copied()
}

/// What decides the position. It never gives away the move.
pub fn why(position: &Position, setup: &Setup, explanation: ExplanationLevel) -> Message {
    let Setup { rules, pieces, .. } = *setup;
    let (parts, alone) = (position.parts().len(), position.parts().len() == 1);
    let columns = |nim_sum| {
        let names = powers(nim_sum).map(|worth| msg!(ColumnWorth { worth }));
        Message::List(Join::And, names.collect())
    };
    match (Reason::of(position, rules), explanation) {
        (_, ExplanationLevel::Numbers) if position.is_won(rules) => {
            msg!(WhyNumberWins { number: games::sizes(position) })
        }
        (_, ExplanationLevel::Numbers) => msg!(WhyNumberLoses { number: games::sizes(position) }),
        (Reason::Endgame { won: true }, ExplanationLevel::Values) => {
            msg!(WhyCanLeaveValueOne { parts })
        }
        (Reason::Endgame { won: false }, ExplanationLevel::Values) => msg!(WhyValueOne { parts }),
        (Reason::Endgame { won: true }, _) => msg!(WhyCanLeaveSingles { pieces }),
        (Reason::Endgame { won: false }, _) => msg!(WhySingles { pieces }),
        (Reason::Paired, ExplanationLevel::Values) if alone => msg!(WhyValueZero),
        (Reason::Paired, ExplanationLevel::Values) => msg!(WhyValuesPaired),
        (Reason::Paired, ExplanationLevel::Columns) => msg!(WhyColumnsEven),
        (Reason::Paired, _) => msg!(WhyGroupsPaired),
        (Reason::Unpaired(_), ExplanationLevel::Values) if alone => msg!(WhyValueNotZero),
        (Reason::Unpaired(sum), ExplanationLevel::Values) => {
            msg!(WhyValuesUnpaired { columns: columns(sum) })
        }
        (Reason::Unpaired(sum), ExplanationLevel::Columns) => {
            msg!(WhyColumnsOdd { columns: columns(sum) })
        }
        (Reason::Unpaired(sum), _) => {
            msg!(WhyGroupsUnpaired { sizes: Message::list(Join::And, powers(sum)) })
        }
    }
}

/// Every winning move, as in "Take 2 from heap 1".
pub fn winning_moves(position: &Position, rules: Rules) -> Vec<Message> {
    position
        .winning_moves(rules)
        .into_iter()
        .map(|chosen| games::move_text(position, chosen).order())
        .collect()
}

/// The columns or groups to mark as unpaired. In a misère ending none are, since pairing them loses.
pub fn marked(position: &Position, rules: Rules) -> u64 {
    match Reason::of(position, rules) {
        Reason::Endgame { .. } => 0,
        Reason::Paired | Reason::Unpaired(_) => position.nim_sum().0,
    }
}

//! A sheet's questions that need a reason, each with a model answer.

use crate::games::{self, Theory, one_pile};
use crate::nim_core::{Move, Position, Rules};
use crate::session::{ExplanationLevel, Reason, reason};
use crate::setup::Setup;
use crate::text::{Join, Message, msg};

#[derive(Clone, Debug, PartialEq)]
pub struct WhyQuestion {
    pub question: Message,
    pub answer: Message,
}

/// Why the second player wins. The question names no board, which would answer another. `boards` are
/// those to judge, with their numbers.
pub fn second_player(boards: &[(usize, &Position)], setup: &Setup) -> Option<WhyQuestion> {
    let rules = setup.rules;
    let &(number, board) = boards.iter().find(|(_, board)| !board.is_won(rules))?;
    let why = match (setup.kind.rulebook().theory(), Reason::of(board, rules)) {
        (Theory::Sizes, Reason::Endgame { .. }) => msg!(ModelSingles),
        (Theory::Sizes, _) => {
            let largest = board.parts().iter().map(|heap| heap.grundy().0).max()?;
            let sizes = (0..=largest.checked_ilog2()?).map(|power| 1_u64 << power);
            let ending = if rules == Rules::Misere {
                msg!(ModelPairsMisere)
            } else {
                msg!(ModelPairsNormal)
            };
            msg!(ModelPairs { sizes: Message::list(Join::And, sizes) }) + ending
        }
        (Theory::Values, _) => {
            let join = if one_pile::of(board).is_some() { Join::And } else { Join::Semicolons };
            let round = one_pile::round(board).map(|round| msg!(ModelRound { round }));
            msg!(ModelTraps { traps: Message::List(join, games::traps(board, rules)?) })
                + round.unwrap_or_default()
        }
    };
    Some(WhyQuestion { question: msg!(SheetWhySecond), answer: msg!(ModelBoard { number }) + why })
}

/// How a move from a won board can lose. `boards` are those with a move to find.
pub fn losing_move(boards: &[(usize, &Position)], setup: &Setup) -> Option<WhyQuestion> {
    let (rules, is_nim) = (setup.rules, setup.kind.rulebook().theory() == Theory::Sizes);
    boards.iter().find_map(|&(number, board)| {
        let answered = |slip: Move| {
            let after = board.play(slip)?;
            let reply = reason::best_move(&after, rules)?;
            let left = after.play(reply).filter(|left| !left.is_over())?;
            Some(
                msg!(ModelSlip {
                    slip: games::move_text(board, slip).order(),
                    reply: games::move_text(&after, reply).order(),
                    left: games::sizes(&left),
                }) + reason::why(&left, setup, ExplanationLevel::Groups).only_if(is_nim),
            )
        };
        let answer = board.moves().into_iter().find_map(answered)?;
        Some(WhyQuestion { question: msg!(SheetWhyLoses { number }), answer })
    })
}

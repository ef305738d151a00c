//! The reasons in Nim that need no binary: the last heap, equal heaps, and copying.

use super::Game;
use crate::games::Theory;
use crate::nim_core::{Move, Position, Rules};
use crate::text::{Message, msg};

/// The simplest plan that wins, with its move.
pub fn to_win(game: &Game) -> Option<(Message, Move)> {
    let (position, setup) = (game.position(), game.setup());
    let heaps = heaps(game, position)?;
    let wins = position.winning_moves(setup.rules);
    if heaps.len() == 1 {
        let plan = match setup.rules {
            Rules::Normal => msg!(TacticLastHeap),
            Rules::Misere => msg!(TacticAllButOne { pieces: setup.pieces }),
        };
        return Some((plan, *wins.first()?));
    }
    let pairs_after = |chosen: &Move| pairs(game, &position.play(*chosen)?);
    let chosen = *wins.iter().find(|chosen| pairs_after(chosen).is_some())?;
    let was_paired = |before| pairs(game, game.position_at(before)).is_some();
    let plan = match pairs_after(&chosen)? {
        1 if heaps.len() == 2 => msg!(TacticMakeEqual),
        _ if game.played().checked_sub(1).is_some_and(was_paired) => {
            return Some((msg!(TacticCopy), copy_of_last_move(game, &wins)?));
        }
        pairs => msg!(TacticLeavePairs { pairs }),
    };
    // In misère, copying to the end would lose.
    Some((plan + msg!(TacticThenCopy).only_if(setup.rules == Rules::Normal), chosen))
}

/// Why a lost position is lost, where its heaps are in equal pairs.
pub fn why_lost(game: &Game) -> Option<Message> {
    let pairs = pairs(game, game.position())?;
    Some(
        msg!(TacticPaired { pairs })
            + msg!(TacticCopied).only_if(game.setup().rules == Rules::Normal),
    )
}

fn copy_of_last_move(game: &Game, wins: &[Move]) -> Option<Move> {
    let (before, last) = (game.position_at(game.played() - 1), game.move_at(game.played() - 1));
    let is_twin = |index: usize| before.parts()[index] == before.parts()[last.part()];
    wins.iter().copied().find(|chosen| is_twin(chosen.part()) && chosen.to() == last.to())
}

/// The sizes of the heaps that are not empty, if the game is Nim and not of one pile.
fn heaps(game: &Game, position: &Position) -> Option<Vec<u64>> {
    let sizes = position.parts().iter().map(|part| part.grundy().0).filter(|&size| size > 0);
    (game.rulebook().theory() == Theory::Sizes && position.parts().len() > 1)
        .then(|| sizes.collect())
}

/// How many pairs of equal heaps there are, if there is nothing else.
fn pairs(game: &Game, position: &Position) -> Option<usize> {
    let heaps = heaps(game, position)?;
    let is_paired = |size| heaps.iter().filter(|&other| other == size).count() % 2 == 0;
    (!heaps.is_empty() && heaps.iter().all(is_paired)).then_some(heaps.len() / 2)
}

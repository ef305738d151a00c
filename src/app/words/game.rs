//! Players, turns and what has been played.

use super::{Deed, join, spoken};
use crate::app::game::{Game, Standing, seat_at};
use crate::app::setup::{Opponent, Seat, Setup};

pub fn player(setup: &Setup, seat: Seat) -> &'static str {
    match (setup.opponent, seat) {
        (Opponent::Friend, Seat::First) => "Player 1",
        (Opponent::Friend, Seat::Second) => "Player 2",
        _ if setup.is_computer(seat) => "Computer",
        _ => "You",
    }
}

/// "Your turn", "Computer wins".
pub fn turn(game: &Game) -> String {
    let winner = game.winner();
    let seat = winner.unwrap_or(game.to_move());
    match (game.setup().is_own(seat), winner, player(game.setup(), seat)) {
        (true, None, _) => "Your turn".to_owned(),
        (true, Some(_), _) => "You win".to_owned(),
        (false, None, name) => format!("{name}'s turn"),
        (false, Some(_), name) => format!("{name} wins"),
    }
}

/// "You took 2 from heap 1", for the move at `index`.
pub fn played(game: &Game, index: usize) -> String {
    let deed = Deed::of(game.position_at(index), game.move_at(index));
    format!("{} {}", player(game.setup(), seat_at(index)), deed.past())
}

/// The last `count` moves as sentences, as far as there are any.
pub fn recent(game: &Game, count: usize) -> String {
    let moves = game.played().saturating_sub(count)..game.played();
    join(&mut moves.map(|index| played(game, index) + "."), " ")
}

/// The last move that a person made, with the computer's reply if it has come.
pub fn exchange(game: &Game) -> String {
    recent(game, game.played() - game.undo_target().unwrap_or(0))
}

/// The heaps and whose turn it is, or the result.
pub fn situation(game: &Game) -> String {
    match game.winner() {
        Some(_) => turn(game) + ".",
        None => format!("{} {}.", spoken(game.position()), turn(game)),
    }
}

/// Why the game ended as it did.
pub fn finish(game: &Game) -> String {
    let last = player(game.setup(), game.to_move().other());
    if super::ends_empty(game.setup()) {
        format!("{last} took the last stone.")
    } else {
        format!("{last} made the last move: no other is left.")
    }
}

/// Why a game does not count, if it does not.
pub fn uncounted(standing: Standing) -> Option<&'static str> {
    match standing {
        Standing::Counts | Standing::Recorded => None,
        Standing::Hinted => Some("a hint was used"),
        Standing::Undone => Some("Undo was used"),
        Standing::Retried => Some("it is a retry"),
        Standing::Linked => Some("its moves came from a link"),
        Standing::PlayedOn => Some("its result is already recorded"),
    }
}

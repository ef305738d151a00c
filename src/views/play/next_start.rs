//! Dealing the game that follows a win.

use crate::games::Random;
use crate::nim_core::{Level, Position};
use crate::session::Game;
use crate::setup::{Seat, Setup, Start};

/// The same start at another level. The seat is the one that wins, if that answer `may_tell`.
pub fn harder(last: &Game, level: Level, may_tell: bool) -> Game {
    let (start, mut setup) = (last.position_at(0).clone(), Setup { level, ..last.setup().clone() });
    if may_tell {
        setup.seat = winning_seat(&start, &setup);
    }
    Game::new(setup, start)
}

/// Another start, which the player can win, and not with a single move. They keep their seat if
/// such a start turns up.
pub fn new_start(last: &Game, level: Level, random: &mut Random) -> Game {
    const DRAWS: usize = 100;
    let (old, mut setup) = (last.position_at(0), Setup { level, ..last.setup().clone() });
    let mut start = old.clone();
    for _ in 0..DRAWS {
        let drawn = last.rulebook().next_start(old, &setup.take, random).and_then(Position::new);
        let Some(drawn) = drawn.ok().filter(|it| !it.is_like(old) && lasts(it)) else { continue };
        start = drawn;
        if winning_seat(&start, &setup) == setup.seat {
            break;
        }
    }
    setup.seat = winning_seat(&start, &setup);
    if setup.start != Start::Random {
        setup.start = Start::Fixed(start.clone());
    }
    Game::new(setup, start)
}

fn lasts(start: &Position) -> bool {
    !start.is_over() && !start.moves().into_iter().any(|chosen| start.is_ended_by(chosen))
}

fn winning_seat(start: &Position, setup: &Setup) -> Seat {
    if start.is_won(setup.rules) { Seat::First } else { Seat::Second }
}

//! The buttons that put another game on the board.

use super::current::Source;
use super::{CurrentGame, harder};
use crate::games::Random;
use crate::session::{Game, Session, friend_link};
use crate::setup::{Opponent, Seat, Setup};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Opening {
    NewGame,
    /// A new game from the end of the last, with the focus back on the board.
    PlayAgain,
    /// After a win, a harder game.
    Harder,
    /// The game that was left unfinished.
    ResumeEarlier,
    /// Before the first move, hand it to the computer.
    ComputerStarts,
    /// The same start from the other seat.
    OtherSeat,
    /// With a friend elsewhere, the same start with the seats swapped.
    Rematch,
    /// The game of a link that contradicts this browser.
    AcceptLink,
}

impl Opening {
    /// The game that it leads to from `current`, if it leads to any.
    pub fn source(self, current: &mut CurrentGame, random: &mut Random) -> Option<Source> {
        let (game, mut setup) = (current.game(), current.game().drawn_setup());
        let mut dealt = |setup| Some(Source::Dealt(Game::deal(setup, random)));
        match self {
            Self::NewGame | Self::PlayAgain => dealt(game.setup().clone()),
            Self::Harder => dealt(harder::next(game)?.1),
            Self::ResumeEarlier => current.earlier.take().map(Source::Resumed),
            Self::ComputerStarts => can_computer_start(&current.session).then(|| {
                // The same game with the seats swapped, so a hint that was taken still tells.
                let setup = Setup { seat: Seat::Second, ..game.setup().clone() };
                Source::Dealt(
                    Game::new(setup, game.position().clone()).replayed(&[], game.status()),
                )
            }),
            Self::OtherSeat => {
                match setup.opponent {
                    Opponent::Computer | Opponent::Link => setup.seat = setup.seat.other(),
                    Opponent::Friend => setup.swapped = !setup.swapped,
                }
                dealt(setup)
            }
            Self::Rematch => {
                let id = friend_link::rematch_id(&current.link_game.as_ref()?.id);
                setup.seat = setup.seat.other();
                let known = current.stored_game(&id, random);
                Some(Source::ByLink(id, known.unwrap_or_else(|| Game::deal(setup, random))))
            }
            Self::AcceptLink => {
                let link_game = current.link_game.as_ref()?;
                Some(Source::ByLink(link_game.id.clone(), link_game.disputed.clone()?))
            }
        }
    }
}

pub fn can_computer_start(session: &Session) -> bool {
    let game = session.game();
    game.setup().opponent == Opponent::Computer && game.played() == 0 && session.is_live()
}

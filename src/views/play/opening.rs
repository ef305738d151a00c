//! The buttons that put another game on the board.

use super::current::Source;
use super::link_news::Hold;
use super::{Play, next_start};
use crate::games::Random;
use crate::nim_core::Level;
use crate::session::{Game, SavedGame, friend_link};
use crate::setup::{Opponent, Seat, Setup};

#[derive(Clone, Debug, PartialEq)]
pub enum Opening {
    NewGame,
    /// A new game from the end of the last, with the focus back on the board.
    PlayAgain,
    /// The same start at this level.
    Harder(Level),
    /// Another start at this level.
    NewStart(Level),
    /// The unfinished game that the page offers.
    ResumeLast,
    Resume(SavedGame),
    /// The game by link with this id.
    ByLink(String),
    /// The same start from the other seat.
    OtherSeat,
    /// With a friend elsewhere, the same start with the seats swapped.
    Rematch,
    /// The game of a link that contradicts this browser.
    AcceptLink,
    /// The game of an address that does not say which player this is.
    TakeSeat(Seat),
}

impl Opening {
    /// The game that it leads to from the one in play, if it leads to any.
    pub fn source(&self, play: &Play, random: &mut Random) -> Option<Source> {
        let current = &play.current;
        let (game, mut setup) = (current.game(), current.game().drawn_setup());
        let mut dealt = |setup| Some(Source::Dealt(Game::deal(setup, random)));
        match self {
            Self::NewGame | Self::PlayAgain => dealt(game.setup().clone()),
            Self::Harder(level) => {
                Some(Source::Dealt(next_start::harder(game, *level, play.tells_why())))
            }
            Self::NewStart(level) => {
                Some(Source::Dealt(next_start::new_start(game, *level, random)))
            }
            Self::ResumeLast => play.kept.last(&current.query).cloned().map(Source::Resumed),
            Self::Resume(saved) => Some(Source::Resumed(saved.clone())),
            Self::ByLink(id) => Some(Source::ByLink(id.clone(), current.stored_game(id, random)?)),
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
            Self::TakeSeat(seat) => {
                let Some(Hold::Unseated(id)) = &current.hold else { return None };
                Some(Source::ByLink(id.clone(), game.restyled(Setup { seat: *seat, ..setup })))
            }
        }
    }
}

//! The game that is offered after this one.

use super::review::ReviewAction;
use super::{Opening, Play, PlayAction};
use crate::nim_core::Level;
use crate::notation::Choice;
use crate::session::{Button, ScoreStatus, review};
use crate::setup::{Help, Opponent};
use crate::shell::View;
use crate::text::{Message, Value, msg};

/// The main button at the end of a game that is not by link.
pub fn button(play: &Play) -> Button<PlayAction> {
    let (game, setup) = (play.game(), play.game().setup());
    let (label, action): (Message, PlayAction) = match review::deciding_move(game) {
        _ if game.status() == ScoreStatus::Watched => (msg!(NextGame), Opening::PlayAgain.into()),
        _ if setup.opponent == Opponent::Friend => (msg!(NextSwap), Opening::OtherSeat.into()),
        _ if game.is_won_by_a_person() => after_win(play),
        _ if !play.tells_why() => (msg!(NextGame), Opening::PlayAgain.into()),
        Some(_) => (msg!(NextSlip), ReviewAction::RetrySlip.into()),
        None => {
            let seat = Value::key(setup.seat.other().key());
            (msg!(NextSeat { seat }), Opening::OtherSeat.into())
        }
    };
    Button::main(label, action)
}

/// A win without help earns a stronger opponent. A famous game keeps its start while there is one
/// left to beat, and a class always does.
fn after_win(play: &Play) -> (Message, PlayAction) {
    let (game, setup) = (play.game(), play.game().setup());
    let is_class = setup.help == Help::Off || play.view() == View::Present;
    let keeps_start = play.current.is_pages_game || is_class;
    let stronger = Level::ALL.iter().copied().skip_while(|&level| level != setup.level).nth(1);
    match stronger.filter(|_| keeps_start || game.status() == ScoreStatus::Recorded) {
        Some(level) => {
            let opening = if keeps_start { Opening::Harder } else { Opening::NewStart };
            (msg!(NextLevel { level: level.label() }), opening(level).into())
        }
        None if is_class => (msg!(NextGame), Opening::PlayAgain.into()),
        None => (msg!(NextStart), Opening::NewStart(setup.level).into()),
    }
}

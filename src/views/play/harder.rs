//! The game that is offered after a win.

use crate::games::Preset;
use crate::nim_core::{Level, Rules};
use crate::notation::Choice;
use crate::session::{Game, words};
use crate::setup::{Seat, Setup, Start};
use crate::text::{Message, msg};

/// A stronger opponent, or else a larger start, or else misère: each from the seat that wins.
pub fn next(game: &Game) -> Option<(Message, Setup)> {
    let mut setup = game.drawn_setup();
    let stronger = Level::ALL.iter().skip_while(|&&level| level != setup.level).nth(1);
    let name = if let Some(&level) = stronger {
        setup.level = level;
        msg!(HarderLevel { level: level.label() })
    } else if let Some(preset) = larger_preset(&setup) {
        setup.choose_preset(&preset);
        msg!(HarderStart)
    } else if setup.rules == Rules::Normal {
        setup.rules = Rules::Misere;
        msg!(HarderRules { last: words::last(game) })
    } else {
        return None;
    };
    let start = setup.fixed_start()?;
    setup.seat = if start.is_won(setup.rules) { Seat::First } else { Seat::Second };
    Some((name, setup))
}

fn larger_preset(setup: &Setup) -> Option<Preset> {
    let size = |setup: &Setup| match &setup.start {
        Start::Fixed(start) => start.moves().len(),
        Start::Random => 0,
    };
    setup.kind.rulebook().presets().into_iter().find(|preset| {
        let mut other = setup.clone();
        other.choose_preset(preset);
        size(&other) > size(setup)
    })
}

//! The game that is offered after a win.

use crate::games::{Preset, Random};
use crate::nim_core::{Level, Rules};
use crate::notation::Choice;
use crate::session::{Game, words};
use crate::setup::{Seat, Setup};
use crate::text::{Message, msg};

/// A stronger opponent, or else a larger start, or else misère. A random start stays random.
pub fn next(game: &Game) -> Option<(Message, Setup)> {
    let mut setup = game.setup().clone();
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
    Some((name, setup))
}

/// The game of that setup, from the seat that wins.
pub fn deal(setup: Setup, random: &mut Random) -> Game {
    let start = setup.draw(random);
    let seat = if start.is_won(setup.rules) { Seat::First } else { Seat::Second };
    Game::new(Setup { seat, ..setup }, start)
}

fn larger_preset(setup: &Setup) -> Option<Preset> {
    let size = |setup: &Setup| setup.fixed_start().map(|start| start.moves().len());
    let own = size(setup)?;
    setup.kind.rulebook().presets().into_iter().find(|preset| {
        let mut other = setup.clone();
        other.choose_preset(preset);
        size(&other) > Some(own)
    })
}

//! Review: where a finished game was decided, and why.

use super::{Play, PlayAction};
use crate::app::board::Step;
use crate::app::env::Env;
use crate::app::game::{Game, seat_at};
use crate::app::prose::{self, Block};
use crate::app::reason::{self, Lens};
use crate::app::screen::Button;
use crate::app::setup::{Help, Opponent};
use crate::app::table::Table;
use crate::app::words;

/// A line of the move list.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub played: String,
    /// Who was winning afterwards. Empty when the answers are hidden.
    pub mark: String,
    pub gave_up_win: bool,
}

/// The index of the last move on which the loser gave up a win.
pub fn deciding_move(game: &Game) -> Option<usize> {
    // The lead changes hands only by such a slip, and the last change went to the winner.
    (0..game.played()).rev().find(|&index| gave_up_win(game, index))
}

fn gave_up_win(game: &Game, index: usize) -> bool {
    game.leader_at(index) != game.leader_at(index + 1)
}

pub(super) fn step(index: usize, step: Step) -> usize {
    match step {
        Step::Left | Step::Up => index.saturating_sub(1),
        Step::Right | Step::Down => index + 1,
        Step::Home => 0,
        Step::End => usize::MAX,
    }
}

pub(super) fn buttons(game: &Game, index: usize) -> Vec<Button> {
    let step = |label, step, enabled| Button {
        enabled,
        ..Button::new(label, PlayAction::ReviewStep(step))
    };
    vec![
        step("Previous", Step::Left, index > 0),
        step("Next", Step::Right, index + 1 < game.played()),
        Button::main("Try again", PlayAction::TryAgain),
    ]
}

/// What there is to say about the move at `index`.
pub(super) fn comment(game: &Game, index: usize) -> Vec<Block> {
    let (rules, lens) = (game.setup().rules, Lens::of(game.setup().kind, Lens::Groups));
    let (before, after) = (game.position_at(index), game.position_at(index + 1));
    let deciding = deciding_move(game);
    let left = || match after.is_over() {
        true => "It was the last move.".to_owned(),
        false => format!(
            "It left {}, where {}.",
            words::sizes(after),
            reason::clause(after, rules, lens)
        ),
    };
    let slipped = gave_up_win(game, index);
    let verdict = match slipped {
        true if deciding == Some(index) => {
            format!("That gave up the win, and decided the game. {}", left())
        }
        true => format!("That gave up the win. {}", left()),
        false if before.is_won(rules) => format!("That kept the win. {}", left()),
        false => format!("No move could win: {}.", reason::clause(before, rules, lens)),
    };
    let mut blocks = vec![Block::Text(words::played(game, index) + ".", verdict)];
    if slipped {
        blocks.push(Block::plain("What would have won:"));
        blocks.push(Block::List(reason::winning_moves(before, rules)));
    }
    if deciding.is_none() && index == 0 {
        let loser = words::player(game.setup(), game.leader_at(0).other());
        let advice = "The start was lost from that seat, and the winner never slipped.";
        blocks.insert(0, Block::Text(format!("{loser} never had a win."), advice.to_owned()));
    }
    blocks
}

impl Play {
    /// The index of the move under review.
    pub fn reviewed(&self) -> Option<usize> {
        self.review.as_ref().map(|table| table.game().played())
    }

    pub(super) fn review_at(&mut self, index: usize, env: &mut Env) {
        let game = self.table.game();
        if game.winner().is_none() || game.setup().help == Help::Off {
            return;
        }
        let index = index.min(game.played().saturating_sub(1));
        let mut table = Table::new(game.at(index));
        table.show(game.move_at(index));
        table.lock("The picked move was played here. Try again to play another.");
        let position = words::spoken(game.position_at(index));
        env.say(&format!(
            "Move {}. {position} {}",
            index + 1,
            prose::spoken(&comment(game, index))
        ));
        self.review = Some(table);
    }

    /// The moves of a finished game: under review, or at once where there is no Review.
    pub fn move_list(&self) -> Vec<Line> {
        let game = self.game();
        let helped = game.setup().help == Help::On;
        let shown = if helped { self.review.is_some() } else { game.winner().is_some() };
        let line = |index: usize| {
            let slipped = helped && gave_up_win(game, index);
            let leader = words::player(game.setup(), game.leader_at(index + 1));
            let mark = format!("{}{leader} winning", if slipped { "Slip. " } else { "" });
            let mark = if helped { mark } else { String::new() };
            Line { played: words::played(game, index), mark, gave_up_win: slipped }
        };
        (0..if shown { game.played() } else { 0 }).map(line).collect()
    }

    /// The name of the offer to change seats, made when the loser never had a win.
    pub fn other_seat_offer(&self) -> Option<&'static str> {
        (self.review.is_some() && deciding_move(self.game()).is_none()).then(|| {
            match self.setup().opponent {
                Opponent::Friend => "Swap seats and play this start again",
                Opponent::Computer if self.setup().seat == seat_at(0) => {
                    "Play this start going second"
                }
                Opponent::Computer => "Play this start going first",
            }
        })
    }
}

//! Review on Play: its actions, the list of moves, and the ways to play on.

use crate::board::Step;
use crate::games;
use crate::session::review::{deciding_move, gave_up_win};
use crate::session::{Cues, Game, Player, Session, words};
use crate::setup::{Help, Opponent, Seat};
use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReviewAction {
    /// Begin at the move that decided the game.
    Begin,
    /// Go to the move at this index.
    At(usize),
    Step(Step),
    Close,
    /// Play on from before the move under review.
    TryAgain,
    /// Play on from before the move that decided the game.
    RetrySlip,
}

/// A line of the move list.
#[derive(Clone, Debug, PartialEq)]
pub struct MoveLine {
    pub played: Message,
    pub left: Message,
    /// Who was winning afterwards, unless the answers are hidden.
    pub mark: Option<Message>,
    pub gave_up_win: bool,
}

/// Takes a lost game back to before the move that decided it, and names that move.
pub fn retry_slip(session: &mut Session, cues: &mut Cues) {
    let game = session.game();
    let Some(index) = deciding_move(game) else { return };
    let slip = games::move_text(game.position_at(index), game.move_at(index)).order();
    session.retry(index, Some(msg!(RetrySlip { slip })), cues);
}

/// The moves of a finished game: under review, or at once where there is no Review.
pub fn move_list(game: &Game, is_reviewing: bool) -> Vec<MoveLine> {
    let helped = game.setup().help == Help::On;
    let shown = if helped { is_reviewing } else { game.winner().is_some() };
    let line = |index: usize| {
        let slipped = helped && gave_up_win(game, index);
        let who = Player::at(game.leader_at(index + 1), game);
        let mark = msg!(MarkSlip).only_if(slipped) + msg!(MarkLeader { who });
        let played = words::played(game, index);
        let after = game.position_at(index + 1);
        let left = msg!(MoveLeft { way: games::way(after), heaps: games::sizes(after) });
        MoveLine { played, left, mark: helped.then_some(mark), gave_up_win: slipped }
    };
    (0..if shown { game.played() } else { 0 }).map(line).collect()
}

/// The name of the offer to change seats, which a review makes when the loser never had a win.
pub fn other_seat_offer(game: &Game) -> Option<Message> {
    match (game.setup().opponent, game.setup().seat) {
        _ if deciding_move(game).is_some() => None,
        (Opponent::Link, _) => None,
        (Opponent::Friend, _) => Some(msg!(OfferSwap)),
        (Opponent::Computer, Seat::First) => Some(msg!(OfferSecond)),
        (Opponent::Computer, Seat::Second) => Some(msg!(OfferFirst)),
    }
}

//! Review: where a finished game was decided, and why.

use crate::board::Step;
use crate::games::{self, one_pile};
use crate::session::{Cues, ExplanationLevel, Game, Player, Session, reason, words};
use crate::setup::{Help, Opponent, Seat};
use crate::text::{Block, Message, msg, prose, sentence};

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

/// A finished game, turned back to one of its moves.
pub struct Review {
    pub session: Session,
}

impl Review {
    /// Nothing unless the game is over, and its answers may be shown.
    pub fn at(game: &Game, index: usize) -> Option<Self> {
        (game.winner().is_some() && game.shows_answers()).then(|| {
            let index = index.min(game.played().saturating_sub(1));
            let can_play_on = game.setup().opponent != Opponent::Link;
            let mut session = Session::new(game.at(index));
            session.show(game.move_at(index));
            session.lock(msg!(ReviewPicked) + msg!(ReviewLocked).only_if(can_play_on));
            Self { session }
        })
    }

    /// That of the move under review.
    pub fn index(&self) -> usize {
        self.session.game().played()
    }

    /// The index that a key leads to.
    pub fn step(&self, step: Step) -> usize {
        match step {
            Step::Left | Step::Up => self.index().saturating_sub(1),
            Step::Right | Step::Down => self.index() + 1,
            Step::Home => 0,
            Step::End => usize::MAX,
        }
    }

    pub fn spoken(&self, game: &Game, explanation: ExplanationLevel) -> Message {
        Message::sentences([
            msg!(ReviewAt { number: self.index() + 1 }),
            games::spoken(game.position_at(self.index()), game.setup().pieces),
            prose::spoken(&comment(game, self.index(), explanation)),
        ])
    }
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

/// The index of the last move on which the loser gave up a win.
pub fn deciding_move(game: &Game) -> Option<usize> {
    // The lead changes hands only by such a slip, and the last change went to the winner.
    (0..game.played()).rev().find(|&index| gave_up_win(game, index))
}

/// Takes a lost game back to before the move that decided it, and names that move.
pub fn retry_slip(session: &mut Session, cues: &mut Cues) {
    let game = session.game();
    let Some(index) = deciding_move(game) else { return };
    let slip = games::move_text(game.position_at(index), game.move_at(index)).order();
    session.retry(index, Some(msg!(RetrySlip { slip })), cues);
}

fn gave_up_win(game: &Game, index: usize) -> bool {
    game.leader_at(index) != game.leader_at(index + 1)
}

/// What there is to say about the move at `index`.
pub fn comment(game: &Game, index: usize, explanation: ExplanationLevel) -> Vec<Block> {
    let setup = game.setup();
    let (rules, explanation) = (setup.rules, explanation.for_game(game));
    let (before, after) = (game.position_at(index), game.position_at(index + 1));
    let deciding = deciding_move(game);
    let left = || match after.is_over() {
        true => msg!(ReviewLastMove),
        false => {
            msg!(ReviewLeft { way: games::way(after), heaps: games::sizes(after) })
                + reason::why(after, setup, explanation)
        }
    };
    let slipped = gave_up_win(game, index);
    let verdict = match slipped {
        true if deciding == Some(index) => msg!(ReviewDecided) + left(),
        true => msg!(ReviewSlipped) + left(),
        false if before.is_won(rules) => msg!(ReviewKept) + left(),
        false => msg!(ReviewHopeless) + reason::why(before, setup, explanation),
    };
    let mut blocks = vec![Block::Led(sentence(words::played(game, index)), verdict)];
    if slipped {
        blocks.push(Block::Paragraph(msg!(ReviewWouldHaveWon)));
        blocks.push(Block::List(reason::winning_moves(before, rules)));
    }
    if explanation == ExplanationLevel::Numbers && before.is_won(rules) {
        let numbers = one_pile::nearest_numbers(before.parts()[0], rules);
        blocks.push(Block::Paragraph(msg!(ReviewNumbers { way: games::way(before), numbers })));
    }
    if deciding.is_none() && index == 0 {
        let who = Player::at(game.leader_at(0).other(), game);
        blocks.insert(0, Block::Led(msg!(ReviewNeverHadAWin { who }), msg!(ReviewLostStart)));
    }
    blocks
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

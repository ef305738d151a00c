//! Players, turns and what has been played.

use super::{Game, ScoreStatus, seat_at};
use crate::board::Row;
use crate::games::{self, Last, StartField, Theory, one_pile};
use crate::nim_core::{Habit, Rules};
use crate::notation::Choice;
use crate::setup::{Opponent, Seat};
use crate::text::{Message, Value, msg, sentence};

/// What the one in a seat is called.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Player {
    You,
    Computer,
    /// A computer with a habit, which has a name.
    Rival(Habit),
    Friend,
    /// The sender of a link.
    Me,
    Numbered(u8),
}

impl Player {
    pub fn at(seat: Seat, game: &Game) -> Self {
        let setup = game.setup();
        if game.status() == ScoreStatus::Watched && setup.is_own(seat) {
            return Self::Numbered(if seat == Seat::First { 1 } else { 2 });
        }
        match (setup.opponent, seat == setup.home_seat()) {
            (Opponent::Friend, true) => Self::Numbered(1),
            (Opponent::Friend, false) => Self::Numbered(2),
            (Opponent::Computer | Opponent::Link, true) => Self::You,
            (Opponent::Link, false) => Self::Friend,
            (Opponent::Computer, false) => setup.habit.map_or(Self::Computer, Self::Rival),
        }
    }
}

impl From<Player> for Value {
    fn from(player: Player) -> Self {
        match player {
            Player::You => Self::Named("you".into(), msg!(You)),
            Player::Computer => Self::Named("computer".into(), msg!(Computer)),
            Player::Rival(habit) => Self::Named("rival".into(), habit.label()),
            Player::Friend => Self::Named("friend".into(), msg!(YourFriend)),
            Player::Me => Self::Named("me".into(), msg!(Me)),
            Player::Numbered(number) => Self::Named("player".into(), msg!(PlayerName { number })),
        }
    }
}

pub fn last(game: &Game) -> Last {
    game.rulebook().last(game.position(), game.setup().pieces)
}

/// The start as it would be typed into a form.
pub fn typed_start(game: &Game) -> Message {
    match game.rulebook().start_field() {
        StartField::Parts | StartField::Target => {
            Message::Verbatim(game.drawn_setup().written_start())
        }
        StartField::Heaps | StartField::Coins => games::sizes(game.position_at(0)),
    }
}

/// "Last stone wins".
pub fn ending(game: &Game) -> Message {
    ending_of(game.setup().rules, last(game))
}

pub fn ending_of(rules: Rules, last: Last) -> Message {
    match rules {
        Rules::Normal => msg!(EndingNormal { last }),
        Rules::Misere => msg!(EndingMisere { last }),
    }
}

/// "Race to 23", "21 stones" or "Nim 3, 4, 5".
pub fn start(game: &Game) -> Message {
    let (start, setup) = (game.position_at(0), game.setup());
    match one_pile::of(start) {
        Some(pile) => game.rulebook().pile_name(&Row { pieces: setup.pieces, ..pile }),
        None if game.rulebook().mixes_parts() => setup.kind.label(),
        None => msg!(SummaryStart { game: setup.kind.label(), heaps: games::sizes(start) }),
    }
}

/// "Your turn", "Computer wins".
pub fn turn(game: &Game) -> Message {
    match game.winner() {
        Some(seat) => msg!(Wins { who: Player::at(seat, game) }),
        None => msg!(Turn { who: Player::at(game.to_move(), game) }),
    }
}

/// "You took 2 from heap 1", for the move at `index`.
pub fn played(game: &Game, index: usize) -> Message {
    games::move_text(game.position_at(index), game.move_at(index))
        .done_by(Player::at(seat_at(index), game).into())
}

/// The last `count` moves as sentences, as far as there are any.
pub fn recent(game: &Game, count: usize) -> Message {
    let moves = game.played().saturating_sub(count)..game.played();
    Message::sentences(moves.map(|index| sentence(played(game, index))))
}

/// The last move that a person made, with the computer's reply if it has come.
pub fn exchange(game: &Game) -> Message {
    recent(game, game.played() - game.last_own_move().unwrap_or(0))
}

/// The heaps and whose turn it is, or the result.
pub fn situation(game: &Game) -> Message {
    match game.winner() {
        Some(_) => sentence(turn(game)),
        None => games::spoken(game.position(), game.setup().pieces) + sentence(turn(game)),
    }
}

/// Why the game ended as it did.
pub fn finish(game: &Game) -> Message {
    let who = Player::at(game.to_move().other(), game);
    msg!(Finish { who, last: last(game) })
}

/// Why a game does not count, if it does not.
pub fn uncounted(game: &Game) -> Option<Value> {
    Some(Value::key(match game.status() {
        ScoreStatus::Counts if game.winner().is_some() => "unplayed",
        ScoreStatus::Counts | ScoreStatus::Recorded => return None,
        ScoreStatus::Hinted => "hinted",
        ScoreStatus::Undone => "undone",
        ScoreStatus::Retried => "retried",
        ScoreStatus::Linked | ScoreStatus::Watched => "linked",
        ScoreStatus::Rewound | ScoreStatus::PlayedOn => "recorded",
        ScoreStatus::ByLink => "by-link",
    }))
}

pub fn rule(game: &Game) -> Message {
    game.rulebook().rule(game.position(), game.setup().pieces)
}

/// The rule, where it is shown throughout: unless the game is Nim, or the buttons say it.
pub fn standing_rule(game: &Game) -> Option<Message> {
    let is_nim = game.rulebook().theory() == Theory::Sizes;
    (!is_nim && one_pile::quick_amounts(game.position()).is_empty()).then(|| rule(game))
}

//! The link of a game with a friend elsewhere. Its `id` comes first and its `seat` last, so that
//! one that was cut short can be told from an older one.

use super::{Game, seat_at};
use crate::nim_core::Level;
use crate::notation::Choice;
use crate::notation::query::Query;
use crate::setup::{Link, Opponent, Seat, Setup, link};

const ID_LENGTH: usize = 8;

pub struct FriendLink {
    pub link: Link,
    /// Nothing where the link only asks for a new game.
    pub id: Option<String>,
    pub is_whole: bool,
    /// Whether it is from an address bar.
    pub is_here: bool,
}

pub fn read(text: &str) -> FriendLink {
    let query = Query::read(text);
    let id = query.get("id").map(str::to_ascii_lowercase);
    let has_seat = query.get("seat").is_some_and(|seat| Seat::read(seat).is_ok());
    let is_whole = id.as_ref().is_none_or(|id| is_id(id) && has_seat);
    FriendLink {
        link: link::read(text),
        id: id.filter(|id| is_id(id)),
        is_whole,
        is_here: query.get("here").is_some(),
    }
}

/// What the address bar holds: the last link that passed between the players, so that it can be
/// sent too. `here` tells it from one that the player has opened.
pub fn address(id: &str, game: &Game) -> String {
    write(id, game, game.sealed(), seat_at(game.sealed())) + "&here"
}

/// The game after `count` moves, for the player in `seat`.
pub fn write(id: &str, game: &Game, count: usize, seat: Seat) -> String {
    let usual = Setup {
        opponent: Opponent::Computer,
        level: Level::Medium,
        seat: Seat::First,
        ..game.drawn_setup()
    };
    let rest = game.with_moves(link::write(&usual), count).replacen('?', "&", 1);
    format!("?vs={}&id={id}{rest}&seat={}", Opponent::Link.key(), seat.key())
}

pub fn is_id(text: &str) -> bool {
    text.len() == ID_LENGTH && text.bytes().all(|it| it.is_ascii_hexdigit())
}

pub fn id(number: u32) -> String {
    format!("{number:0ID_LENGTH$x}")
}

/// Both players work this out, so that two offers of a rematch are the same game.
pub fn rematch_id(last: &str) -> String {
    id(u32::from_str_radix(last, 16).unwrap_or_default().wrapping_add(1))
}

/// The query that invites a friend to a new game of `setup`.
pub fn invitation(setup: Setup) -> String {
    link::write(&Setup {
        opponent: Opponent::Link,
        level: Level::Medium,
        seat: Seat::First,
        ..setup
    })
}

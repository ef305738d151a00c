//! Which message tells of a move, a position or a player, for the screen and speech alike.

mod board;
mod deed;
mod game;
mod typing;

pub use board::*;
pub use deed::Deed;
pub use game::*;
pub use typing::{typing_example, typing_help};

use crate::text::{Message, msg};

/// A label, such as "Your turn", as a sentence.
pub fn sentence(text: Message) -> Message {
    msg!(Sentence { text })
}

/// The powers of two that add up to `value`, largest first.
pub fn powers(value: u64) -> impl Iterator<Item = u64> {
    (0..u64::BITS).rev().map(|bit| 1 << bit).filter(move |power| value & power != 0)
}

//! Every sentence about a move, a position or a rule, for the screen and the live region alike.

mod board;
mod game;
mod grammar;
mod rules;

pub use board::*;
pub use game::*;
pub use grammar::*;
pub use rules::*;

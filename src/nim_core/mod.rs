//! The mathematics: positions, moves, who wins, and the computer's levels and habits.
//!
//! A [`Position`] is a list of [`Part`]s, and a [`Move`] replaces one of them.
//!
//! ```
//! use nim::nim_core::{Nimber, Part, Position, Rules};
//!
//! let position = Position::nim(&[3, 4, 5])?;
//! assert_eq!(position.nim_sum(), Nimber(2));
//!
//! // One move wins: take 2 from the first heap, which leaves 1 there.
//! let moves = position.winning_moves(Rules::Normal);
//! assert_eq!(moves.len(), 1);
//! assert_eq!((moves[0].part(), moves[0].to()), (0, Part::heap(1)?));
//!
//! let after = position.play(moves[0]).expect("the move is this position's own");
//! assert!(!after.is_won(Rules::Normal));
//! # Ok::<(), nim::nim_core::PositionError>(())
//! ```

mod error;
mod habit;
mod level;
mod limits;
mod nimber;
mod part;
mod position;
mod race;
mod stones;
mod subtraction;
mod turtles;
pub(crate) mod verdict;
pub(crate) mod wythoff;

pub use error::PositionError;
pub use habit::Habit;
pub use level::Level;
pub use nimber::Nimber;
pub use part::Part;
pub use position::{Move, Position};
pub use race::Race;
pub use stones::Stones;
pub use subtraction::Amounts;
pub use turtles::Coins;
pub use verdict::Rules;

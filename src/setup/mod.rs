//! What to play and against whom, and the link that says so.

mod choices;
pub mod link;
mod settings;

pub use choices::{Help, Opponent, Seat};
pub use link::Link;
pub use settings::{Controller, RANDOM, Setup, Start};

//! The product without a browser. [`App`] is the whole state, and [`Action`]s change it.
//!
//! Nothing here is a public promise: it is `pub` for the binary and the tests.

pub mod action;
pub mod board;
pub mod env;
pub mod explain;
pub mod game;
pub mod learn;
pub mod menu;
pub mod play;
pub mod prose;
pub mod read;
pub mod reason;
pub mod route;
pub mod screen;
pub mod setup;
pub mod solve;
mod state;
pub mod storage;
pub mod table;
pub mod words;

pub use action::Action;
pub use state::App;

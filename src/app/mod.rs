//! The product without a browser or a language. [`App::update`] takes an [`Action`], and returns
//! the [`Command`]s that the browser is to carry out.
//!
//! Nothing here is a public promise: it is `pub` for the page, its generator and the tests.

mod action;
pub mod activity;
pub mod board;
mod command;
pub mod date;
pub mod explain;
pub mod game;
pub mod games;
mod help;
mod hint;
pub mod language;
pub mod learn;
pub mod menu;
pub mod notation;
pub mod one_pile;
pub mod play;
pub mod prose;
pub mod reason;
pub mod route;
mod scene;
mod services;
pub mod session;
pub mod setup;
pub mod sharing;
mod shown;
pub mod site;
pub mod solve;
mod state;
pub mod storage;
pub mod sum_table;
pub mod words;
pub mod worksheet;

pub use action::{Action, Clearing, LoadFault};
pub use command::{Command, Focus, Outbox, Records, Sight};
pub use services::Services;
pub use state::App;

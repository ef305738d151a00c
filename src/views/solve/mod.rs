//! The Solve view: what has been typed, and the solver's last reply to it.

mod address;
mod draft;
pub mod form;
mod state;
#[cfg(feature = "ui")]
pub mod ui;

pub use state::{Solve, SolveAction};

//! A machine of cups and beads, which learns a game of one pile by reward and punishment.

mod action;
mod address;
mod cup_view;
mod cups;
mod curve;
mod question;
mod round;
mod run;
mod settings;
mod stall;
mod state;
#[cfg(feature = "ui")]
pub mod ui;
pub mod words;

pub use action::{Change, MachineAction};
pub use cup_view::CupView;
pub use cups::{Adjustment, Cups};
pub use curve::Stretch;
pub use question::Question;
pub use round::{Round, Turn};
pub use run::{HandGame, Run, Script};
pub use settings::{Field, Settings, Trainer};
pub use stall::Stall;
pub use state::Machine;

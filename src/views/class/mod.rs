//! A class lesson, step by step: on the projector, or with `help=off` on a pupil's screen.

mod action;
mod open_lesson;
mod state;
mod table;
#[cfg(feature = "ui")]
pub mod ui;

pub use action::ClassAction;
pub use open_lesson::OpenLesson;
pub use state::Class;
pub use table::Table;

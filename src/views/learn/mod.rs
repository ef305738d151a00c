//! Lessons, drills, the ladder and the daily puzzles. They never touch Play's game or its scores.

mod action;
mod attempt;
mod bookmark;
pub mod daily;
mod drill;
mod exercise;
pub mod ladder;
pub mod lesson;
mod places;
mod progress;
mod puzzle;
mod state;
#[cfg(feature = "ui")]
pub mod ui;

pub use action::LearnAction;
pub use exercise::Exercise;
pub use progress::Progress;
pub use state::{Chapter, Fetch, Learn, ListEntry};

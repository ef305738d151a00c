//! Lessons, drills, the ladder and the daily puzzles. They never touch Play's game or its scores.

mod action;
mod attempt;
pub mod daily;
mod drill;
mod exercise;
pub mod ladder;
pub mod lesson;
mod places;
mod puzzle;
mod state;
#[cfg(feature = "ui")]
pub mod ui;

pub use action::LearnAction;
pub use exercise::{Exercise, Progress};
pub use state::{Chapter, Fetch, Learn, ListEntry};

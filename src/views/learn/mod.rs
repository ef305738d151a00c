//! The path and the daily puzzles. They never touch Play's game or its scores.

mod action;
mod attempt;
mod bookmark;
pub mod contest;
mod contest_words;
pub mod daily;
mod drill;
mod exercise;
pub mod lesson;
pub mod overview;
pub mod path;
mod places;
mod progress;
mod puzzle;
mod series;
mod state;
pub mod step;
#[cfg(feature = "ui")]
pub mod ui;

pub use action::LearnAction;
pub use exercise::Exercise;
pub use progress::Progress;
pub use state::Learn;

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
pub mod quiz;
mod series;
mod state;
pub mod step;
#[cfg(feature = "ui")]
pub mod ui;
mod value_drill;
mod value_question;

pub use action::LearnAction;
pub use exercise::Exercise;
pub use progress::Progress;
pub use state::Learn;

//! Where a teacher makes a class lesson of their own.

mod draft;
mod pasted;
mod state;
#[cfg(feature = "ui")]
pub mod ui;

pub use draft::{Draft, DraftStep, StepField};
pub use state::{Editor, EditorAction, Links, StepView};

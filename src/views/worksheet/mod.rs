//! The Worksheet view: a sheet to print, and its key.

mod plan;
mod reasons;
mod sheet;
mod state;
#[cfg(feature = "ui")]
pub mod ui;

pub use plan::{Difficulty, Edition, Plan, SheetGame};
pub use reasons::WhyQuestion;
pub use sheet::{Item, Section, Sheet};
pub use state::{OpenSheet, SheetAction, Worksheet};

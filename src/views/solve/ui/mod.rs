//! Solve's markup.

mod line;
mod page;

pub use page::SolveView;

//! Learn's markup.

mod face;
mod page;
mod path;
mod quiz;

pub use page::LearnView;

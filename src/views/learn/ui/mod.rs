//! Learn's markup.

mod face;
mod page;
mod path;

pub use page::LearnView;

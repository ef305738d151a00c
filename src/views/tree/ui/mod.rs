//! The tree's markup.

mod drawing;
mod page;
mod paper;

pub use page::TreeView;

//! A class lesson's markup.

mod page;
mod teacher;

pub use page::ClassView;

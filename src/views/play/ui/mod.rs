//! Play's markup.

mod controls;
mod explain;
mod facts;
mod page;
mod present;
mod result;
mod review;
mod setup;
mod share;
mod unfinished;

pub use page::PlayViews;

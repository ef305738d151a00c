//! The machine's markup.

mod cups;
mod kit;
mod page;
mod results;

pub use page::MachineView;

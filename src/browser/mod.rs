//! Every call to the browser that is not drawing a view.

pub mod address;
pub mod clock;
mod commands;
pub mod dom;
pub mod files;
pub mod focus;
mod focused;
pub mod frame;
pub mod languages;
pub mod loader;
mod overflow;
pub mod root;
pub mod scroll;
mod services;
mod share;
mod storage;
pub mod taps;

pub use commands::carry_out;
pub use focused::FocusedElement;
pub use overflow::OverflowWatch;
pub use services::services;

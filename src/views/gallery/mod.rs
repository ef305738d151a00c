//! The gallery: what there is to come back to, and then the list of games that its file holds.

mod records;
mod state;
#[cfg(feature = "ui")]
pub mod ui;

pub use state::{Gallery, GalleryAction};

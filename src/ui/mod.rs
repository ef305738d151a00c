//! Leptos components. They write each page when the site is built, and take it over in the browser.
//!
//! Text that can change is its element's only child, which `site/translator.js` relies on.

mod controls;
#[cfg(feature = "ssr")]
mod document;
mod explain;
mod focus;
mod learn;
mod page;
mod play;
mod prose;
mod sharing;
mod sight;
mod solve;
mod store;
mod tables;
mod tray;

#[cfg(feature = "ssr")]
pub use document::{Assets, Document, PageSource};
pub use page::Page;

/// The text of a message, written as for [`crate::text::msg`].
macro_rules! t {
    ($($message:tt)*) => { $crate::ui::store::text(&$crate::text::msg!($($message)*)) };
}
use t;

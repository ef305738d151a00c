//! Nim and three other impartial games, solved. [`nim_core`] is the whole public API.

// In wasm a panic kills the page.
#![deny(clippy::unwrap_used, clippy::expect_used, clippy::panic)]
#![forbid(unsafe_code)]

#[doc(hidden)]
pub mod app;
#[warn(missing_docs)]
pub mod nim_core;

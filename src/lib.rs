//! Nim and other impartial games, solved. [`nim_core`] is the whole public API.

// In wasm a panic kills the page.
#![deny(clippy::unwrap_used, clippy::expect_used, clippy::panic)]
#![forbid(unsafe_code)]

// The layers, lowest first. Each may use only those before it, which `tests/rust/imports.rs` checks.
// The blank lines keep rustfmt from sorting them.

#[warn(missing_docs)]
pub mod nim_core;

#[doc(hidden)]
pub mod text;

#[doc(hidden)]
pub mod notation;

#[doc(hidden)]
pub mod storage;

#[doc(hidden)]
pub mod board;

#[doc(hidden)]
pub mod games;

#[doc(hidden)]
pub mod setup;

#[doc(hidden)]
pub mod session;

#[doc(hidden)]
pub mod classroom;

#[doc(hidden)]
pub mod progress;

#[doc(hidden)]
pub mod solver;

#[doc(hidden)]
pub mod shell;

#[cfg(feature = "ui")]
#[doc(hidden)]
pub mod browser;

#[cfg(feature = "ui")]
#[doc(hidden)]
pub mod components;

#[doc(hidden)]
pub mod views;

#[cfg(feature = "ui")]
#[doc(hidden)]
pub mod programs;

#[doc(hidden)]
pub mod pages;

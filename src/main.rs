//! The page. It exists only in wasm; everything that it shows is worked out in the library.

// In wasm a panic kills the page.
#![deny(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(target_arch = "wasm32")]
mod ui;

fn main() {
    #[cfg(target_arch = "wasm32")]
    ui::mount();
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("Nim runs in a browser. Start it with scripts/run.");
}

//! The two programs. Each is a wasm module that draws its own views into its own element. The page
//! starts with the one that its address needs, and fetches the other when a link leads there.

mod play;
#[cfg(feature = "hydrate")]
mod start;
mod study;

pub use play::play;
#[cfg(feature = "hydrate")]
pub use start::{Launch, start};
pub use study::study;

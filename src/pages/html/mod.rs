//! What only the generator draws: whole files, the frame, and the prose that never changes.

mod about;
pub mod dead_end;
mod document;
mod frame;
mod gallery;
mod language;
mod source;
mod teachers;
pub mod theory;

pub use document::Document;
pub use language::{Language, manifest};
pub use source::{Assets, PageSource, Subject};

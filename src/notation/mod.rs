//! Reading and writing what people type, paste and share.

pub mod amounts;
mod choice;
pub mod coins;
mod error;
pub mod keywords;
pub mod move_forms;
pub mod move_words;
pub mod numbers;
mod plain;
pub mod query;
mod query_reader;
pub mod rule_words;
mod vocabulary;

pub use choice::Choice;
pub(crate) use choice::choice;
pub use error::ReadError;
pub use numbers::dashed;
pub use plain::{excerpt, excerpt_of, plain};
pub use query_reader::QueryReader;
pub use vocabulary::{EndlessSet, TypedCommand, Vocabulary, Word, spelling};

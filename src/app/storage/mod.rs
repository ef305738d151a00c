//! What is kept in the browser. See `docs/storage.md`.

mod ledger;
pub mod resume;

pub use ledger::Ledger;

/// The storage is blocked or full.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Refused;

pub trait Storage: Send + Sync {
    fn get(&self, key: &str) -> Result<Option<String>, Refused>;
    fn set(&self, key: &str, value: &str) -> Result<(), Refused>;
    fn remove(&self, key: &str) -> Result<(), Refused>;
}

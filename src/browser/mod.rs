//! The edge: every call to the browser that is not drawing.

pub mod address;
pub mod clipboard;
pub mod dom;
pub mod focus;
pub mod lazy;
pub mod storage;
pub mod timer;

/// A seed for the computer's choices.
pub fn seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| web_sys::js_sys::Date::now() as u64)
}

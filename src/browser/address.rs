//! The address bar.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

pub fn query() -> String {
    window().location().search().unwrap_or_default()
}

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// The page's own address, up to its query.
pub fn page() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split(['?', '#']).next().unwrap_or_default().to_owned()
}

/// Rewrites the query and the fragment without adding a history entry.
pub fn replace(address: &str) {
    // Sandboxed frames and rate limits refuse this, and the game goes on without it.
    if let Ok(history) = window().history() {
        history.replace_state_with_url(&JsValue::NULL, "", Some(&(page() + address))).ok();
    }
}

/// Adds a history entry for a query.
pub fn push(query: &str) {
    if let Ok(history) = window().history() {
        history.push_state_with_url(&JsValue::NULL, "", Some(query)).ok();
    }
}

/// Opens a fragment as a link would.
pub fn follow(fragment: &str) {
    window().location().set_hash(fragment).ok();
}

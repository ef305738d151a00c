//! The address bar. Sandboxed frames refuse changes to it, and the game goes on without them.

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
pub fn rewrite(address: &str) {
    if let Ok(history) = window().history() {
        history.replace_state_with_url(&JsValue::NULL, "", Some(&(page() + address))).ok();
    }
}

pub fn add_entry() {
    if let Ok(history) = window().history() {
        history.push_state(&JsValue::NULL, "").ok();
    }
}

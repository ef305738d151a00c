//! The `<html>` element, whose attributes the styles and the inline scripts share with the game.

use leptos::prelude::document;
use web_sys::Event;

pub fn get(name: &str) -> Option<String> {
    document().document_element()?.get_attribute(name)
}

pub fn set(name: &str, value: &str) {
    if let Some(root) = document().document_element() {
        root.set_attribute(name, value).ok();
    }
}

/// Says that the game now shows the right thing, and answers input.
pub fn declare_ready() {
    set("data-ready", "");
    if let Ok(event) = Event::new("nim:ready") {
        document().dispatch_event(&event).ok();
    }
}

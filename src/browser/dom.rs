//! The parts of the page that `index.html` holds and Leptos does not draw.

use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlDialogElement, HtmlElement};

pub fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

/// The element matching `selector` that an event happened in.
pub fn around(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

pub fn set_attribute(selector: &str, name: &str, value: &str) {
    if let Some(element) = find(selector) {
        element.set_attribute(name, value).ok();
    }
}

pub fn set_text(selector: &str, text: &str) {
    if let Some(element) = find(selector) {
        element.set_text_content(Some(text));
    }
}

/// Listens on the window for as long as the page lives.
pub fn listen(name: &str, listener: Box<dyn FnMut(Event)>) {
    let listener = Closure::wrap(listener).into_js_value();
    window().add_event_listener_with_callback(name, listener.unchecked_ref()).ok();
}

/// Shows one view, and marks its link in the header.
pub fn show_view(key: &str) {
    set_attribute("html", "data-view", key);
    if let Some(link) = find("nav [aria-current]") {
        link.remove_attribute("aria-current").ok();
    }
    set_attribute(&format!("#to-{key}"), "aria-current", "page");
}

pub fn show_qr_code(image: &str, link: &str) {
    set_attribute("#qr img", "src", image);
    set_text("#qr p", link);
    if let Some(dialog) = find("#qr") {
        dialog.unchecked_into::<HtmlDialogElement>().show_modal().ok();
    }
}

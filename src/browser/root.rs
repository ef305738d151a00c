//! The `<html>` element, whose attributes the styles and the inline scripts share with the game.

use super::dom;
use leptos::prelude::document;
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Event;
use web_sys::js_sys::{Function, Promise, Reflect};

pub fn get(name: &str) -> String {
    document().document_element().map(|root| dom::attribute(&root, name)).unwrap_or_default()
}

pub fn is_framed() -> bool {
    !get("data-frame").is_empty()
}

/// Returns whether that changed it.
pub fn set(name: &str, value: Option<&str>) -> bool {
    let root = document().document_element();
    let root = root.filter(|root| root.get_attribute(name).as_deref() != value);
    root.inspect(|root| dom::set(root, name, value)).is_some()
}

/// Says that the page now shows the right thing, and answers input.
pub fn declare_ready() {
    if set("data-ready", Some(""))
        && let Ok(event) = Event::new("nim:ready")
    {
        document().dispatch_event(&event).ok();
    }
}

/// Where this is refused, the view still fills the window.
pub fn fill_screen(on: bool) {
    let (target, method) = match document().document_element() {
        Some(root) if on => (JsValue::from(root), "requestFullscreen"),
        _ => (document().into(), "exitFullscreen"),
    };
    let method = Reflect::get(&target, &method.into()).and_then(JsCast::dyn_into::<Function>);
    if let Ok(asked) = method.and_then(|method| method.call0(&target)?.dyn_into::<Promise>()) {
        spawn_local(async move { drop(JsFuture::from(asked).await) });
    }
}

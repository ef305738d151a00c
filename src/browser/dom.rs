//! Finding elements, and changing those that no view draws.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement};

pub fn find(selector: &str) -> Option<HtmlElement> {
    find_in(&document().document_element()?, selector)
}

pub fn find_in(parent: &Element, selector: &str) -> Option<HtmlElement> {
    Some(parent.query_selector(selector).ok()??.unchecked_into())
}

pub fn find_all(selector: &str) -> impl Iterator<Item = Element> + use<> {
    let list = document().query_selector_all(selector).ok();
    (0..).map_while(move |at| Some(list.as_ref()?.item(at)?.unchecked_into()))
}

/// The element matching `selector` that an event happened in.
pub fn around(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

pub fn matches(element: &Element, selector: &str) -> bool {
    element.matches(selector).unwrap_or(false)
}

pub fn attribute(element: &Element, name: &str) -> String {
    element.get_attribute(name).unwrap_or_default()
}

/// Sets an attribute, or with `None` removes it.
pub fn set(element: &Element, name: &str, value: Option<&str>) {
    match value {
        Some(value) => element.set_attribute(name, value).ok(),
        None => element.remove_attribute(name).ok(),
    };
}

/// Tasks run in order, so this one follows the effects that a change has just woken.
pub fn after_redraw(task: impl FnOnce() + 'static) {
    leptos::task::spawn_local(async move { task() });
}

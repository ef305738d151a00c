//! Moving the focus, and making sure that it never falls to the page body.

use super::{address, dom::find};
use leptos::prelude::{document, window};
use nim::app::env::Focus;
use std::sync::atomic::{AtomicBool, Ordering};
use web_sys::{Element, FocusOptions, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

const CURSOR: &str = ".board [tabindex='0']";
const TITLE: &str = ".tray [data-heading]";
const HEADING: &str = "#app [data-heading]";

static TYPING: AtomicBool = AtomicBool::new(false);

/// Notes whether the player last used the field for typed moves or the board.
pub fn set_typing(typing: bool) {
    TYPING.store(typing, Ordering::Relaxed);
}

/// The focused element, unless that is the body.
pub fn holder() -> Option<Element> {
    document().active_element().filter(|element| !is(element, "body"))
}

/// Called after a redraw, with the element that had the focus before it.
pub fn settle(wanted: Option<Focus>, before: Option<Element>) {
    let in_tray =
        before.as_ref().is_none_or(|element| is(element, ".tray *") || !element.is_connected());
    match wanted {
        Some(Focus::Heading) => go_to_heading(),
        Some(Focus::Result) if in_tray => {
            go_to(&[TITLE], true);
            reveal(".feedback > *");
        }
        Some(Focus::Control) if TYPING.load(Ordering::Relaxed) => go_to(&["#typed", CURSOR], true),
        Some(Focus::Control | Focus::Board) => go_to(&[CURSOR, TITLE], true),
        // No scrolling here: the player may be using a pointer, and nothing may move under it.
        _ if before.is_some_and(|element| is_gone(&element)) => go_to(&[CURSOR, HEADING], false),
        _ => {}
    }
}

/// Moves the focus on, if it is still on something that matches `selector`.
pub fn leave(selector: &str, wanted: Focus) {
    if holder().is_some_and(|element| is(&element, selector)) {
        settle(Some(wanted), None);
    }
}

fn is(element: &Element, selector: &str) -> bool {
    element.matches(selector).unwrap_or(false)
}

fn is_gone(element: &Element) -> bool {
    !element.is_connected() || is(element, "[hidden], [hidden] *")
}

/// Focuses the first of `selectors` that is on the page.
fn go_to(selectors: &[&str], scroll: bool) {
    let mut found = selectors.iter().filter_map(|selector| find(selector));
    if let Some(element) = found.find(|element| !is_gone(element)) {
        focus(&element, scroll);
    }
}

fn focus(element: &HtmlElement, scroll: bool) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(!scroll);
    element.focus_with_options(&options).ok();
}

fn go_to_heading() {
    let section = document().get_element_by_id(address::fragment().trim_start_matches('#'));
    match section.filter(|section| is(section, ".guide *")) {
        Some(section) => {
            section.scroll_into_view();
            focus(&wasm_bindgen::JsCast::unchecked_into(section), false);
        }
        None => {
            window().scroll_to_with_x_and_y(0.0, 0.0);
            go_to(&[HEADING], false);
        }
    }
}

fn reveal(selector: &str) {
    if let Some(element) = find(selector).and_then(|element| element.parent_element()) {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

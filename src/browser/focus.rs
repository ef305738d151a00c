//! Moving the focus, and making sure that it never falls to the page body.

use super::{address, dom::find};
use leptos::prelude::{document, window};
use nim::app::env::Focus;
use std::sync::atomic::{AtomicBool, Ordering};
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

const CURSOR: &str = ".board [tabindex='0']";
const TITLE: &str = ".tray [data-heading]";
const HEADING: &str = "#app [data-heading]";

static TYPING: AtomicBool = AtomicBool::new(false);

/// Notes whether the player last used the field for typed moves or the board.
pub fn set_typing(typing: bool) {
    TYPING.store(typing, Ordering::Relaxed);
}

/// The focused element, with its parent in case a redraw removes it.
pub struct Holder {
    element: Element,
    parent: Option<Element>,
}

impl Holder {
    /// Nothing where the focus is on the body.
    pub fn now() -> Option<Self> {
        let element = document().active_element().filter(|element| !is(element, "body"))?;
        Some(Self { parent: element.parent_element(), element })
    }

    /// Hands the focus on, to a button beside the one that went or else to the board.
    fn replace(&self) {
        let row = self.parent.as_ref().filter(|parent| is(parent, ".actions") && !is_gone(parent));
        match row.and_then(|row| row.query_selector("button").ok()?) {
            Some(button) => focus(button.unchecked_ref(), true),
            // A stone may have been taken by a pointer, and nothing may scroll under that.
            None => go_to(&[CURSOR, HEADING], !is(&self.element, ".stone")),
        }
    }
}

/// Called after a redraw, with what had the focus before it.
pub fn settle(wanted: Option<Focus>, before: Option<Holder>) {
    let is_free = |held: &Holder| is(&held.element, ".tray *") || is_gone(&held.element);
    match wanted {
        Some(Focus::Heading) => go_to_heading(),
        Some(Focus::Result) if before.as_ref().is_none_or(is_free) => {
            go_to(&[TITLE], true);
            reveal(".feedback > *");
        }
        Some(Focus::Task) => {
            window().scroll_to_with_x_and_y(0.0, 0.0);
            settle(Some(Focus::Control), before);
        }
        Some(Focus::Control) if TYPING.load(Ordering::Relaxed) => go_to(&["#typed", CURSOR], true),
        Some(Focus::Control | Focus::Board) => go_to(&[CURSOR, TITLE], true),
        _ => before.iter().filter(|held| is_gone(&held.element)).for_each(Holder::replace),
    }
}

/// Moves the focus on, if it is still on something that matches `selector`.
pub fn leave(selector: &str, wanted: Focus) {
    if Holder::now().is_some_and(|held| is(&held.element, selector)) {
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
            focus(section.unchecked_ref(), false);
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

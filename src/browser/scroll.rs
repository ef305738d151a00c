//! The one rule for what must be in view: after an action, as much of the game panel as fits, then
//! the answer to that action, and above all whatever the keyboard is on.

use super::{FocusedElement, dom, root};
use crate::session::ScrollTarget;
use leptos::prelude::window;
use web_sys::js_sys::parse_float;
use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};

const PANEL: &str = ".game-panel";
const PICKED: &str = ".game-panel [aria-pressed=true]";

/// `moved_focus` is whether the same action sent the focus somewhere.
pub fn reveal(view: &Element, wanted: ScrollTarget, moved_focus: bool) {
    let focused = FocusedElement::now();
    let is_elsewhere = || match &focused {
        Some(focused) => !focused.is(".game-panel *, .tools *"),
        None => {
            dom::find_in(view, PANEL).is_none_or(|it| it.get_bounding_client_rect().bottom() < 0.0)
        }
    };
    let selectors: &[&str] = match wanted {
        ScrollTarget::Board if is_elsewhere() => return,
        ScrollTarget::Board => &[PANEL, ".game-panel .last", ".game-panel .status"],
        ScrollTarget::Prompt => &[PANEL, PICKED, ".prompt"],
        ScrollTarget::Feedback => &[PANEL, PICKED, ".feedback > *"],
        ScrollTarget::Reply => &[".reply"],
        ScrollTarget::Answer => &[".solved h3 + p"],
        ScrollTarget::ShareNote => &[".share-note"],
    };
    for element in selectors.iter().filter_map(|selector| dom::find_in(view, selector)) {
        into_view(&element);
    }
    if let Some(focused) = focused.filter(|it| moved_focus || it.is(":focus-visible:not(h2)")) {
        into_view(&focused.element);
    }
}

/// Scrolls as little as will show `element`.
pub fn into_view(element: &Element) {
    scroll(element, ScrollLogicalPosition::Nearest);
}

pub fn to_start_of(element: &Element) {
    scroll(element, ScrollLogicalPosition::Start);
}

fn scroll(element: &Element, position: ScrollLogicalPosition) {
    if root::is_framed() {
        return scroll_within_frame(element, position);
    }
    let options = ScrollIntoViewOptions::new();
    options.set_block(position);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// The browser's own method would scroll the page that holds the frame too.
fn scroll_within_frame(element: &Element, position: ScrollLogicalPosition) {
    let style = window().get_computed_style(element).ok().flatten();
    let margin = |name| {
        let pixels = style.as_ref().and_then(|style| style.get_property_value(name).ok());
        parse_float(&pixels.unwrap_or_default()).max(0.0)
    };
    for selector in [".space > .frame", "html"] {
        let Ok(Some(scroller)) = element.closest(selector) else { continue };
        let own = element.get_bounding_client_rect();
        let top = if selector == "html" { 0.0 } else { scroller.get_bounding_client_rect().top() };
        let bottom = top + f64::from(scroller.client_height());
        let above = own.top() - margin("scroll-margin-top") - top;
        let below = own.bottom() + margin("scroll-margin-bottom") - bottom;
        let distance = match position {
            ScrollLogicalPosition::Start => above,
            _ => 0.0_f64.max(above.min(below)).min(above.max(below)),
        };
        scroller.scroll_by_with_x_and_y(0.0, distance.abs().ceil().copysign(distance));
    }
}

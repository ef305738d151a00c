//! The one rule for what must be in view: after an action, as much of the game panel as fits, then
//! the answer to that action, and above all the stone that the keyboard is on.

use super::dom;
use super::focus::FocusedElement;
use crate::session::ScrollTarget;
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
        scroll_into_view(&element);
    }
    if let Some(focused) = focused.filter(|it| moved_focus || it.is(".stone:focus-visible")) {
        scroll_into_view(&focused.element);
    }
}

/// Scrolls as little as will show `element`.
fn scroll_into_view(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

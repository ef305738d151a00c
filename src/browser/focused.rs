//! What has the focus.

use super::dom;
use leptos::prelude::document;
use web_sys::{Element, HtmlElement};

/// The focused element, with all that it stands in, in case a redraw removes it.
pub struct FocusedElement {
    pub element: Element,
    /// The nearest first.
    ancestors: Vec<Element>,
}

impl FocusedElement {
    /// Nothing where the focus is on the body.
    pub fn now() -> Option<Self> {
        let element = document().active_element().filter(|it| !dom::matches(it, "body"))?;
        let ancestors = std::iter::successors(element.parent_element(), |it| it.parent_element());
        Some(Self { ancestors: ancestors.collect(), element })
    }

    pub fn is(&self, selector: &str) -> bool {
        dom::matches(&self.element, selector)
    }

    pub fn is_gone(&self) -> bool {
        !self.element.is_connected() || self.is("[hidden]")
    }

    /// A control of the nearest row, list, form or dialog that it stood in.
    pub fn neighbour(&self) -> Option<HtmlElement> {
        const GROUPS: &str = ".actions, .games, .form, dialog";
        let mut groups =
            self.ancestors.iter().filter(|it| it.is_connected() && dom::matches(it, GROUPS));
        groups.find_map(|group| dom::find_in(group, "button, a, select, input"))
    }
}

//! Moving the focus once the page has been redrawn. It is not left on the page body.

use super::{address, dom};
use crate::session::Focus;
use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement, HtmlTextAreaElement};

/// The focused element, with its parent in case a redraw removes it.
pub struct FocusedElement {
    pub element: Element,
    parent: Option<Element>,
}

impl FocusedElement {
    /// Nothing where the focus is on the body.
    pub fn now() -> Option<Self> {
        let element = document().active_element().filter(|it| !dom::matches(it, "body"))?;
        Some(Self { parent: element.parent_element(), element })
    }

    pub fn is(&self, selector: &str) -> bool {
        dom::matches(&self.element, selector)
    }

    fn is_gone(&self) -> bool {
        !self.element.is_connected() || self.is("[hidden]")
    }

    /// A button of the row that it stood in.
    fn neighbour(&self) -> Option<HtmlElement> {
        let is_row = |row: &&Element| row.is_connected() && dom::matches(row, ".actions");
        dom::find_in(self.parent.as_ref().filter(is_row)?, "button")
    }
}

/// Sends the focus where it is `wanted` within `view`, or rescues it if what had it `before` has gone.
pub fn settle(view: &Element, wanted: Option<Focus>, before: Option<FocusedElement>) {
    let find = |selector| dom::find_in(view, selector);
    let (heading, title) = (|| find(".lead h2"), || find(".game-panel h2"));
    let board = || find(".stone[tabindex='0']").or_else(title);
    let control = || find(".typed.in-use input").or_else(board);
    let is_free = |held: &FocusedElement| held.is(".game-panel *") || held.is_gone();
    match wanted {
        Some(Focus::Heading) => {
            let section = named_section();
            section.as_ref().map_or_else(scroll_to_top, |section| section.scroll_into_view());
            give(section.or_else(heading).or_else(title), false);
        }
        Some(Focus::Result) if before.as_ref().is_none_or(is_free) => give(title(), true),
        Some(Focus::Task) => {
            scroll_to_top();
            give(control(), true);
        }
        Some(Focus::Control) => give(control(), true),
        Some(Focus::Board) => give(board(), true),
        Some(Focus::Trick(version)) => give(unfolded_trick(version), false),
        Some(Focus::Answer) => give(find(".solved"), false),
        Some(Focus::Uncopied) => {
            let field = find(".share-note textarea");
            give(field.clone(), true);
            field.inspect(|field| field.unchecked_ref::<HtmlTextAreaElement>().select());
        }
        Some(Focus::Result) | None => {
            if let Some(lost) = before.filter(FocusedElement::is_gone) {
                // A stone may have been taken by a pointer, and nothing may scroll under that.
                give(lost.neighbour().or_else(board).or_else(heading), !lost.is("[data-cell]"));
            }
        }
    }
}

pub fn give(target: Option<HtmlElement>, scroll: bool) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(!scroll);
    target.inspect(|target| _ = target.focus_with_options(&options));
}

/// The section of the Guide that the address names.
fn named_section() -> Option<HtmlElement> {
    let id = address::current().fragment;
    let section = document().get_element_by_id(id.trim_start_matches('#'))?;
    dom::matches(&section, ".guide *").then(|| section.unchecked_into())
}

/// Opens the trick of this version of the page's game, brings it into view, and gives its name.
fn unfolded_trick(version: usize) -> Option<HtmlElement> {
    let trick = dom::find_all(".trick").nth(version)?;
    dom::set(&trick, "open", Some(""));
    trick.scroll_into_view();
    dom::find_in(&trick, "summary")
}

fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

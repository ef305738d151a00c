//! Moving the focus once the page has been redrawn. It is not left on the page body.

use super::{FocusedElement, address, dom, root, scroll};
use crate::session::Focus;
use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement, HtmlTextAreaElement};

/// Sends the focus where it is `wanted` within `view`, or rescues it if what had it `before` has gone.
pub fn settle(view: &Element, wanted: Option<Focus>, before: Option<FocusedElement>) {
    let find = |selector| dom::find_in(view, selector);
    let (heading, title) = (|| find(".lead h2"), || find(".game-panel h2"));
    let board = || find(".stone[tabindex='0']").or_else(title);
    let control = || find(".typed.in-use input, .quiz .numbers button").or_else(board);
    let is_free = |held: &FocusedElement| held.is(".game-panel *") || held.is_gone();
    match wanted {
        Some(Focus::Heading) => {
            let section = show_named_section();
            if section.is_none() {
                scroll_to_top();
            }
            give(section.or_else(heading).or_else(title), false);
        }
        Some(Focus::Result) if before.as_ref().is_none_or(is_free) => give(title(), true),
        Some(Focus::Task) => {
            scroll_to_top();
            give(control(), true);
        }
        Some(Focus::Control) => give(control(), true),
        // Whoever presses an arrow key in a frame wants its host to follow.
        Some(Focus::Board) => _ = board().inspect(|stone| _ = stone.focus()),
        Some(Focus::Trick(version)) => give(unfolded_trick(version), false),
        Some(Focus::Explain) => {
            find(".explain-panel").inspect(|panel| scroll::into_view(panel));
            give(find(".explain-panel summary"), true);
        }
        Some(Focus::Answer) => give(find(".solved, .quiz h3"), false),
        Some(Focus::DraftStep(at)) => {
            give(dom::find_all(".draft-step h3").nth(at).map(JsCast::unchecked_into), true);
        }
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

/// A frame never takes the focus from its host.
pub fn give(target: Option<HtmlElement>, scroll: bool) {
    let Some(target) = target else { return };
    if !root::is_framed() || document().has_focus().unwrap_or(false) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        target.focus_with_options(&options).ok();
    }
    if scroll {
        scroll::into_view(&target);
    }
}

/// Scrolls to the section of the Guide that the address names, and gives it.
pub fn show_named_section() -> Option<HtmlElement> {
    let fragment = address::current().fragment;
    // `site/framed.js` moves an id to `data-id`.
    let is_named = |section: &Element| {
        ["id", "data-id"]
            .iter()
            .any(|name| Some(&*dom::attribute(section, name)) == fragment.get(1..))
    };
    let section = dom::find_all(".guide [id], .guide [data-id]")
        .find(is_named)
        .filter(|_| fragment.len() > 1)?;
    scroll::to_start_of(&section);
    Some(section.unchecked_into())
}

/// Opens the trick of this version of the page's game, brings it into view, and gives its name.
fn unfolded_trick(version: usize) -> Option<HtmlElement> {
    let trick = dom::find_all(".trick").nth(version)?;
    dom::set(&trick, "open", Some(""));
    scroll::to_start_of(&trick);
    dom::find_in(&trick, "summary")
}

fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

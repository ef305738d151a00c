//! The parts of the page that stand around the views. Both programs share them, so they are plain
//! HTML from `pages/html/frame.rs`, which whichever view is on show keeps up to date.

use super::{dom, languages, root};
use crate::notation::Choice;
use crate::shell::{Frame, Site, View};
use crate::text::Catalogue;
use leptos::prelude::{document, set_timeout};
use std::{cell::Cell, time::Duration};

pub fn show(frame: &Frame, site: &Site, catalogue: &Catalogue) {
    let is_new_view = root::set("data-view", Some(frame.view.key()));
    let has_ended_or_begun = root::set("data-game-over", frame.is_game_over.then_some(""));
    // On a phone the offer hides the header's links, which the player may now want.
    if is_new_view || has_ended_or_begun {
        languages::close_offer();
    }
    root::set("data-filled", frame.view.fills_window().then_some(""));
    root::set("data-help", Some(frame.help.key()));
    document().set_title(&frame.title.text(catalogue));
    for (link, view) in dom::find_all("header nav a").zip(View::MAIN) {
        dom::set(&link, "href", Some(&frame.link_to(view, site)));
        dom::set(&link, "aria-current", (view == frame.view.section()).then_some("page"));
    }
    let text = Some(frame.notice.text(catalogue));
    if let Some(notice) = dom::find("#link-notice").filter(|notice| notice.text_content() != text) {
        notice.set_text_content(text.as_deref());
    }
}

thread_local! {
    static UNSAID: Cell<Option<String>> = const { Cell::new(None) };
}

/// Speaks through the live region. Orca drops a message that comes amid the flood of events from a
/// redraw, so this one waits.
pub fn say(text: String) {
    const DELAY: Duration = Duration::from_millis(150);
    UNSAID.set(Some(text));
    let speak = || {
        if let Some((text, speech)) = UNSAID.take().zip(dom::find("#speech")) {
            let was_plain = speech.text_content().is_none_or(|last| !last.ends_with(REPEAT_MARK));
            speech.set_text_content(Some(&sayable(text, was_plain)));
        }
    };
    set_timeout(speak, DELAY);
}

const REPEAT_MARK: &str = "\u{a0}";

/// A screen reader skips a message equal to the last, so every other one ends differently.
pub fn sayable(text: String, is_marked: bool) -> String {
    if is_marked && !text.is_empty() { text + REPEAT_MARK } else { text }
}

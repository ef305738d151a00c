//! The one rule for second taps: a quick tap in the same place presses nothing but what the first
//! one pressed. Whatever has taken that control's place, the player has not yet seen it. Nor does a
//! double click on an amount play for both of two friends.

use super::dom;
use leptos::prelude::{set_timeout, window};
use std::{cell::Cell, rc::Rc, time::Duration};
use wasm_bindgen::prelude::*;
use web_sys::{Element, MouseEvent};

/// The longest that systems allow for a double click, by default.
const QUICK_MS: f64 = 500.0;
/// How far a finger strays between two taps.
const NEAR_PX: i32 = 30;

struct Click {
    time: f64,
    at: [i32; 2],
    /// With its text at the time.
    control: Option<(Element, Option<String>)>,
}

impl Click {
    fn misses_what_was_aimed_at(&self, first: &Self) -> bool {
        let is_near = (0..2).all(|axis| (self.at[axis] - first.at[axis]).abs() <= NEAR_PX);
        // Stones are small and never move, so a neighbour is a correction.
        let is_stone =
            |tap: &Self| tap.control.as_ref().is_some_and(|it| it.0.has_attribute("data-cell"));
        self.time - first.time < QUICK_MS
            && is_near
            && self.control.is_some()
            && self.control != first.control
            && !(is_stone(self) && is_stone(first))
    }
}

pub fn guard() {
    let mut first: Option<Click> = None;
    // Where the page stood once it had answered that tap.
    let settled = Rc::new(Cell::new(None));
    let listener = Closure::<dyn FnMut(MouseEvent)>::new(move |click: MouseEvent| {
        // Keys and scripts click with no pointer.
        if click.detail() == 0 || !click.is_trusted() {
            return;
        }
        let tap = Click {
            time: click.time_stamp(),
            at: [click.client_x(), click.client_y()],
            control: dom::around(&click, "button, a").map(|it| (it.clone(), it.text_content())),
        };
        // Whoever has scrolled since then is aiming at something new.
        let has_scrolled = settled.get().is_some_and(|top| Some(top) != window().scroll_y().ok());
        let is_amiss = !has_scrolled
            && first.as_ref().is_some_and(|first| tap.misses_what_was_aimed_at(first));
        if is_amiss || (click.detail() == 2 && dom::around(&click, ".once").is_some()) {
            click.prevent_default();
            click.stop_propagation();
        } else {
            first = Some(tap);
            settled.set(None);
            let settled = Rc::clone(&settled);
            set_timeout(move || settled.set(window().scroll_y().ok()), Duration::ZERO);
        }
    });
    let listener = listener.into_js_value();
    window()
        .add_event_listener_with_callback_and_bool("click", listener.unchecked_ref(), true)
        .ok();
}

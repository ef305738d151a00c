//! The move list of a finished game.

use crate::browser::dom;
use crate::ui::controls::{group, panel, span};
use crate::ui::element::el;
use crate::ui::page::{Page, many};
use leptos::prelude::AnyView;
use nim::app::board::Step;
use nim::app::play::{PlayAction, review::Line};
use nim::app::table::Input;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

pub fn view(page: Page) -> AnyView {
    let lines = move |lines: &Vec<Line>| {
        many(lines.iter().enumerate().map(|(at, own)| line(page, at, own)).collect())
    };
    let other_seat = |page: Page| {
        let label = page.bind(|app| app.play.other_seat_offer().unwrap_or_default().to_owned());
        page.sends(PlayAction::OtherSeat.into()).bound_text(label)
    };
    let close = |page: Page| page.sends(PlayAction::CloseReview.into()).text("Close the review");
    let buttons = vec![
        page.when(|app| app.play.other_seat_offer().is_some(), other_seat),
        page.when(|app| app.play.reviewed().is_some(), close),
    ];
    panel("Moves")
        .child(group("actions", buttons))
        .child(
            el("ol").class("move-list").child(page.draw(|app| app.play.move_list(), lines)).end(),
        )
        .end()
}

fn line(page: Page, index: usize, line: &Line) -> AnyView {
    if line.mark.is_empty() {
        return el("li").text(&line.played);
    }
    let open = page
        .sends(PlayAction::ReviewAt(index).into())
        .bind_attr("aria-current", page.flag(move |app| app.play.reviewed() == Some(index)))
        .child(span("", &line.played))
        .child(span(
            if line.gave_up_win { "mark slip" } else { "mark" },
            &format!(" {}", line.mark),
        ));
    el("li").child(open.end()).end()
}

/// Left, Right, Home and End step through the review, except where they already have a job.
pub fn step_by_key(page: Page, event: &Event) {
    let Some(key) = event.dyn_ref::<KeyboardEvent>() else { return };
    let is_taken =
        key.ctrl_key() || key.alt_key() || key.meta_key() || page.now().play.reviewed().is_none();
    if !is_taken
        && dom::around(event, ".board, .sheet, input, select, textarea").is_none()
        && let Some(Input::Step(step @ (Step::Left | Step::Right | Step::Home | Step::End))) =
            Input::for_key(&key.key())
    {
        event.prevent_default();
        page.send(PlayAction::ReviewStep(step));
    }
}

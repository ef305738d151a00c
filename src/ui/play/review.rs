//! The move list of a finished game.

use crate::browser::dom;
use crate::ui::controls::{button, group, many, on, title};
use crate::ui::page::Page;
use crate::ui::prose::span;
use leptos::prelude::*;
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
        button(label, page.text("false"), Box::new(move |_| page.send(PlayAction::OtherSeat)))
    };
    let close = |page: Page| page.button("Close the review", PlayAction::CloseReview.into());
    group(
        "card form",
        vec![
            title("Moves"),
            group(
                "actions",
                vec![
                    page.when(|app| app.play.other_seat_offer().is_some(), other_seat),
                    page.when(|app| app.play.reviewed().is_some(), close),
                ],
            ),
            view! { <ol class="move-list">{page.draw(|app| app.play.move_list(), lines)}</ol> }
                .into_any(),
        ],
    )
}

fn line(page: Page, index: usize, line: &Line) -> AnyView {
    let played = span("", line.played.clone());
    if line.mark.is_empty() {
        return view! { <li>{played}</li> }.into_any();
    }
    let mark = span(if line.gave_up_win { "mark slip" } else { "mark" }, format!(" {}", line.mark));
    let current = page.flag(move |app| app.play.reviewed() == Some(index));
    let open = on("click", move |_| page.send(PlayAction::ReviewAt(index)));
    view! { <li><button type="button" aria-current={current} {..open}>{many(vec![played, mark])}</button></li> }.into_any()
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

//! The move list of a finished game.

use crate::board::Step;
use crate::browser::dom;
use crate::components::{ActionButton, Erased, Store, aria, dynamic, t, text};
use crate::session::Input;
use crate::views::play::review::{self, MoveLine, ReviewAction};
use crate::views::play::{Opening, Play, PlayAction};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

#[component]
pub fn MoveList(store: Store<Play>) -> impl IntoView {
    let send = store.send;
    let reviewed = store.memo(Play::reviewed);
    let finished = store
        .memo(|play| play.game().winner().map(|_| (play.game().clone(), play.review.is_some())));
    dynamic(move || {
        let (game, is_reviewing) = finished.get()?;
        let lines = review::move_list(&game, is_reviewing);
        let offer = review::other_seat_offer(&game).filter(|_| is_reviewing);
        let item = |(index, line)| move_line(index, line, reviewed, send);
        (!lines.is_empty()).then(|| {
            view! {
                <div class="card form moves-played">
                    <h2>{t!(Moves)}</h2>
                    <div class="actions">
                        {offer.map(|label| view! { <ActionButton send action=Opening::OtherSeat label=text(&label) /> }).erased()}
                        {is_reviewing.then(|| view! { <ActionButton send action=ReviewAction::Close label=t!(ReviewClose) /> }).erased()}
                    </div>
                    <ol class="move-list">{lines.into_iter().enumerate().map(item).erased()}</ol>
                </div>
            }
        })
    })
}

fn move_line(
    index: usize,
    line: MoveLine,
    reviewed: Memo<Option<usize>>,
    send: Callback<PlayAction>,
) -> AnyView {
    let played = view! {
        <span>{text(&line.played)}</span>
        " "
        <span class="left">{text(&line.left)}</span>
    };
    let Some(mark) = line.mark else { return view! { <li>{played}</li> }.into_any() };
    view! {
        <li>
            <button
                type="button"
                aria-current=move || aria(reviewed.get() == Some(index))
                on:click=move |_| send.run(ReviewAction::At(index).into())
            >
                {played}
                " "
                <span class="mark" class:slip=line.gave_up_win>
                    {text(&mark)}
                </span>
            </button>
        </li>
    }
    .into_any()
}

/// Left, Right, Home and End step through the review, except where they already have a job.
pub fn step_by_key(event: &KeyboardEvent, send: Callback<PlayAction>) {
    if event.has_type::<KeyboardEvent>()
        && !(event.ctrl_key() || event.alt_key() || event.meta_key())
        && dom::around(event, ".board, .sheet, input, select, textarea").is_none()
        && let Some(Input::Step(step @ (Step::Left | Step::Right | Step::Home | Step::End))) =
            Input::for_key(&event.key(), "")
    {
        event.prevent_default();
        send.run(ReviewAction::Step(step).into());
    }
}

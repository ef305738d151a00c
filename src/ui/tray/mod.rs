//! The tray: the board and what stands around it. Play, lessons and drills all show this one.

mod board;
mod dock;
mod foot;

use super::controls::{ActionButton, Remark};
use super::explain::{Derivations, ExplainTable};
use super::prose::Prose;
use super::store::{text, use_store};
use super::t;
use crate::app::play::PlayAction;
use crate::app::route::View;
use crate::app::words;
use board::Board;
use dock::Dock;
use foot::Foot;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

#[component]
pub fn Tray() -> impl IntoView {
    let store = use_store();
    let game = store.select(|app| app.session().game().clone());
    let title = store.select(|app| app.activity().title());
    let ending = store.select(|app| words::ending(app.session().game().setup()));
    let shows_working = store.select(|app| app.activity().shows_working());
    let offers_start =
        store.select(|app| app.route.view == View::Play && app.play.offers_computer_start());
    view! {
        <div
            class="tray"
            class:live=store.select(|app| app.session().is_live())
            class:over=store.select(|app| app.session().game().winner().is_some())
            class:won=store.select(|app| app.session().game().is_won_by_a_person())
            class:tabled=shows_working
            class:in-groups=store.live(|app| app.activity().is_grouped())
            on:keydown=ignore_held_key
        >
            <div class="turn">
                <h2 tabindex="-1" node_ref=store.targets.title>
                    {move || text(&title.read())}
                </h2>
                <p class="ending">{move || text(&ending.read())}</p>
            </div>
            <Remark class="rule" message=store.select(|app| app.session().standing_rule()) />
            <div class="status">
                <Remark class="recent" message=store.select(|app| app.session().status()) />
                <Show when=move || offers_start.get()>
                    <ActionButton action=PlayAction::ComputerStarts label=t!(ComputerStarts) />
                </Show>
            </div>
            <Board />
            <Dock />
            <Show when=move || shows_working.get()>
                <div class="working prose">
                    <ExplainTable game />
                    <Derivations game />
                </div>
            </Show>
            <div class="feedback prose" node_ref=store.targets.feedback>
                <Prose blocks=store.select(|app| app.activity().feedback()) />
            </div>
            <Foot />
        </div>
    }
}

/// A key that is still down from the last move must not press whatever takes the focus next.
fn ignore_held_key(event: KeyboardEvent) {
    if event.has_type::<KeyboardEvent>()
        && event.repeat()
        && matches!(event.key().as_str(), "Enter" | " ")
    {
        event.prevent_default();
    }
}

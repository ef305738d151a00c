//! The foot of the tray: typed moves, the legend and the list of keys.

use crate::app::session::{Input, keys};
use crate::app::words;
use crate::ui::controls::RefusalNotice;
use crate::ui::prose::List;
use crate::ui::store::{text, use_store};
use crate::ui::t;
use leptos::prelude::*;
use web_sys::SubmitEvent;

#[component]
pub fn Foot() -> impl IntoView {
    let store = use_store();
    let lists_keys = store.live(|app| app.session().lists_keys);
    view! {
        <div class="foot">
            <TypedMove />
            <Legend />
        </div>
        <RefusalNotice refusal=store.live(|app| app.session().refusal.clone()) />
        <Show when=move || lists_keys.get()>
            <div class="keys prose">
                <List items=keys::list() />
            </div>
        </Show>
    }
}

#[component]
fn TypedMove() -> impl IntoView {
    let store = use_store();
    let example = store.select(|app| words::typing_example(app.session().piles()));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let Some(field) = store.targets.field.get() else { return };
        store.send(Input::Type(field.value()));
        if store.peek(|app| app.session().refusal.why.is_some()) {
            field.select();
        } else {
            field.set_value("");
        }
    };
    view! {
        <form class="typed" on:submit=submit>
            <label for="typed">{t!(TypeAMove)}</label>
            <input
                id="typed"
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                enterkeyhint="go"
                placeholder=move || text(&example.read())
                node_ref=store.targets.field
            />
        </form>
    }
}

#[component]
fn Legend() -> impl IntoView {
    let store = use_store();
    let has_stones = store.select(|app| app.session().piles().iter().any(|pile| !pile.is_coins()));
    let has_coins = store.select(|app| app.session().piles().iter().any(|pile| pile.is_coins()));
    view! {
        <div class="legend" aria-hidden="true">
            <Show when=move || has_stones.get()>
                <span class="key-stone">{t!(LegendStone)}</span>
                <span class="key-unpaired">{t!(LegendUnpaired)}</span>
                <span class="key-taken">{t!(LegendTaken)}</span>
            </Show>
            <Show when=move || has_coins.get()>
                <span class="key-heads">{t!(LegendHeads)}</span>
                <span class="key-tails">{t!(LegendTails)}</span>
            </Show>
            <span class="key-picked">{t!(LegendPicked)}</span>
            <span class="key-last">{t!(LegendLast)}</span>
        </div>
    }
}

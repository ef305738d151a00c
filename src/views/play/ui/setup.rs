//! The line that names the setup, and the form that it opens.

use crate::components::{
    ActionButton, Erased, RefusalNotice, Select, Store, dynamic, part, remark, submitted_field, t,
    text,
};
use crate::views::play::form::{self, Change, Controls, TextField};
use crate::views::play::{Opening, Play, panel};
use leptos::prelude::*;

#[component]
pub fn SetupPanel(store: Store<Play>) -> impl IntoView {
    // A move changes nothing in the form, so the form follows the game as it began.
    let source = store.memo(|play| (play.form.clone(), play.game().at_start()));
    let controls = part(source, |(form, game)| form.controls(game));
    let has_earlier =
        store.memo(|play| play.current.earlier.is_some() && !panel::offers_earlier(&play.current));
    let (send, change) = (store.send, Callback::new(move |it: Change| store.send.run(it.into())));
    let resume = move || {
        view! {
            <div class="actions">
                <ActionButton send action=Opening::ResumeEarlier label=t!(ResumeEarlier) />
            </div>
        }
    };
    view! {
        <details class="setup" data-setup-form="">
            <summary>
                <span class="named">{move || text(&form::summary(&source.read().1))}</span>
                " "
                <span class="to-open">{t!(SetupOpen)}</span>
                <span class="to-close">{t!(SetupClose)}</span>
            </summary>
            <div class="form">
                {dynamic(move || [start_fields(controls.get(), change)])}
                <RefusalNotice refusal=part(source, |(form, _)| form.refusal.clone()) />
                {dynamic(move || [other_fields(controls.get(), change)])}
                {dynamic(move || has_earlier.get().then(resume))}
            </div>
        </details>
    }
}

fn start_fields(controls: Controls, send: Callback<Change>) -> impl IntoView {
    view! {
        <Select send id="game" menu=controls.game />
        <Select send id="heaps" menu=controls.start />
        {typed_setting("custom", controls.custom, Change::TypedStart, send)}
        {controls.amounts.map(|field| typed_setting("take", field, Change::TypedAmounts, send)).erased()}
    }
}

fn other_fields(controls: Controls, send: Callback<Change>) -> impl IntoView {
    view! {
        <Select send id="pieces" menu=controls.pieces />
        <Select send id="rules" menu=controls.rules />
        <Select send id="vs" menu=controls.opponent />
        <Select send id="level" menu=controls.level />
        <Select send id="seat" menu=controls.seat />
    }
}

/// Typed text applies when it is submitted or left, since half of it would start another game.
fn typed_setting(
    id: &str,
    field: TextField,
    change: fn(String) -> Change,
    send: Callback<Change>,
) -> AnyView {
    let submit = move |event| {
        if let Some(field) = submitted_field(&event) {
            send.run(change(field.value()));
        }
    };
    view! {
        <form class="with-button" on:submit=submit>
            <div class="field">
                <label for=id.to_owned()>{text(&field.label)}</label>
                <input
                    id=id.to_owned()
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    value=text(&field.text)
                    prop:value=text(&field.text)
                    on:change=move |event| send.run(change(event_target_value(&event)))
                />
            </div>
            <button>{t!(Set)}</button>
        </form>
        {remark("aside", field.help).erased()}
    }
    .into_any()
}

//! The line that names the setup, and the form that it opens.

use crate::components::{
    Erased, RefusalNotice, Select, Store, dynamic, part, remark, submitted_field, t, text,
};
use crate::text::Refusal;
use crate::views::play::Play;
use crate::views::play::form::{self, Change, Controls, TextField};
use leptos::prelude::*;
use web_sys::MouseEvent;

#[component]
pub fn SetupPanel(store: Store<Play>) -> impl IntoView {
    // A move changes nothing in the form, so the form follows the game as it began.
    let source = store.memo(|play| (play.form.clone(), play.game().at_start()));
    let controls = part(source, |(form, game)| form.controls(game));
    let change = Callback::new(move |it: Change| store.send.run(it.into()));
    // Leaving a field applies it, so the tap that closes the form may have just had its text refused.
    let told = StoredValue::new(0);
    let stay_open = move |click: MouseEvent| {
        let Refusal { why, count } = source.read_untracked().0.refusal.clone();
        if why.is_some() && told.get_value() != count {
            click.prevent_default();
            told.set_value(count);
        }
    };
    view! {
        <details class="setup" data-setup-form="">
            <summary on:click=stay_open>
                <span class="named">{move || text(&form::summary(&source.read().1))}</span>
                " "
                <span class="to-open">{t!(SetupOpen)}</span>
                <span class="to-close">{t!(SetupClose)}</span>
            </summary>
            <div class="form">
                {dynamic(move || [opponent_fields(controls.get(), change)])}
                {dynamic(move || [start_fields(controls.get(), change)])}
                <RefusalNotice refusal=part(source, |(form, _)| form.refusal.clone()) />
                {dynamic(move || [view! { <Select send=change id="pieces" menu=controls.get().pieces /> }])}
            </div>
        </details>
    }
}

fn opponent_fields(controls: Controls, send: Callback<Change>) -> impl IntoView {
    view! {
        <Select send id="rules" menu=controls.rules />
        <Select send id="vs" menu=controls.opponent />
        <Select send id="level" menu=controls.level />
        <Select send id="seat" menu=controls.seat />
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

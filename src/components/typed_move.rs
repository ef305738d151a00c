//! The field for typed moves, and what answers them.

use super::runtime::use_runtime;
use super::{Prose, RefusalNotice, part, t, text};
use crate::browser::dom;
use crate::session::{Input, Panel};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, SubmitEvent};

/// The field of a form that is being submitted, which the page handles itself.
pub fn submitted_field(event: &SubmitEvent) -> Option<HtmlInputElement> {
    event.prevent_default();
    Some(dom::find_in(&dom::around(event, "form")?, "input")?.unchecked_into())
}

/// `send` gives whether the text was refused. If so it stays, selected for retyping.
pub fn submit_typed(event: &SubmitEvent, send: impl FnOnce(Input) -> bool) {
    let Some(field) = submitted_field(event) else { return };
    if send(Input::Type(field.value())) { field.select() } else { field.set_value("") }
}

#[component]
pub fn TypedMove<A>(panel: Memo<Panel<A>>, input: Callback<Input>) -> impl IntoView
where
    A: Send + Sync + 'static,
{
    let is_typing = use_runtime().is_typing;
    let example = part(panel, |panel| panel.typing_example.clone());
    let submit = move |event: SubmitEvent| {
        submit_typed(&event, |typed| {
            input.run(typed);
            panel.read_untracked().refusal.why.is_some()
        })
    };
    view! {
        <form class="typed" class:in-use=move || is_typing.get() on:submit=submit>
            <label for="typed">{t!(TypeAMove)}</label>
            <input
                id="typed"
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                enterkeyhint="go"
                placeholder=move || text(&example.read())
            />
        </form>
    }
}

#[component]
pub fn TypedReply<A>(panel: Memo<Panel<A>>) -> impl IntoView
where
    A: Send + Sync + 'static,
{
    let refusal = part(panel, |panel| panel.refusal.clone());
    view! {
        <div class="reply">
            <RefusalNotice refusal />
            <div class="card keys prose">
                <Prose blocks=part(panel, |panel| panel.help.clone()) />
            </div>
        </div>
    }
}

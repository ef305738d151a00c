//! A line that names a setup and unfolds into its form, and the form's fields for text.

use super::{Erased, remark, submitted_field, t, text};
use crate::shell::TextField;
use crate::text::{Message, Refusal};
use leptos::prelude::*;
use web_sys::MouseEvent;

pub fn setup_fold(summary: Memo<Message>, refusal: Memo<Refusal>, form: AnyView) -> AnyView {
    // Leaving a field applies it, so the tap that closes the form may have just had its text refused.
    let told = StoredValue::new(0);
    let stay_open = move |click: MouseEvent| {
        let Refusal { why, count } = refusal.get_untracked();
        if why.is_some() && told.get_value() != count {
            click.prevent_default();
            told.set_value(count);
        }
    };
    view! {
        <details class="setup" data-setup-form="">
            <summary on:click=stay_open>
                <span class="named">{move || text(&summary.read())}</span>
                " "
                <span class="to-open">{t!(SetupOpen)}</span>
                <span class="to-close">{t!(SetupClose)}</span>
            </summary>
            <div class="form">{form}</div>
        </details>
    }
    .into_any()
}

/// Typed text applies when it is submitted or left, since half of it would start another game.
pub fn typed_setting<A: 'static>(
    id: &str,
    field: TextField,
    change: impl Fn(String) -> A + Copy + 'static,
    send: Callback<A>,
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

//! Controls that follow Play's state.

use crate::components::{Store, aria, dynamic};
use crate::session::Input;
use crate::views::play::{Play, PlayAction};
use leptos::prelude::*;

/// A button that says whether its input would do anything.
#[component]
pub fn InputButton(store: Store<Play>, input: Input, label: String) -> impl IntoView {
    let action = PlayAction::Input(input.clone());
    let is_allowed = store.memo(move |play| play.session().allows(&input));
    view! {
        <button
            type="button"
            aria-disabled=move || aria(!is_allowed.get())
            on:click=move |_| store.send.run(action.clone())
        >
            {label}
        </button>
    }
}

#[component]
pub fn Checkbox(
    store: Store<Play>,
    label: String,
    is_checked: fn(&Play) -> bool,
    action: fn(bool) -> PlayAction,
) -> impl IntoView {
    let is_checked = store.memo(is_checked);
    view! {
        <label class="check">
            <input
                type="checkbox"
                prop:checked=move || is_checked.get()
                on:change=move |event| store.send.run(action(event_target_checked(&event)))
            />
            {label}
        </label>
    }
}

/// Draws its children unless the answers are hidden.
#[component]
pub fn WithHelp(store: Store<Play>, children: ChildrenFn) -> impl IntoView {
    let has_help = store.memo(|play| play.game().shows_answers());
    dynamic(move || has_help.get().then(|| children()))
}

//! What to do next, and the buttons that do it.

use super::{ActionButton, aria, by_place, class_list, dynamic, part, text, use_runtime};
use crate::browser::{FocusedElement, dom};
use crate::session::{Button, ButtonKind, Focus, Panel};
use leptos::prelude::*;
use web_sys::MouseEvent;

/// As many as the end of a game by link can have.
const USUAL_PLACES: usize = 4;
const MOST_IN_A_ROW: usize = 5;

#[component]
pub fn MoveBar<A>(panel: Memo<Panel<A>>, send: Callback<A>) -> impl IntoView
where
    A: Clone + PartialEq + Send + Sync + 'static,
{
    let runtime = use_runtime();
    let press = move |button: &Button<A>, click: MouseEvent| {
        if matches!(button.kind, ButtonKind::Take | ButtonKind::Amount) {
            runtime.is_typing.set(false);
        }
        send.run(button.action.clone());
        // After a key, the next move starts on the board, unless the result has taken the focus.
        if button.kind == ButtonKind::Take && click.detail() == 0 {
            dom::after_redraw(move || {
                if FocusedElement::now().is_some_and(|it| it.is(".moves *")) {
                    runtime.focus(Focus::Board);
                }
            });
        }
    };
    // A button belongs to its place, so that one that changes keeps the focus.
    let buttons = part(panel, |panel| {
        let places = 0..panel.style.amounts.max(USUAL_PLACES);
        places.map(|at| panel.buttons.get(at).cloned()).collect::<Vec<_>>()
    });
    let is_shared = part(panel, |panel| panel.style.is_shared);
    let place = move |place: Memo<Option<Option<Button<A>>>>| {
        let button = move || place.get().flatten();
        let class = move || {
            let kind = button().map_or(ButtonKind::Plain, |button| button.kind);
            let is_amount = kind == ButtonKind::Amount;
            let is_main = kind != ButtonKind::Plain;
            class_list(&[
                ("main", is_main),
                ("amount", is_amount),
                ("once", is_amount && is_shared.get()),
            ])
        };
        view! {
            <button
                type="button"
                hidden=move || button().is_none()
                class=class
                aria-disabled=move || aria(!button().is_some_and(|button| button.enabled))
                on:click=move |click| _ = button().map(|button| press(&button, click))
            >
                {move || text(&button().map(|button| button.label).unwrap_or_default())}
            </button>
        }
    };
    let prompt = part(panel, |panel| panel.prompt.clone());
    let offer = part(panel, |panel| panel.offer.clone());
    let offer = move || {
        let Button { label, action, .. } = offer.get()?;
        Some(view! { <ActionButton send action label=text(&label) /> })
    };
    view! {
        <div class="move-bar">
            <div class="prompt-line links">
                <div>
                    <p class="prompt" class:advised=move || panel.read().is_advice>
                        {move || text(&prompt.read())}
                    </p>
                    " "
                    {dynamic(offer)}
                </div>
            </div>
            <div class="moves" class:two-rows=move || { buttons.read().len() > MOST_IN_A_ROW }>
                {by_place(buttons, place)}
            </div>
        </div>
    }
}

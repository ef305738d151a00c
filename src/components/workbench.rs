//! What the game tree and the machine that learns both draw, and the links to them.

use super::{aria, by_place, part, text, use_runtime};
use crate::notation::Choice;
use crate::session::{Button, ButtonKind};
use crate::shell::View;
use crate::text::Message;
use leptos::prelude::*;

/// A button belongs to its place, so it keeps the focus for as long as there are as many.
#[component]
pub fn ButtonRow<A>(
    class: &'static str,
    buttons: Memo<Vec<Button<A>>>,
    send: Callback<A>,
) -> impl IntoView
where
    A: Clone + PartialEq + Send + Sync + 'static,
{
    let button = move |button: Memo<Option<Button<A>>>| {
        let is = move |test: fn(&Button<A>) -> bool| button.read().as_ref().is_some_and(test);
        let label = part(button, |it| it.as_ref().map(|it| it.label.clone()).unwrap_or_default());
        view! {
            <button
                type="button"
                class:main=move || is(|it| it.kind == ButtonKind::Main)
                aria-disabled=move || aria(!is(|it| it.enabled))
                on:click=move |_| _ = button.get().map(|it| send.run(it.action))
            >
                {move || text(&label.read())}
            </button>
        }
    };
    view! { <div class=format!("actions {class}")>{by_place(buttons, button)}</div> }
}

/// Terms and their definitions.
#[component]
pub fn Facts(facts: Memo<Vec<(Message, Message)>>) -> impl IntoView {
    let fact = |fact: Memo<Option<(Message, Message)>>| {
        view! {
            <div>
                <dt>{move || text(&fact.get().unwrap_or_default().0)}</dt>
                <dd>{move || text(&fact.get().unwrap_or_default().1)}</dd>
            </div>
        }
    };
    view! { <dl>{by_place(facts, fact)}</dl> }
}

/// To each of the two pages, but for the one that these links stand `on`.
#[component]
pub fn WorkbenchLinks(on: View) -> impl IntoView {
    let site = use_runtime().site.get_value();
    let link = |view: &View| {
        view! { <p class="task answers"><a href=site.address_of(*view)>{text(&view.label())}</a></p> }
    };
    View::ALL.iter().filter(|view| view.is_workbench() && **view != on).map(link).collect_view()
}

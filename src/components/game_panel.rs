//! The board and what stands around it. Play, lessons and drills all show this one panel.

use super::board::BoardGrid;
use super::board_area::BoardArea;
use super::move_bar::MoveBar;
use super::runtime::use_runtime;
use super::typed_move::TypedMove;
use super::{BinaryTable, Erased, Prose, class_list, dynamic, part, remark, t, text};
use crate::board::LegendEntry;
use crate::session::{Count, Input, Panel};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

/// `children` are laid over the board.
#[component]
pub fn GamePanel<A>(
    panel: Memo<Panel<A>>,
    send: Callback<A>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView
where
    A: From<Input> + Clone + PartialEq + Send + Sync + 'static,
{
    let is_typing = use_runtime().is_typing;
    let input = Callback::new(move |input: Input| {
        if let Input::Tap(_) | Input::Type(_) = input {
            is_typing.set(matches!(input, Input::Type(_)));
        }
        send.run(input.into());
    });
    let (title, ending) = (part(panel, |it| it.title.clone()), part(panel, |it| it.ending.clone()));
    let (rule, status) = (part(panel, |it| it.rule.clone()), part(panel, |it| it.status.clone()));
    let count = part(panel, |panel| panel.count.clone());
    let has_working = part(panel, |panel| panel.working.is_some());
    let working = move || {
        let table = part(panel, |panel| panel.working.clone().unwrap_or_default());
        view! { <div class="working"><BinaryTable table /></div> }
    };
    view! {
        <div
            class=move || classes(&panel.read())
            // For `site/early-input.js`, which holds input back meanwhile.
            data-replying=move || panel.read().rows.iter().any(|row| row.previewed != 0)
            on:keydown=ignore_held_key
        >
            <div class="turn">
                <h2 tabindex="-1">{move || text(&title.read())}</h2>
                <p class="ending">{move || text(&ending.read())}</p>
            </div>
            {dynamic(move || remark("rule", rule.get()))}
            <div class="status">{dynamic(move || remark("recent", status.get()))} {dynamic(move || count.get().map(large_count))}</div>
            <BoardArea style=part(panel, |panel| panel.style.clone())>
                <BoardGrid rows=part(panel, |panel| panel.rows.clone()) input />
            </BoardArea>
            <MoveBar panel send />
            {children.map(|children| children()).erased()}
            {dynamic(move || has_working.get().then(working))}
            <div class="feedback prose">
                <Prose blocks=part(panel, |panel| panel.feedback.clone()) />
            </div>
            <TypedMove panel input />
        </div>
    }
}

fn large_count(Count { number, name, next }: Count) -> impl IntoView {
    view! {
        <p class="count">
            <strong>{number.to_string()}</strong>
            " "
            <span class:next=next.is_some()>{next.map_or(text(&name), |next| format!("→ {next}"))}</span>
        </p>
    }
}

fn classes<A>(panel: &Panel<A>) -> String {
    class_list(&[
        ("game-panel", true),
        ("over", !panel.shows_board),
        ("counted", panel.count.is_some()),
        ("crowded", panel.style.is_crowded()),
        ("ended", panel.is_ending),
        ("won", panel.is_won),
        ("wrong", panel.is_wrong),
        ("tabled", panel.working.is_some()),
        ("telling", !panel.feedback.is_empty() && !panel.is_ending),
    ])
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

#[component]
pub fn Legend<A>(panel: Memo<Panel<A>>) -> impl IntoView
where
    A: Send + Sync + 'static,
{
    let (entries, style) =
        (part(panel, |it| it.legend.clone()), part(panel, |it| it.style.clone()));
    let entry = |(class, name): LegendEntry| view! { <span class=class>{text(&name)}</span> };
    view! {
        <div class="under-board">
            <div class="legend" class:matches=move || style.read().has_matches() aria-hidden="true">
                {dynamic(move || entries.get().into_iter().map(entry))}
            </div>
            <p>{t!(KeysWork)}</p>
        </div>
    }
}

//! A picture of the tree: its positions as elements, over one SVG that has the moves.

use crate::browser::dom;
use crate::components::{Store, aria, class_list, part, t, text};
use crate::session::meaning_of_key;
use crate::views::tree::{Mark, NodeView, Picture, Tree, TreeAction};
use leptos::prelude::*;
use web_sys::{Element, KeyboardEvent};

const CURSOR: &str = ".tree [aria-selected=true]";

/// To a screen reader the tree is a tree. The graph is a list, since a position has many parents.
#[component]
pub fn LiveTree(store: Store<Tree>) -> impl IntoView {
    let picture = store.memo(|tree| Picture::on_screen(&tree.marking));
    let (count, is_joined) = (part(picture, |it| it.nodes.len()), part(picture, |it| it.is_joined));
    let mark_kind = store.memo(|tree| tree.marking.mark_kind);
    let press = move |event: KeyboardEvent| {
        let named = |key: &str| TreeAction::for_key(key, mark_kind.get());
        let is_plain = !(event.alt_key() || event.ctrl_key() || event.meta_key());
        if let Some(action) = meaning_of_key(&event.key(), &event.code(), named)
            && is_plain
        {
            event.prevent_default();
            // Held down, a key would mark position after position.
            if !event.repeat() || matches!(action, TreeAction::Step(_)) {
                store.send.run(action);
                dom::after_redraw(|| _ = dom::find(CURSOR).map(|node| node.focus()));
            }
        }
    };
    let place = store.memo(|tree| (tree.marking.cursor, tree.marking.drawing.clone()));
    let follow = || _ = dom::find(CURSOR).and_then(|node| bring_into_frame(&node));
    Effect::new(move || place.with(|_| dom::after_redraw(follow)));
    let item = move |at: usize| {
        let node = part(picture, move |it| it.nodes.get(at).cloned().unwrap_or_default());
        let in_tree = move |number: usize| (!is_joined.get()).then(|| number.to_string());
        let is_cursor = move || node.read().is_cursor;
        view! {
            <div
                role=move || if is_joined.get() { "option" } else { "treeitem" }
                class=move || classes(&node.read())
                style=("--row", move || node.read().row.to_string())
                style=("--column", move || node.read().column.to_string())
                tabindex=move || if is_cursor() { "0" } else { "-1" }
                aria-label=move || text(&node.read().name())
                aria-describedby=move || is_cursor().then_some("leads-to")
                aria-selected=move || aria(is_cursor())
                aria-expanded=move || node.read().is_open.map(aria)
                aria-posinset=move || in_tree(node.read().place.0)
                aria-setsize=move || in_tree(node.read().place.1)
                on:click=move |_| store.send.run(TreeAction::Select(at))
            >
                <b>{move || text(&node.read().label)}</b>
                <small>{move || node.read().mark.map_or("?".to_owned(), |it| text(&it.label()))}</small>
            </div>
        }
        .attr("aria-level", move || in_tree(node.read().row + 1))
    };
    let nodes = view! {
        <div
            role=move || if is_joined.get() { "listbox" } else { "tree" }
            aria-label=t!(ViewTree)
            on:keydown=press
        >
            // Unlike `by_place`, this keeps the element that has the focus when a branch opens.
            <For each=move || 0..count.get() key=|at| *at children=item />
        </div>
    };
    view! { <div class="tree-frame">{canvas(picture.into(), nodes.into_any())}</div> }
}

/// What the `nodes` stand on.
pub fn canvas(picture: Signal<Picture>, nodes: AnyView) -> impl IntoView {
    // A language with longer marks has smaller letters.
    let letters = t!(MarkWon).chars().count().max(t!(MarkLost).chars().count());
    view! {
        <div
            class="tree"
            class:joined=move || picture.read().is_joined
            style=("--letters", letters.to_string())
            style=("--columns", move || picture.read().columns.to_string())
            style=("--rows", move || picture.read().rows.to_string())
            style=("--column-em", move || picture.read().column_em.to_string())
        >
            <svg
                viewBox=move || picture.with(|it| format!("0 0 {} {}", it.columns, it.rows))
                preserveAspectRatio="none"
                aria-hidden="true"
            >
                <path d=move || picture.read().moves.clone()></path>
                <path class="own" d=move || picture.read().own_moves.clone()></path>
                <path class="winning" d=move || picture.read().winning_moves.clone()></path>
            </svg>
            {nodes}
        </div>
    }
}

pub fn classes(node: &NodeView) -> String {
    class_list(&[
        ("node", true),
        ("is-won", node.mark.is_some_and(|mark| !mark.is_lost())),
        ("is-lost", node.mark.is_some_and(Mark::is_lost)),
        ("closed", node.is_open == Some(false)),
        ("evidence", node.is_evidence),
    ])
}

/// Scrolls the tree's own frame, and never the page, which would take the buttons from under a finger.
fn bring_into_frame(node: &Element) -> Option<()> {
    let frame = node.closest(".tree-frame").ok()??;
    let (own, seen) = (node.get_bounding_client_rect(), frame.get_bounding_client_rect());
    let shift = |start: f64, size: f64, seen_start: f64, seen_size: f64| {
        let from_middle = start + size / 2.0 - seen_start - seen_size / 2.0;
        if from_middle.abs() > (seen_size - size) / 2.0 { from_middle } else { 0.0 }
    };
    frame.scroll_by_with_x_and_y(
        shift(own.x(), own.width(), seen.x(), seen.width()),
        shift(own.y(), own.height(), seen.y(), seen.height()),
    );
    Some(())
}

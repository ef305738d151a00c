//! The board. It draws the rows that it is handed, reports taps and keys, and knows no rules.

use super::erased::remade;
use super::{Erased, aria, class_list, dynamic, part, t, text};
use crate::board::{Cell, PieceView, RowView};
use crate::browser::dom;
use crate::session::Input;
use crate::text::Message;
use leptos::prelude::*;
use web_sys::{Event, KeyboardEvent};

#[component]
pub fn BoardGrid(rows: Memo<Vec<RowView>>, input: Callback<Input>) -> impl IntoView {
    let slots = part(rows, |rows| rows.iter().map(|row| row.slots).collect::<Vec<_>>());
    let heap = move |(index, slots): (usize, u8)| {
        view! { <BoardRow index slots row=filtered(move || rows.read().get(index).cloned()) /> }
    };
    view! {
        <div
            role="grid"
            aria-label=t!(Board)
            class="board"
            on:click=move |event| _ = cell_of(&event, "").inspect(|&cell| input.run(Input::Tap(cell)))
            // A pointer's focus is followed by its click, which moves the cursor in the same redraw.
            on:focusin=move |event| rest(&event, ":focus-visible", input)
            on:keydown=move |event| key_down(&event, input)
            on:keyup=key_up
        >
            {remade(move || slots.get().into_iter().enumerate().map(heap))}
        </div>
    }
}

#[component]
fn BoardRow(index: usize, slots: u8, row: ReadSignal<Option<RowView>>) -> impl IntoView {
    let place = |index| {
        let piece =
            filtered(move || row.read().as_ref().map(|row| row.piece(index)).unwrap_or_default());
        view! { <BoardCell piece /> }
    };
    let is_joined = move || row.read().as_ref().is_some_and(|row| row.is_joined);
    let words =
        move |of: fn(&RowView) -> Option<Message>| Memo::new(move |_| of(row.read().as_ref()?));
    let name = words(|RowView { row, .. }| Some(row.kind.name(row)));
    let holds = words(|RowView { row, .. }| Some(row.kind.holds(row)));
    let note = |class: &'static str, message: Memo<Option<Message>>| {
        dynamic(move || message.get().map(move |it| view! { <span class=class>{text(&it)}</span> }))
    };
    view! {
        <div role="row" class="heap" class:joined=is_joined>
            <span class="number" aria-hidden="true">
                {(index + 1).to_string()}
            </span>
            <span role="rowheader" class="heap-name">
                <span class="name">{move || text(&name.get().unwrap_or_default())}</span>
                // Without the comma, a screen reader runs heap 1 and 3 stones into "Heap 13".
                <span class="unseen">",\u{a0}"</span>
                " "
                <span class="holds">{move || text(&holds.get().unwrap_or_default())}</span>
                " "
                {note("own-rule", words(|row| row.rule.clone()))}
                {note("unseen", words(RowView::groups))}
            </span>
            {(0..slots).map(place).erased()}
        </div>
    }
}

/// A cell, which is only an outline once its piece has gone.
#[component]
fn BoardCell(piece: ReadSignal<PieceView>) -> impl IntoView {
    let ends_row = Memo::new(move |_| piece.with(|it| Some(it.cell.index + 1 == it.row?.length)));
    // The focus lands on a heap's new last stone, so that one is made anew. As a new element it is
    // spoken once; as a changed one, a screen reader would repeat its description.
    let stone = remade(move || ends_row.get().map(|_| view! { <Piece piece /> }));
    view! {
        <span class=move || classes(piece.get()) role=move || ends_row.get().map(|_| "gridcell")>
            {stone}
        </span>
    }
}

/// A piece of any kind.
#[component]
fn Piece(piece: ReadSignal<PieceView>) -> impl IntoView {
    let Cell { row, index } = piece.get_untracked().cell;
    let description = format!("takes-{row}-{index}");
    view! {
        <button
            type="button"
            class="stone"
            data-cell=format!("{row}-{index}")
            tabindex=move || if piece.read().is_tab_stop { "0" } else { "-1" }
            aria-label=move || text(&piece.read().name())
            aria-describedby=description.clone()
            aria-pressed=move || aria(piece.read().is_picked)
            aria-disabled=move || aria(!piece.read().is_open)
        >
            // VoiceOver may not speak `aria-description`.
            <span id=description.clone() hidden>{move || text(&piece.read().description())}</span>
        </button>
    }
}

fn classes(piece: PieceView) -> String {
    let group = piece.group;
    class_list(&[
        ("cell", true),
        (piece.row.map_or("taken", |row| row.kind.piece_class(&row, piece.cell.index)), true),
        ("open", piece.is_open),
        ("previewed", piece.is_previewed),
        ("theirs", piece.is_theirs),
        ("last", piece.is_last),
        ("fresh", piece.is_fresh),
        ("grouped", group.is_some()),
        ("opens", group.is_some_and(|group| group.opens)),
        ("closes", group.is_some_and(|group| group.closes)),
        ("unpaired", group.is_some_and(|group| group.unpaired)),
    ])
}

/// The cell that an event happened in, if its button also matches `selector`.
fn cell_of(event: &Event, selector: &str) -> Option<Cell> {
    let button = dom::around(event, &format!("[data-cell]{selector}"))?;
    let name = button.get_attribute("data-cell")?;
    let (row, index) = name.split_once('-')?;
    Some(Cell { row: row.parse().ok()?, index: index.parse().ok()? })
}

/// Brings the cursor to the event's cell, unless it is there.
fn rest(event: &Event, selector: &str, input: Callback<Input>) {
    if let Some(cell) = cell_of(event, &format!("[tabindex='-1']{selector}")) {
        input.run(Input::Rest(cell));
    }
}

fn key_down(event: &KeyboardEvent, input: Callback<Input>) {
    let asked = match event.key().as_str() {
        _ if event.ctrl_key() || event.alt_key() || event.meta_key() => None,
        "Enter" | " " => cell_of(event, "").map(Input::Tap),
        key => Input::for_key(key, &event.code()),
    };
    if let Some(asked) = asked {
        event.prevent_default();
        rest(event, "", input);
        if !event.repeat() || matches!(asked, Input::Step(_)) {
            input.run(asked);
        }
    }
}

/// Space clicks a button on its way up, and this one has already picked on its way down.
fn key_up(event: KeyboardEvent) {
    if event.key() == " " {
        event.prevent_default();
    }
}

/// Like a memo, but for a value with hundreds of readers: a memo wakes each of them to find out
/// whether it has changed, and this wakes them only if it has.
fn filtered<T>(derive: impl Fn() -> T + Send + Sync + 'static) -> ReadSignal<T>
where
    T: PartialEq + Send + Sync + 'static,
{
    let (value, set_value) = signal(untrack(&derive));
    ImmediateEffect::new_scoped(move || {
        let new = derive();
        if *value.read_untracked() != new {
            set_value.set(new);
        }
    });
    value
}

//! The board. It draws the rows that it is handed, reports taps and keys, and knows no rules.

use super::classes;
use crate::browser::{dom, focus};
use crate::ui::controls::{many, on};
use crate::ui::page::Page;
use crate::ui::prose::span;
use leptos::prelude::*;
use leptos::tachys::html::style::style;
use nim::app::board::{Cell, Face, Layout, Row};
use nim::app::setup::Kind;
use nim::app::table::Input;
use nim::app::{App, words};
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

/// Six Wythoff pairs.
const MOST_ROWS: usize = 12;
/// The fewest columns at which a long heap wraps: on a phone, and anywhere wider.
const NARROW: u8 = 7;
const WIDE: u8 = 16;

pub fn view(page: Page) -> AnyView {
    let heap = |index| {
        let derive = move |app: &App| app.screen().table().row(index, app.screen().is_grouped());
        page.draw(derive, move |derived| {
            derived.as_ref().map_or_else(|| ().into_any(), |derived| row(index, derived))
        })
    };
    let size = |name: &'static str, fewest: u8, part: fn(Layout) -> usize| {
        style((name, page.bind(move |app| part(app.screen().table().layout(fewest)).to_string())))
    };
    let class = |app: &App| {
        let table = app.screen().table();
        let mixed = table.game().setup.kind == Kind::Mixed;
        classes("board", &[(table.layout(NARROW).columns <= 5, " short"), (mixed, " mixed")])
    };
    let click = move |event| {
        if let Some(cell) = cell_of(&event) {
            page.send(Input::Tap(cell));
        }
    };
    let rest = move |event| {
        focus::set_typing(false);
        let cursor = page.now().screen().table().cursor();
        if let Some(cell) = cell_of(&event).filter(|&cell| cell != cursor) {
            page.send(Input::Rest(cell));
        }
    };
    view! {
        <div
            role="grid"
            aria-label="Board"
            class=page.bind(class)
            {..size("--narrow-columns", NARROW, |layout| layout.columns.into())}
            {..size("--narrow-lines", NARROW, |layout| layout.lines)}
            {..size("--wide-columns", WIDE, |layout| layout.columns.into())}
            {..size("--wide-lines", WIDE, |layout| layout.lines)}
            {..on("click", click)}
            {..on("focusin", rest)}
            {..on("keydown", move |event| key_down(page, &event))}
            {..on("keyup", |event| key_up(&event))}
        >
            {many((0..MOST_ROWS).map(heap).collect())}
        </div>
    }
    .into_any()
}

fn cell_of(event: &Event) -> Option<Cell> {
    let place = dom::around(event, "[data-cell]")?.get_attribute("data-cell")?;
    let (row, index) = place.split_once('-')?;
    Some(Cell { row: row.parse().ok()?, index: index.parse::<usize>().ok()? as u8 })
}

fn key_down(page: Page, event: &Event) {
    let key: &KeyboardEvent = event.unchecked_ref();
    if key.ctrl_key() || key.alt_key() || key.meta_key() {
        return;
    }
    let input = match key.key().as_str() {
        "Enter" | " " => cell_of(event).map(Input::Tap),
        other => Input::for_key(other),
    };
    if let Some(input) = input {
        event.prevent_default();
        if !key.repeat() || matches!(input, Input::Step(_)) {
            page.send(input);
        }
    }
}

/// Space clicks a button on its way up, and this one has already picked on its way down.
fn key_up(event: &Event) {
    if event.unchecked_ref::<KeyboardEvent>().key() == " " {
        event.prevent_default();
    }
}

fn row(index: usize, row: &Row) -> AnyView {
    let name = vec![
        span("name", row.name.clone()),
        span("holds", format!(" {}", row.holds)),
        span("own-rule", format!(" {}", row.rule)),
        span("unseen", words::groups(row)),
    ];
    view! {
        <div role="row" class=if row.joined { "heap joined" } else { "heap" }>
            <span role="rowheader" class="heap-name">{many(name)}</span>
            {many((0..row.slots).map(|at| cell(row, Cell { row: index, index: at })).collect())}
        </div>
    }
    .into_any()
}

fn cell(row: &Row, Cell { row: row_index, index }: Cell) -> AnyView {
    let has = |cells: u32| cells >> index & 1 == 1;
    let group = row.group(index);
    let face = row.face(index);
    let class = classes(
        "cell",
        &[
            (face == Face::Taken, " taken"),
            (face == Face::Heads, " coin heads"),
            (face == Face::Tails, " coin tails"),
            (has(row.open), " open"),
            (has(row.last), " last"),
            (has(row.fresh), " fresh"),
            (group.is_some(), " grouped"),
            (group.is_some_and(|group| group.opens), " opens"),
            (group.is_some_and(|group| group.closes), " closes"),
            (group.is_some_and(|group| group.unpaired), " unpaired"),
        ],
    );
    if face == Face::Taken {
        return view! { <span class=class aria-hidden="true"><span class="ghost"></span></span> }
            .into_any();
    }
    let word = |yes: bool| if yes { "true" } else { "false" };
    view! {
        <span class=class role="gridcell">
            <button
                type="button"
                class="stone"
                data-cell=format!("{row_index}-{index}")
                tabindex=if row.tab_stop == Some(index) { "0" } else { "-1" }
                aria-label=words::cell_label(row, index)
                aria-description=words::cell_description(row, index)
                aria-pressed=word(has(row.picked))
                aria-disabled=word(!has(row.open))
            ></button>
        </span>
    }
    .into_any()
}

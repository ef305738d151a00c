//! The board. It draws the rows that it is handed, reports taps and keys, and knows no rules.

use super::classes;
use crate::browser::{dom, focus};
use crate::ui::controls::span;
use crate::ui::element::{Element, Slot, el, truth};
use crate::ui::page::{Page, nothing};
use leptos::prelude::AnyView;
use nim::app::board::{Cell, Face, Row};
use nim::app::read::numbers;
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
    let class = |app: &App| {
        let short = app.table().layout(NARROW).columns <= 5;
        classes(
            "board",
            &[(short, " short"), (app.table().game().setup().kind == Kind::Mixed, " mixed")],
        )
    };
    let sized = |board: Element, columns, lines, fewest| {
        let layout = move |app: &App| app.table().layout(fewest);
        board
            .bind(Slot::Style(columns), page.bind(move |app| layout(app).columns.to_string()))
            .bind(Slot::Style(lines), page.bind(move |app| layout(app).lines.to_string()))
    };
    let heap = |index| {
        let derive = move |app: &App| app.table().row(index, app.screen().is_grouped());
        page.draw(derive, move |derived| {
            derived.as_ref().map_or_else(nothing, |own| row(index, own))
        })
    };
    let board = sized(el("div"), "--narrow-columns", "--narrow-lines", NARROW);
    sized(board, "--wide-columns", "--wide-lines", WIDE)
        .attr("role", "grid")
        .attr("aria-label", "Board")
        .bind_attr("class", page.bind(class))
        .on("click", move |event| {
            cell_of(&event).into_iter().for_each(|cell| page.send(Input::Tap(cell)))
        })
        .on("focusin", move |event| focus_in(page, &event))
        .on("keydown", move |event| key_down(page, &event))
        .on("keyup", |event| key_up(&event))
        .with((0..MOST_ROWS).map(heap).collect())
}

fn cell_of(event: &Event) -> Option<Cell> {
    let place = dom::around(event, "[data-cell]")?.get_attribute("data-cell")?;
    let (row, index) = place.split_once('-')?;
    Some(Cell { row: numbers::digits(row)? as usize, index: numbers::digits(index)? as u8 })
}

fn focus_in(page: Page, event: &Event) {
    focus::set_typing(false);
    // A pointer's focus is followed by its click, which moves the cursor in the same redraw.
    if dom::around(event, ":focus-visible").is_some() {
        rest(page, event);
    }
}

fn rest(page: Page, event: &Event) {
    let cursor = page.now().table().cursor();
    if let Some(cell) = cell_of(event).filter(|&cell| cell != cursor) {
        page.send(Input::Rest(cell));
    }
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
        rest(page, event);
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
    let name = el("span")
        .attr("role", "rowheader")
        .class("heap-name")
        .child(span("name", &row.name))
        // Without the comma, a screen reader runs heap 1 and 3 stones into "Heap 13".
        .child(span("unseen", ",\u{a0}"))
        .child(span("holds", &format!(" {}", row.holds)))
        .child(span("own-rule", &format!("\u{a0}{}", row.rule)))
        .child(span("unseen", &words::groups(row)));
    el("div")
        .attr("role", "row")
        .class(if row.joined { "heap joined" } else { "heap" })
        .child(name.end())
        .with((0..row.slots).map(|at| cell(row, Cell { row: index, index: at })).collect())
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
    let frame = el("span").class(&class);
    if face == Face::Taken {
        return frame.attr("aria-hidden", "true").end();
    }
    // The focus lands on a heap's new last stone. As a new element it is spoken once; as a changed
    // one, a screen reader would repeat its description.
    let stone = el("button")
        .key(u8::from(index + 1 == row.pile.size()))
        .attr("type", "button")
        .class("stone")
        .attr("data-cell", &format!("{row_index}-{index}"))
        .attr("tabindex", if row.tab_stop == Some(index) { "0" } else { "-1" })
        .attr("aria-label", &words::cell_label(row, index))
        .attr("aria-description", &words::cell_description(row, index))
        .attr("aria-pressed", truth(has(row.picked)))
        .attr("aria-disabled", truth(!has(row.open)));
    frame.attr("role", "gridcell").child(stone.end()).end()
}

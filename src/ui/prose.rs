//! Draws [`Block`]s.

use super::controls::{fold, span};
use super::element::{Element, el};
use super::page::many;
use leptos::prelude::{AnyView, IntoAny};
use nim::app::prose::{Block, Entry, Plot, Sheet};

pub fn view(blocks: &[Block]) -> AnyView {
    many(blocks.iter().map(block).collect())
}

fn block(block: &Block) -> AnyView {
    match block {
        Block::Heading(text) => el("h3").text(text),
        Block::Text(lead, rest) => el("p").child(el("strong").text(lead)).text(&format!(" {rest}")),
        Block::List(items) => list(items),
        Block::Fold(summary, items) => fold(summary).child(list(items)).end(),
        Block::Sheet(table) => sheet(table),
        Block::Plot(chart) => plot(chart),
    }
}

fn list(items: &[String]) -> AnyView {
    items.iter().fold(el("ul"), |list, item| list.child(el("li").text(item))).end()
}

fn sheet(sheet: &Sheet) -> AnyView {
    let header = |row: Element, heading| row.child(entry(el("th").attr("scope", "col"), heading));
    let rows = |tag, rows: &[Vec<Entry>]| {
        rows.iter().fold(el(tag), |body, entries| body.child(row(entries))).end()
    };
    let table = el("table")
        .child(el("caption").text(&sheet.caption))
        .child(el("thead").child(sheet.head.iter().fold(el("tr"), header).end()).end())
        .child(rows("tbody", &sheet.rows))
        .child(rows("tfoot", sheet.foot.as_slice()));
    // A wide table scrolls by itself, and the keyboard must be able to reach it for that.
    let is_wide = sheet.head.len() > 3 || sheet.head.iter().any(|heading| heading.digits.len() > 5);
    let frame = el("div").class("sheet").child(table.end());
    if is_wide { frame.attr("tabindex", "0") } else { frame }.end()
}

fn row(entries: &[Entry]) -> AnyView {
    let cell = |column| if column == 0 { el("th").attr("scope", "row") } else { el("td") };
    entries
        .iter()
        .enumerate()
        .fold(el("tr"), |row, (column, own)| row.child(entry(cell(column), own)))
        .end()
}

fn entry(cell: Element, entry: &Entry) -> AnyView {
    // Real spaces make a screen reader say "0 1 1" and not "eleven".
    let digit = |cell: Element, (text, odd): &(String, bool)| {
        cell.child(span(if *odd { "bit odd" } else { "bit" }, text))
            .child(" ".to_owned().into_any())
    };
    let cell =
        cell.class(if entry.marked { "marked" } else { "" }).child(span("entry", &entry.text));
    entry.digits.iter().fold(cell, digit).end()
}

fn plot(plot: &Plot) -> AnyView {
    let reach = plot.reach;
    // A path of no length with round caps is a dot.
    let dot = |[a, b]: &[u8; 2]| format!("M{a} {}h0", reach - b);
    let grid: String = (0..reach + 1).map(|at| format!("M{at} 0v{reach}M0 {at}h{reach}")).collect();
    let path = |class, path: &str| el("path").class(class).attr("d", path).end();
    let chart = el("svg")
        .attr("viewBox", &format!("-1 -1 {0} {0}", reach + 2))
        .attr("aria-hidden", "true")
        .child(path("grid", &grid))
        .child(path("here", &dot(&plot.here)))
        .child(path("hole", &dot(&plot.here)))
        .child(path("lost", &plot.losing.iter().map(dot).collect::<String>()));
    el("figure").child(chart.end()).child(el("figcaption").text(&plot.description)).end()
}

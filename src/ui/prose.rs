//! Draws [`Block`]s.

use super::controls::many;
use leptos::prelude::*;
use nim::app::prose::{Block, Entry, Plot, Sheet};

pub fn view(blocks: &[Block]) -> AnyView {
    many(blocks.iter().map(block).collect())
}

fn block(block: &Block) -> AnyView {
    match block {
        Block::Heading(text) => view! { <h3>{text.clone()}</h3> }.into_any(),
        Block::Text(lead, rest) => {
            view! { <p><strong>{lead.clone()}</strong>{format!(" {rest}")}</p> }.into_any()
        }
        Block::List(items) => list(items),
        Block::Fold(summary, items) => {
            view! { <details><summary>{summary.clone()}</summary>{list(items)}</details> }
                .into_any()
        }
        Block::Sheet(table) => sheet(table),
        Block::Plot(chart) => plot(chart),
    }
}

fn list(items: &[String]) -> AnyView {
    let item = |text: &String| view! { <li>{text.clone()}</li> }.into_any();
    view! { <ul>{many(items.iter().map(item).collect())}</ul> }.into_any()
}

fn sheet(sheet: &Sheet) -> AnyView {
    let head = many(sheet.head.iter().map(|heading| header("col", heading)).collect());
    let rows = |rows: &[Vec<Entry>]| many(rows.iter().map(|entries| row(entries)).collect());
    // A wide table scrolls by itself, and the keyboard must be able to reach it for that.
    let scrolls = sheet.head.len() > 4 || sheet.head.iter().any(|heading| heading.digits.len() > 5);
    view! {
        <div class="sheet" tabindex=if scrolls { "0" } else { "-1" }>
            <table>
                <caption>{sheet.caption.clone()}</caption>
                <thead><tr>{head}</tr></thead>
                <tbody>{rows(&sheet.rows)}</tbody>
                <tfoot>{rows(sheet.foot.as_slice())}</tfoot>
            </table>
        </div>
    }
    .into_any()
}

fn row(entries: &[Entry]) -> AnyView {
    let cell = |(column, entry): (usize, &Entry)| match column {
        0 => header("row", entry),
        _ => view! { <td class=if entry.marked { "marked" } else { "" }>{content(entry)}</td> }
            .into_any(),
    };
    view! { <tr>{many(entries.iter().enumerate().map(cell).collect())}</tr> }.into_any()
}

fn header(scope: &'static str, entry: &Entry) -> AnyView {
    view! { <th scope=scope>{content(entry)}</th> }.into_any()
}

fn content(entry: &Entry) -> AnyView {
    // Real spaces make a screen reader say "0 1 1" and not "eleven".
    let digit = |(text, odd): &(String, bool)| {
        span(if *odd { "bit odd" } else { "bit" }, format!(" {text}"))
    };
    let mut spans = vec![span("entry", entry.text.clone())];
    spans.extend(entry.digits.iter().map(digit));
    many(spans)
}

pub fn span(class: &'static str, text: String) -> AnyView {
    view! { <span class=class>{text}</span> }.into_any()
}

fn plot(plot: &Plot) -> AnyView {
    let reach = plot.reach;
    // A path of no length with round caps is a dot.
    let dot = |[a, b]: &[u8; 2]| format!("M{a} {}h0", reach - b);
    let grid = (0..reach + 1).map(|at| format!("M{at} 0v{reach}M0 {at}h{reach}")).collect();
    let path = |class: &'static str, path: String| view! { <path class=class d=path /> }.into_any();
    let paths = vec![
        path("grid", grid),
        path("here", dot(&plot.here)),
        path("hole", dot(&plot.here)),
        path("lost", plot.losing.iter().map(dot).collect()),
    ];
    view! {
        <figure>
            <svg viewBox=format!("-1 -1 {0} {0}", reach + 2) aria-hidden="true">{paths}</svg>
            <figcaption>{plot.description.clone()}</figcaption>
        </figure>
    }
    .into_any()
}

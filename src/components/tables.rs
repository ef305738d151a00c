//! The tables and the chart of Explain and Solve.

use super::{Erased, by_place, dynamic, part, t, text};
use crate::games::Plot;
use crate::text::{Columns, Message, SumTable, Term, VerdictCell, VerdictTable, msg, powers};
use leptos::prelude::*;

/// A move redraws only its own row and the total.
#[component]
pub fn BinaryTable(table: Memo<SumTable>) -> impl IntoView {
    let head =
        part(table, |it| SumTable { terms: Vec::new(), total: None, marked: 0, ..it.clone() });
    let odd = move || powers(table.read().marked).map(|it| format!("{it} ")).collect::<String>();
    let row = move |term: Memo<Option<Term>>, is_total: bool| {
        dynamic(move || {
            let SumTable { columns, numbers_total, .. } = *head.read();
            term.read().as_ref().map(|term| term_row(term, columns, numbers_total || !is_total))
        })
    };
    view! {
        // A wide table scrolls by itself, and the keyboard must be able to reach it for that.
        <div class="sheet" tabindex=move || head.read().is_wide().then_some("0")>
            <table data-odd=odd>
                <caption>{move || text(&head.read().caption)}</caption>
                <thead>{dynamic(move || [headings(&head.read())])}</thead>
                <tbody>
                    {by_place(part(table, |it| it.terms.clone()), move |term| row(term, false))}
                    {dynamic(move || head.read().is_cut.then(|| view! { <tr><th scope="row">"…"</th></tr> }))}
                </tbody>
                <tfoot>{row(part(table, |it| it.total.clone()), true)}</tfoot>
            </table>
        </div>
    }
}

fn headings(table: &SumTable) -> impl IntoView + use<> {
    let names = [Some(&table.name), table.holds.as_ref(), Some(&table.value)];
    let worth = |worth| digit(worth, t!(ColumnWorth { worth }), None);
    view! {
        <tr>
            {names.into_iter().flatten().map(heading).erased()}
            <th scope="col" class="bits">
                <span class="entry">{t!(ColumnBinary)}</span>
                {table.columns.worths().map(worth).erased()}
            </th>
            {table.shows_reversing.then(|| heading(&msg!(ColumnReverses))).erased()}
        </tr>
    }
}

fn term_row(term: &Term, columns: Columns, is_numbered: bool) -> impl IntoView + use<> {
    let was = term.was.as_deref();
    let cell = |of: &dyn Fn(&Term) -> Option<String>| {
        let now = of(term)?;
        Some(match was.and_then(of).filter(|before| *before != now) {
            Some(before) => view! { <td>{format!("{before} → {now}")}</td> },
            None => view! { <td>{now}</td> },
        })
    };
    let value = |it: &Term| Some(if is_numbered { it.value.to_string() } else { String::new() });
    let bit = |worth| {
        let bit = |term: &Term| term.value / worth % 2;
        let flipped = was.map(bit).filter(|&before| before != bit(term));
        digit(worth, bit(term).to_string(), flipped)
    };
    // The eye has each digit that changes, and the ear the whole number before and after.
    let spoken = was
        .map(|was| view! { <span class="unseen">{columns.digits(was.value, " ") + " → "}</span> });
    let digits = match columns.long_digits(term.value) {
        Some(digits) => view! { <td>{digits}</td> }.into_any(),
        None => {
            view! { <td class="bits">{spoken.erased()}{columns.worths().map(bit).erased()}</td> }
                .into_any()
        }
    };
    view! {
        <tr class:changed=was.is_some()>
            <th scope="row">{text(&term.name)}</th>
            {cell(&|it| it.holds.as_ref().map(text)).erased()}
            {cell(&value).erased()}
            {digits}
            {cell(&|it| it.reverses.as_ref().map(text)).erased()}
        </tr>
    }
}

/// The real space makes a screen reader say "0 1 1" and not "eleven".
fn digit(worth: u64, digit: String, before: Option<u64>) -> impl IntoView {
    let before =
        before.map(|it| view! { <span aria-hidden="true" data-was=it.to_string()></span> });
    view! { <span class="bit" data-worth=worth.to_string()>{before.erased()}<span>{digit + " "}</span></span> }
}

fn heading(heading: &Message) -> impl IntoView + use<> {
    view! { <th scope="col">{text(heading)}</th> }
}

pub fn verdict_table(table: &VerdictTable) -> AnyView {
    let cell = |it: &VerdictCell| view! { <td class:marked=it.is_lost>{text(&it.text)}</td> };
    let row = |(name, cells): &(Message, Vec<VerdictCell>)| {
        view! {
            <tr>
                <th scope="row">{text(name)}</th>
                {cells.iter().map(cell).erased()}
            </tr>
        }
    };
    view! {
        <div class="sheet outcomes" class:has-lists=table.has_lists tabindex="0">
            <table>
                <caption>{text(&table.caption)}</caption>
                <thead>
                    <tr>{table.columns.iter().map(heading).erased()}</tr>
                </thead>
                <tbody>{table.rows.iter().map(row).erased()}</tbody>
            </table>
        </div>
    }
    .into_any()
}

pub fn chart(plot: &Plot) -> impl IntoView + use<> {
    let reach = plot.reach;
    // A path of no length with round caps is a dot.
    let dot = |[a, b]: &[u8; 2]| format!("M{a} {}h0", reach - b);
    let lost: String = plot.losing.iter().map(dot).collect();
    // The numbers on the axes take a margin that grows with the chart, so that they keep their size.
    let margin = reach / 12 + 1;
    let side = reach + 2 + margin;
    let ticks = move |at: u8| {
        let [below, beside, at] = [reach + margin + 1, reach - at, at].map(|it| it.to_string());
        view! {
            <text text-anchor="middle" x=at.clone() y=below>{at.clone()}</text>
            <text text-anchor="end" dominant-baseline="central" x="-0.6".to_owned() y=beside>{at}</text>
        }
    };
    let grid: String = (0..=reach).map(|at| format!("M{at} 0v{reach}M0 {at}h{reach}")).collect();
    view! {
        <figure>
            <div class="chart" aria-hidden="true">
                <span class="up">{t!(PlotUp)}</span>
                <span class="across">{t!(PlotAcross)}</span>
                <svg viewBox=format!("{} -1 {side} {side}", -1 - i32::from(margin)) style=("--side", side.to_string())>
                    {(0..=reach).step_by(usize::from(reach / 8 + 1)).map(ticks).erased()}
                    <path class="grid" d=grid></path>
                    <path class="here" d=dot(&plot.here)></path>
                    <path class="hole" d=dot(&plot.here)></path>
                    <path class="lost" d=lost></path>
                </svg>
            </div>
            <figcaption>{text(&plot.description())}</figcaption>
        </figure>
    }
}

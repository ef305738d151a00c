//! The tables and the chart of Explain and Solve.

use super::store::text;
use super::t;
use crate::app::explain::Plot;
use crate::app::prose::{Outcome, OutcomeTable};
use crate::app::sum_table::{Columns, SumTable, Term};
use crate::app::words;
use crate::text::Message;
use leptos::either::Either;
use leptos::prelude::*;

/// Each row has a memo, so a move redraws only its own row and the total.
#[component]
pub fn Sum(#[prop(into)] table: Signal<SumTable>) -> impl IntoView {
    let frame = Memo::new(move |_| table.read().frame());
    let odd =
        move || words::powers(table.read().nim_sum).map(|it| format!("{it} ")).collect::<String>();
    let count = Memo::new(move |_| table.read().terms.len());
    let term = move |at: usize| Memo::new(move |_| table.read().terms.get(at).cloned());
    let total = Memo::new(move |_| table.read().total.clone());
    let row = move |term: Memo<Option<Term>>, is_total: bool| {
        move || {
            let (columns, is_numbered) =
                frame.with(|it| (it.columns, it.numbers_total || !is_total));
            term.get().map(|term| view! { <TermRow term columns is_numbered /> })
        }
    };
    view! {
        // A wide table scrolls by itself, and the keyboard must be able to reach it for that.
        <div class="sheet" tabindex=move || frame.read().is_wide().then_some("0")>
            <table data-odd=odd>
                <caption>{move || text(&frame.read().caption)}</caption>
                <thead>{move || view! { <Headings table=frame.get() /> }}</thead>
                <tbody>
                    <For each=move || 0..count.get() key=|&at| at children=move |at| row(term(at), false) />
                    <Show when=move || frame.read().is_cut>
                        <tr>
                            <th scope="row">"…"</th>
                        </tr>
                    </Show>
                </tbody>
                <tfoot>{row(total, true)}</tfoot>
            </table>
        </div>
    }
}

#[component]
fn Headings(table: SumTable) -> impl IntoView {
    let names = [Some(table.name), table.holds, Some(table.value)];
    let worth = |worth| digit(worth, t!(ColumnWorth { worth }));
    view! {
        <tr>
            {names.iter().flatten().map(heading).collect_view()}
            <th scope="col" class="bits">
                <span class="entry">{t!(ColumnBinary)}</span>
                {table.columns.worths().map(worth).collect_view()}
            </th>
            {table.shows_reversing.then(|| view! { <th scope="col">{t!(ColumnReverses)}</th> })}
        </tr>
    }
}

#[component]
fn TermRow(term: Term, columns: Columns, is_numbered: bool) -> impl IntoView {
    let cell = |message: Message| view! { <td>{text(&message)}</td> };
    let bit = |worth| digit(worth, (term.value / worth % 2).to_string());
    let digits = match columns.long_digits(term.value) {
        Some(digits) => Either::Left(view! { <td>{digits}</td> }),
        None => Either::Right(
            view! { <td class="bits">{columns.worths().map(bit).collect_view()}</td> },
        ),
    };
    view! {
        <tr>
            <th scope="row">{text(&term.name)}</th>
            {term.holds.map(cell)}
            <td>{if is_numbered { term.value.to_string() } else { String::new() }}</td>
            {digits}
            {term.reverses.map(cell)}
        </tr>
    }
}

/// The real space makes a screen reader say "0 1 1" and not "eleven".
fn digit(worth: u64, digit: String) -> impl IntoView {
    view! { <span class="bit" data-worth=worth>{digit + " "}</span> }
}

fn heading(heading: &Message) -> impl IntoView + use<> {
    view! { <th scope="col">{text(heading)}</th> }
}

#[component]
pub fn Outcomes(table: OutcomeTable) -> impl IntoView {
    let cell = |it: Outcome| view! { <td class:marked=it.is_lost>{text(&it.text)}</td> };
    let row = |(heap, outcomes): (u64, Vec<Outcome>)| {
        view! {
            <tr>
                <th scope="row">{heap}</th>
                {outcomes.into_iter().map(cell).collect_view()}
            </tr>
        }
    };
    view! {
        <div class="sheet outcomes" tabindex="0">
            <table>
                <caption>{text(&table.caption)}</caption>
                <thead>
                    <tr>{table.columns.iter().map(heading).collect_view()}</tr>
                </thead>
                <tbody>{table.rows.into_iter().map(row).collect_view()}</tbody>
            </table>
        </div>
    }
}

#[component]
pub fn Chart(plot: Plot) -> impl IntoView {
    let reach = plot.reach;
    // A path of no length with round caps is a dot.
    let dot = |[a, b]: &[u8; 2]| format!("M{a} {}h0", reach - b);
    let lost: String = plot.losing.iter().map(dot).collect();
    // The numbers on the axes take a margin that grows with the chart, so that they keep their size.
    let margin = reach / 12 + 1;
    let side = reach + 2 + margin;
    let ticks = move |at: u8| {
        view! {
            <text x=at y={reach + margin + 1} text-anchor="middle">{at}</text>
            <text x="-0.6" y={reach - at} text-anchor="end" dominant-baseline="central">{at}</text>
        }
    };
    let grid: String = (0..=reach).map(|at| format!("M{at} 0v{reach}M0 {at}h{reach}")).collect();
    view! {
        <figure>
            <div class="chart" aria-hidden="true">
                <span class="up">{t!(PlotUp)}</span>
                <span class="across">{t!(PlotAcross)}</span>
                <svg viewBox=format!("{} -1 {side} {side}", -1 - i32::from(margin)) style=("--side", side.to_string())>
                    {(0..=reach).step_by(usize::from(reach / 8 + 1)).map(ticks).collect_view()}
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

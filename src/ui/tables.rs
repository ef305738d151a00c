//! The tables and the chart of Explain and Solve.

use super::store::text;
use super::t;
use crate::app::explain::Plot;
use crate::app::prose::{Outcome, OutcomeTable};
use crate::app::sum_table::{Column, Columns, SumTable, Term};
use crate::text::Message;
use leptos::either::Either;
use leptos::prelude::*;

#[component]
pub fn Sum(table: SumTable) -> impl IntoView {
    let (is_wide, shows_reversing, columns) =
        (table.is_wide(), table.shows_reversing(), table.columns);
    let row = move |term| view! { <TermRow term columns is_numbered=true /> };
    let total = move |term| view! { <TermRow term columns is_numbered=table.numbers_total /> };
    let worth = |column: Column| digit(column, t!(ColumnWorth { worth: column.worth }));
    view! {
        // A wide table scrolls by itself, and the keyboard must be able to reach it for that.
        <div class="sheet" tabindex=is_wide.then_some("0")>
            <table>
                <caption>{text(&table.caption)}</caption>
                <thead>
                    <tr>
                        {[Some(table.name), table.holds, Some(table.value)]
                            .iter()
                            .flatten()
                            .map(heading)
                            .collect_view()}
                        <th scope="col" class="bits">
                            <span class="entry">{t!(ColumnBinary)}</span>
                            {columns.iter().map(worth).collect_view()}
                        </th>
                        {shows_reversing.then(|| view! { <th scope="col">{t!(ColumnReverses)}</th> })}
                    </tr>
                </thead>
                <tbody>
                    {table.terms.into_iter().map(row).collect_view()}
                    {table.is_cut.then(|| view! { <tr><th scope="row">"…"</th></tr> })}
                </tbody>
                <tfoot>{table.total.map(total)}</tfoot>
            </table>
        </div>
    }
}

#[component]
fn TermRow(term: Term, columns: Columns, is_numbered: bool) -> impl IntoView {
    let cell = |message: Message| view! { <td>{text(&message)}</td> };
    let bit = |column: Column| digit(column, (term.value / column.worth % 2).to_string());
    let digits = match columns.long_digits(term.value) {
        Some(digits) => Either::Left(view! { <td>{digits}</td> }),
        None => {
            Either::Right(view! { <td class="bits">{columns.iter().map(bit).collect_view()}</td> })
        }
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
fn digit(column: Column, digit: String) -> impl IntoView {
    view! { <span class="bit" class:odd=column.is_odd>{digit + " "}</span> }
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
        <div class="sheet" tabindex="0">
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

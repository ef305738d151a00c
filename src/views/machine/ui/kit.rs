//! What the machine's page prints: all that a class needs to build it, but the cups and the beads.

use super::cups::legend;
use crate::components::{Erased, Store, remade, t, text};
use crate::notation::Choice;
use crate::text::{Value, msg};
use crate::views::machine::{Machine, Settings};
use leptos::prelude::*;

/// The results sheet has this many rows of ten games.
const ROWS: usize = 5;

#[component]
pub fn Kit(store: Store<Machine>) -> impl IntoView {
    let settings = store.memo(|machine| machine.run.settings().clone());
    let pages = move || settings.with(|it| [rules(it).into_any(), labels(it).into_any()]);
    view! { <div class="on-paper">{remade(pages)}</div> }
}

fn rules(settings: &Settings) -> impl IntoView + use<> {
    let Settings { pile, beads, win, lose, seat, .. } = *settings;
    let steps = [
        msg!(KitSetUp { beads }),
        msg!(KitPlay { seat: Value::key(seat.key()) }),
        msg!(KitDraw),
        msg!(KitWin { win }),
        msg!(KitLoss { lose }),
    ];
    let needs =
        t!(KitNeeds { pile, cups: settings.cup_sizes().count(), colours: settings.amounts.len() });
    let row = |row: usize| {
        let game = |number: usize| view! { <td>{number.to_string()}</td> };
        view! { <tr>{(row * 10 + 1..=row * 10 + 10).map(game).erased()}<td></td></tr> }
    };
    view! {
        <section class="paper kit">
            <h3>{t!(ViewMachine)}</h3>
            <p class="fill">{t!(SheetName)}</p>
            <p>{text(&settings.rule())}</p>
            <p>{needs}</p>
            {legend(&settings.amounts)}
            <h4>{t!(FieldRules)}</h4>
            <ol>{steps.iter().map(|step| view! { <li>{text(step)}</li> }).erased()}</ol>
            <h4>{t!(KitResults)}</h4>
            <p>{t!(KitResultsHelp)}</p>
            <table>
                <thead><tr><th colspan="10">{t!(FactGames)}</th><th>{t!(FactGamesWon)}</th></tr></thead>
                <tbody>{(0..ROWS).map(row).erased()}</tbody>
            </table>
            <p class="fill">{t!(CupsQuestion)}</p>
        </section>
    }
}

fn labels(settings: &Settings) -> impl IntoView + use<> {
    let label =
        |size: u8| view! { <li><b>{size.to_string()}</b>{legend(settings.legal(size))}</li> };
    view! {
        <section class="paper key">
            <h3>{t!(KitLabels)}</h3>
            <ul class="cup-labels">{settings.cup_sizes().map(label).erased()}</ul>
        </section>
    }
}

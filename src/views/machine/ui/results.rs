//! How the machine has done: its facts, its curve, and the curve as a table.

use crate::components::{Erased, Facts, Store, dynamic, part, submitted_field, t, text};
use crate::text::{Message, msg};
use crate::views::machine::{Machine, MachineAction, Stretch, words};
use leptos::prelude::*;

#[component]
pub fn Results(store: Store<Machine>) -> impl IntoView {
    let (form, stretches) = (
        store.memo(|machine| words::recent(&machine.run)),
        store.memo(|machine| Stretch::all(&machine.run.results)),
    );
    let facts = store.memo(|Machine { run, .. }| {
        let won = run.results.iter().filter(|&&is_won| is_won).count();
        let facts = [(msg!(FactGames), run.results.len()), (msg!(FactGamesWon), won)];
        facts.map(|(name, count)| (name, Message::verbatim(count))).to_vec()
    });
    let games = part(stretches, |all| all.last().map_or(0, |it| it.last));
    // A first point of no length shows as a dot while it is the only one.
    let line = move || -> String {
        let point = |(at, it): (usize, &Stretch)| {
            let (x, y) = (it.last as f32 * 100.0 / games.get() as f32, 100 - it.percent());
            if at == 0 { format!("M{x} {y}h0") } else { format!("L{x} {y}") }
        };
        stretches.read().iter().enumerate().map(point).collect()
    };
    let train = move |event| {
        if let Some(field) = submitted_field(&event) {
            store.send.run(MachineAction::TrainTyped(field.value()));
        }
    };
    let row = |it: Stretch| {
        view! {
            <tr>
                <th scope="row">{t!(ListRange { from: it.first, to: it.last })}</th>
                <td>{it.won.to_string()}</td>
                <td>{t!(Percent { number: it.percent() })}</td>
            </tr>
        }
    };
    view! {
        <section class="card results">
            <h3>{move || text(&form.read())}</h3>
            <div class="curve" role="img" aria-label=t!(CurveName)>
                <span class="all">{t!(Percent { number: 100u8 })}</span>
                <span class="zero">{t!(Percent { number: 0u8 })}</span>
                <svg viewBox="0 0 100 100" preserveAspectRatio="none">
                    <path class="halfway" d="M0 0h100M0 50h100"></path>
                    <path d=line></path>
                </svg>
                <span class="end">{move || t!(CurveEnd { games: games.get() })}</span>
            </div>
            <Facts facts />
            <form class="with-button" on:submit=train>
                <div class="field">
                    <label for="games">{t!(FieldMoreGames)}</label>
                    <input id="games" value="1000" inputmode="numeric" autocomplete="off" />
                </div>
                <button>{t!(TrainTyped)}</button>
            </form>
            <details>
                <summary>{t!(CurveTable)}</summary>
                <table>
                    <thead>
                        <tr>
                            <th scope="col">{t!(FactGames)}</th>
                            <th scope="col">{t!(FactGamesWon)}</th>
                            <th scope="col">{t!(ColumnShare)}</th>
                        </tr>
                    </thead>
                    <tbody>{dynamic(move || stretches.get().into_iter().map(row).erased())}</tbody>
                </table>
            </details>
        </section>
    }
}

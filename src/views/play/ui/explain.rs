//! Explain, which follows the game and nothing else.

use super::controls::Checkbox;
use crate::components::{
    BinaryTable, Store, chart, derivations, dynamic, led_paragraph, part, text,
};
use crate::games::one_pile;
use crate::session::{Game, explain};
use crate::text::msg;
use crate::views::play::{Play, PlayAction, panel};
use leptos::prelude::*;
use web_sys::{Element, Event};

#[component]
pub fn Explain(store: Store<Play>) -> impl IntoView {
    let game = store.memo(|play| play.session().game().clone());
    let is_open = store.memo(|play| !play.is_explain_folded);
    let toggle = move |event: Event| {
        let is_open = event_target::<Element>(&event).has_attribute("open");
        store.send.run(PlayAction::FoldExplain(!is_open));
    };
    let grouping = part(game, |game| {
        panel::can_group(game).then(|| msg!(GroupTheStones { pieces: game.setup().pieces }))
    });
    let checkbox = move |label| {
        view! { <Checkbox store label=text(&label) is_checked=|play| play.is_grouped action=PlayAction::Group /> }
    };
    let has_theory = part(game, |game| one_pile::of(game.position()).is_none());
    let table = move || view! { <BinaryTable table=part(game, explain::table) /> };
    let verdict = move || {
        let (lead, rest) = explain::verdict(&game.read());
        [led_paragraph(&lead, &rest)]
    };
    let plot = |game: &Game| {
        game.rulebook().plot(game.position_at(0), game.position(), game.setup().rules)
    };
    view! {
        <details class="card explain-panel" open=move || is_open.get() on:toggle=toggle>
            <summary>{move || text(&explain::title(&game.read()))}</summary>
            <div class="explain prose">
                {dynamic(move || has_theory.get().then(table))}
                {dynamic(verdict)}
                {dynamic(move || plot(&game.read()).as_ref().map(chart))}
                {dynamic(move || has_theory.get().then(|| derivations(&game.read())).flatten())}
            </div>
            {dynamic(move || grouping.get().map(checkbox))}
        </details>
    }
}

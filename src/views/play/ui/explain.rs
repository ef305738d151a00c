//! Explain, which follows the game and the pick, and the line that stands in for it by the board.

use super::controls::{Checkbox, InputButton};
use crate::components::{
    ActionButton, BinaryTable, Store, chart, derivations, dynamic, led_paragraph, part, t, text,
};
use crate::games::one_pile;
use crate::session::{Input, Preview, SumLine};
use crate::text::msg;
use crate::views::play::{Play, PlayAction, panel};
use leptos::prelude::*;
use web_sys::{Element, Event};

#[component]
pub fn Explain(store: Store<Play>) -> impl IntoView {
    let preview = store.memo(|play| play.session().preview());
    let game = part(preview, |preview| preview.game.clone());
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
    let table = move || view! { <BinaryTable table=part(preview, Preview::table) /> };
    let verdict = move || {
        let (lead, rest) = preview.read().verdict();
        [led_paragraph(&lead, &rest)]
    };
    let plot = |preview: &Preview| {
        let game = &preview.game;
        game.rulebook().plot(game.position_at(0), &preview.position(), game.setup().rules)
    };
    view! {
        <div class="card explain-panel links">
            <InputButton store input=Input::ShowMove label=t!(ShowMove) />
            <details open=move || is_open.get() on:toggle=toggle>
                <summary>{t!(Explain)}</summary>
                <div class="explain prose">
                    {dynamic(move || has_theory.get().then(table))}
                    {dynamic(verdict)}
                    {dynamic(move || plot(&preview.read()).as_ref().map(chart))}
                    {dynamic(move || has_theory.get().then(|| derivations(&game.read())).flatten())}
                </div>
                {dynamic(move || grouping.get().map(checkbox))}
            </details>
        </div>
    }
}

#[component]
pub fn NimSumLine(store: Store<Play>) -> impl IntoView {
    let (send, line) = (store.send, part(store.memo(panel::previewed), |it| it.as_ref()?.line()));
    let figures = move || {
        line.get().map(|SumLine { name, now, next, note }| {
            view! {
                <span>{format!("{} {now} ", text(&name))}</span>
                <strong>{next.map(|next| format!("→ {next} ")).unwrap_or_default()}</strong>
                <span>{text(&note)}</span>
            }
        })
    };
    view! {
        <div class="sum-line links answers" hidden=move || line.read().is_none()>
            // A screen reader would take 010 for ten. It has the table, and a key that speaks it.
            <p aria-hidden="true">{dynamic(figures)}</p>
            <ActionButton send action=PlayAction::ShowExplain label=t!(Why) />
        </div>
    }
}

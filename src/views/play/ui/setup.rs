//! The line that names the setup, and the form that it opens.

use crate::components::{
    Erased, RefusalNotice, Select, Store, dynamic, part, setup_fold, typed_setting,
};
use crate::views::play::Play;
use crate::views::play::form::{self, Change, Controls};
use leptos::prelude::*;

#[component]
pub fn SetupPanel(store: Store<Play>) -> impl IntoView {
    // A move changes nothing in the form, so the form follows the game as it began.
    let source = store.memo(|play| (play.form.clone(), play.game().at_start()));
    let controls = part(source, |(form, game)| form.controls(game));
    let change = Callback::new(move |it: Change| store.send.run(it.into()));
    let refusal = part(source, |(form, _)| form.refusal.clone());
    let fields = view! {
        {dynamic(move || [opponent_fields(controls.get(), change)])}
        {dynamic(move || [start_fields(controls.get(), change)])}
        <RefusalNotice refusal />
        {dynamic(move || [view! { <Select send=change id="pieces" menu=controls.get().pieces /> }])}
    };
    setup_fold(part(source, |(_, game)| form::summary(game)), refusal, fields.into_any())
}

fn opponent_fields(controls: Controls, send: Callback<Change>) -> impl IntoView {
    view! {
        <Select send id="rules" menu=controls.rules />
        <Select send id="vs" menu=controls.opponent />
        <Select send id="level" menu=controls.level />
        <Select send id="seat" menu=controls.seat />
    }
}

fn start_fields(controls: Controls, send: Callback<Change>) -> impl IntoView {
    view! {
        <Select send id="game" menu=controls.game />
        <Select send id="heaps" menu=controls.start />
        {typed_setting("custom", controls.custom, Change::TypedStart, send)}
        {controls.amounts.map(|field| typed_setting("take", field, Change::TypedAmounts, send)).erased()}
    }
}

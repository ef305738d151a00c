//! The Solve view.

use super::controls::{ActionButton, Notice, Select};
use super::prose::Prose;
use super::sharing::ShareOutcome;
use super::store::{text, use_store};
use super::t;
use crate::app::sharing::{ShareAction, Shared};
use crate::app::solve::SolveAction;
use crate::text::Message;
use leptos::prelude::*;

#[component]
pub fn SolveView() -> impl IntoView {
    let store = use_store();
    let is_solved = store.select(|app| app.solve.is_solved());
    view! {
        <div class="stack single">
            <div class="lead">
                <h2 tabindex="-1" node_ref=store.targets.heading>
                    {t!(ViewSolve)}
                </h2>
            </div>
            <p class="task">{t!(SolveIntroduction)}</p>
            <QuestionForm />
            <Show when=move || is_solved.get()>
                <Answer />
            </Show>
        </div>
    }
}

#[component]
fn QuestionForm() -> impl IntoView {
    let store = use_store();
    let has_amounts = store.select(|app| app.solve.kind.rulebook().has_amounts());
    let help = store.select(|app| app.solve.help());
    view! {
        <div class="card form">
            <Select id="game" menu=store.select(|app| Some(app.solve.game_menu())) />
            <Select id="rules" menu=store.select(|app| Some(app.solve.rules_menu())) />
            <Show when=move || has_amounts.get()>
                <div class="field">
                    <label for="take">{t!(FieldAmounts)}</label>
                    <input
                        id="take"
                        autocomplete="off"
                        autocapitalize="off"
                        spellcheck="false"
                        prop:value=store.select(|app| app.solve.take.clone())
                        on:input:target=move |event| {
                            store.send(SolveAction::Amounts(event.target().value()))
                        }
                    />
                </div>
            </Show>
            <div class="field stacked">
                <label for="position">{t!(FieldPosition)}</label>
                <textarea
                    id="position"
                    rows="3"
                    aria-describedby="format"
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    prop:value=store.select(|app| app.solve.text.clone())
                    on:input:target=move |event| {
                        store.send(SolveAction::Position(event.target().value()))
                    }
                ></textarea>
                <p class="aside" id="format">
                    {move || text(&help.read())}
                </p>
            </div>
            <Notice message=store
                .select(|app| Some(Message::sentences(app.solve.problems.clone()))) />
        </div>
    }
}

#[component]
fn Answer() -> impl IntoView {
    let store = use_store();
    let play_link = store.select(|app| app.solve.play_link());
    let is_cut_short = store.select(|app| app.solve.is_cut_short());
    view! {
        <div class="actions">
            {move || play_link.get().map(|link| view! { <a href=link>{t!(PlayThis)}</a> })}
            <ActionButton action=ShareAction::Share(Shared::Link) label=t!(CopyLink) />
            <Show when=move || is_cut_short.get()>
                <ActionButton action=SolveAction::ShowAll label=t!(ShowEveryLine) />
            </Show>
        </div>
        <ShareOutcome of=&[Shared::Link] />
        <div class="card answer prose">
            <Prose blocks=store.select(|app| app.solve.blocks()) />
        </div>
    }
}

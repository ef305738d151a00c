//! The Learn view: the path, or an exercise in the game panel.

use super::face::face;
use super::path::Path;
use super::quiz::QuizCard;
use crate::components::{
    ClearButton, GamePanel, Legend, Notice, Prose, ShareNoteLine, Store, TypedReply, derivations,
    dynamic, part, remade, t, text, use_runtime,
};
use crate::session::Panel;
use crate::shell::View;
use crate::views::learn::{Learn, LearnAction};
use leptos::prelude::*;

#[component]
pub fn LearnView(store: Store<Learn>) -> impl IntoView {
    let (site, heading) = (use_runtime().site, store.memo(Learn::heading));
    let panel = store.memo(|learn| learn.panel().unwrap_or_default());
    let quiz = store.memo(Learn::quiz);
    let has_quiz = part(quiz, Option::is_some);
    let is_practising = store.memo(move |learn| learn.exercise().is_some() && !has_quiz.get());
    let way_back = store.memo(move |learn| learn.way_back(&site.read_value()));
    let habit = store.memo(|learn| learn.step()?.face());
    let back = move || {
        way_back
            .get()
            .map(|(label, address)| view! { <a class="back" href=address>{text(&label)}</a> })
    };
    let exercise = move || {
        view! {
            <GamePanel panel send=store.send />
            <ShareNoteLine note=store.memo(|learn| learn.share_note.clone()) />
        }
    };
    let below = move || {
        [match is_practising.get() {
            false if has_quiz.get() => {
                let quiz = part(quiz, |quiz| quiz.clone().unwrap_or_default());
                view! { <QuizCard quiz send=store.send /> }.into_any()
            }
            true => view! { <TypedReply panel /><Legend panel /><Extras store panel /> }.into_any(),
            false => view! { <Path store /><ClearProgress store label=t!(ClearPath) /> }.into_any(),
        }]
    };
    view! {
        <div class="learn" class:practising=move || is_practising.get()>
            <div class="screen">
                <div class="lead">
                    {dynamic(move || habit.get().map(face))}
                    <h2 tabindex="-1">{move || text(&heading.read())}</h2>
                    {dynamic(back)}
                </div>
                <div class="task prose">
                    <Prose blocks=store.memo(|learn| vec![learn.task()]) />
                </div>
                <Notice message=store.memo(Learn::notice) />
                {dynamic(move || is_practising.get().then(exercise))}
            </div>
            {remade(below)}
        </div>
    }
}

/// What goes with an exercise, below the first screen. An empty card does not show.
#[component]
fn Extras(store: Store<Learn>, panel: Memo<Panel<LearnAction>>) -> impl IntoView {
    let game = store.memo(|learn| Some(learn.exercise()?.session().game().clone()));
    let has_working = part(panel, |panel| panel.working.is_some());
    let notes = store
        .memo(|learn| learn.exercise().map(|it| it.notes(&learn.progress)).unwrap_or_default());
    let is_daily = store.memo(|learn| learn.route.view == View::Daily);
    let clear = move || view! { <ClearProgress store label=t!(ClearDaily) /> };
    view! {
        <div class="card prose idea">
            <Prose blocks=notes />
        </div>
        <div class="card prose">
            {dynamic(move || game.read().as_ref().filter(|_| has_working.get()).and_then(derivations))}
        </div>
        {remade(move || is_daily.get().then(clear))}
    }
}

#[component]
fn ClearProgress(store: Store<Learn>, label: String) -> impl IntoView {
    let is_empty = store.memo(|learn| learn.progress.is_empty(learn.route.view));
    view! { <ClearButton label is_empty send=store.send action=LearnAction::Clear /> }
}

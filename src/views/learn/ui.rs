//! The Learn view: the list of lessons and drills, or an exercise in the game panel.

use super::{Chapter, Exercise, Fetch, Learn, LearnAction, ListEntry};
use crate::components::{
    ActionButton, ClearButton, Erased, GamePanel, Legend, Notice, Prose, Select, ShareNoteLine,
    Store, TypedReply, derivations, dynamic, part, remade, t, text, use_runtime,
};
use crate::games::one_pile;
use crate::session::Panel;
use crate::shell::{LoadFault, View};
use leptos::prelude::*;

#[component]
pub fn LearnView(store: Store<Learn>) -> impl IntoView {
    let (site, heading) = (use_runtime().site, store.memo(Learn::heading));
    let panel = store.memo(|learn| learn.exercise().map(Exercise::panel).unwrap_or_default());
    let is_practising = store.memo(|learn| learn.exercise().is_some());
    let way_back = store.memo(move |learn| learn.way_back(&site.read_value()));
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
            true => view! { <TypedReply panel /><Legend panel /><Extras store panel /> }.into_any(),
            false => view! { <Contents store /> }.into_any(),
        }]
    };
    view! {
        <div class="learn" class:practising=move || is_practising.get()>
            <div class="screen">
                <div class="lead">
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
    let menu = store.memo(|learn| learn.exercise()?.menu(&learn.progress));
    let notes = store
        .memo(|learn| learn.exercise().map(|it| it.notes(&learn.progress)).unwrap_or_default());
    let view = store.memo(|learn| learn.route.view);
    let clear = move || match view.get() {
        View::Daily => Some(t!(ClearDaily)),
        View::Ladder => Some(t!(ClearLadder)),
        _ => None,
    };
    view! {
        <div class="card prose idea">
            <Prose blocks=notes />
        </div>
        <div class="card prose">
            {dynamic(move || game.read().as_ref().filter(|_| has_working.get()).and_then(derivations))}
            {dynamic(move || [view! { <Select send=store.send id="choice" menu=menu.get() /> }])}
        </div>
        {remade(move || clear().map(|label| view! { <ClearProgress store label /> }))}
    }
}

#[component]
fn ClearProgress(store: Store<Learn>, label: String) -> impl IntoView {
    let is_empty = store.memo(|learn| learn.progress.is_empty(learn.route.view));
    view! { <ClearButton label is_empty send=store.send action=LearnAction::Clear /> }
}

#[component]
fn Contents(store: Store<Learn>) -> impl IntoView {
    let (send, fetch) = (store.send, store.memo(|learn| learn.fetch));
    let chapters = store.memo(Learn::contents);
    let remedy = move || match fetch.get() {
        Fetch::Failed(LoadFault::Outdated) => Some((LearnAction::Reload, t!(Reload))),
        Fetch::Failed(_) => Some((LearnAction::FetchAgain, t!(LessonsReload))),
        Fetch::NotAsked | Fetch::Pending | Fetch::Done => None,
    };
    let card = |chapter| view! { <ChapterCard chapter /> };
    let list = move || {
        [match fetch.get() {
            Fetch::Pending => {
                view! { <p class="card" role="status">{t!(LessonsLoading)}</p> }.into_any()
            }
            _ => view! {
                {dynamic(move || chapters.get().into_iter().map(card))}
                <ClearProgress store label=t!(ClearLessons) />
            }
            .into_any(),
        }]
    };
    view! {
        <p class="task">
            <a href=format!("#learn/{}", one_pile::LESSON)>{t!(LearnOnePile)}</a>
        </p>
        <div class="actions">
            {dynamic(move || remedy().map(|(action, label)| view! { <ActionButton send action label /> }))}
        </div>
        {remade(list)}
    }
}

#[component]
fn ChapterCard(chapter: Chapter) -> impl IntoView {
    let item = |ListEntry { address, title, done }| {
        view! {
            <li>
                <a href=address>
                    <span>{text(&title)}</span>
                    {done.then(|| view! { <span class="done">{t!(LessonDone)}</span> })}
                </a>
            </li>
        }
    };
    view! {
        <div class="card">
            <h3>{text(&chapter.title)}</h3>
            <ul class="stops">{chapter.entries.into_iter().map(item).erased()}</ul>
        </div>
    }
}

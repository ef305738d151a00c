//! The path: the player's place, and then the chapters.

use super::face::face;
use crate::components::{
    ActionButton, Erased, Store, WorkbenchLinks, dynamic, remade, t, text, use_runtime,
};
use crate::games::one_pile;
use crate::shell::{Fetch, LoadFault, Route, View};
use crate::text::msg;
use crate::views::learn::overview::{ChapterView, StepView};
use crate::views::learn::{Learn, LearnAction};
use leptos::prelude::*;

#[component]
pub fn Path(store: Store<Learn>) -> impl IntoView {
    let (send, fetch) = (store.send, store.memo(|learn| learn.fetch));
    let chapters = store.memo(Learn::chapters);
    let remedy = move || match fetch.get() {
        Fetch::Failed(LoadFault::Outdated) => Some((LearnAction::Reload, t!(Reload))),
        Fetch::Failed(_) => Some((LearnAction::FetchAgain, t!(LessonsReload))),
        Fetch::NotAsked | Fetch::Pending | Fetch::Done => None,
    };
    let list = move || {
        [match fetch.get() {
            Fetch::Pending => {
                view! { <p class="card" role="status">{t!(LessonsLoading)}</p> }.into_any()
            }
            _ => view! {
                {place(&chapters.read(), send)}
                <div class="path">{chapter_list(&chapters.read())}</div>
            }
            .into_any(),
        }]
    };
    view! {
        <div class="actions">
            {dynamic(move || remedy().map(|(action, label)| view! { <ActionButton send action label /> }))}
        </div>
        {remade(list)}
        <p class="task">
            <a href=Route::lesson(one_pile::LESSON).fragment()>{t!(LearnOnePile)}</a>
        </p>
        <p class="task">
            <a href=use_runtime().site.read_value().address_of(View::Theory)>{t!(ReadTheTheory)}</a>
        </p>
    }
}

/// Stands above the chapters, so that it is in view however far along them it is.
fn place(chapters: &[ChapterView], send: Callback<LearnAction>) -> impl IntoView + use<> {
    let current = chapters.iter().find_map(|chapter| Some((chapter, chapter.current()?)));
    let (whereabouts, title, route) = match current {
        Some((ChapterView { title, steps }, step)) => (
            t!(PathPlace { chapter: title.clone(), number: step.number, count: steps.len() }),
            step.title.clone(),
            step.route.clone(),
        ),
        None => (t!(PathFinished), msg!(Daily), Route::to(View::Daily)),
    };
    view! {
        <div class="path-place">
            <p>{whereabouts}</p>
            <ActionButton send action=LearnAction::Visit(route) label=t!(NextStep { title }) />
        </div>
    }
}

fn chapter_list(chapters: &[ChapterView]) -> Vec<AnyView> {
    (1..).zip(chapters).map(|(number, it)| chapter(it, number == chapters.len())).erased()
}

fn chapter(chapter: &ChapterView, is_last: bool) -> impl IntoView + use<> {
    view! {
        <details open=chapter.is_open()>
            <summary>
                <h3>{text(&chapter.title)}</h3>
                " "
                <span class:done=chapter.is_done()>
                    {t!(ChapterDone { done: chapter.done(), count: chapter.steps.len() })}
                </span>
            </summary>
            <ol>{chapter.steps.iter().map(step).erased()}</ol>
            {is_last.then(|| view! { <WorkbenchLinks on=View::Learn /> }).erased()}
        </details>
    }
}

fn step(step: &StepView) -> impl IntoView + use<> {
    let badge = match step.face {
        Some(habit) => face(habit).into_any(),
        None => view! { <span class="badge" aria-hidden="true">{step.number.to_string()}</span> }
            .into_any(),
    };
    view! {
        <li class:finished=step.is_done>
            <a href=step.route.fragment() aria-current=step.is_current.then_some("step")>
                {badge}
                <strong>{text(&step.title)}</strong>
                " "
                <span class="remark">{text(&step.remark)}</span>
                " "
                {step.is_done.then(|| view! { <span class="done">{t!(LessonDone)}</span> }).erased()}
            </a>
        </li>
    }
}

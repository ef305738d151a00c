//! The Learn view: the list of lessons and drills, or one of them on the tray.

use super::controls::{ActionButton, ClearButton, Notice, Select};
use super::prose::Prose;
use super::store::{text, use_store};
use super::t;
use super::tray::Tray;
use crate::app::learn::{Chapter, Entry, Fetch, LearnAction};
use leptos::prelude::*;

#[component]
pub fn LearnView() -> impl IntoView {
    let store = use_store();
    let heading = store.select(|app| app.learn.heading());
    let is_practising = store.select(|app| app.learn.activity().is_some());
    view! {
        <div class="stack single">
            <div class="lead">
                <h2 tabindex="-1" node_ref=store.targets.heading>
                    {move || text(&heading.read())}
                </h2>
                <Show when=move || is_practising.get()>
                    <a class="back" href="#learn">
                        {t!(AllLessons)}
                    </a>
                </Show>
            </div>
            <div class="task prose">
                <Prose blocks=store.select(|app| vec![app.learn.task()]) />
            </div>
            <Notice message=store.select(|app| app.learn.notice()) />
            <Show when=move || is_practising.get() fallback=Contents>
                <Tray />
                <div class="card">
                    <Select id="rules" menu=store.select(|app| app.learn.rules_menu()) />
                </div>
            </Show>
        </div>
    }
}

#[component]
fn Contents() -> impl IntoView {
    let store = use_store();
    let fetch = store.select(|app| app.learn.fetch);
    let chapters = store.select(|app| app.learn.contents());
    let card = |chapter| view! { <ChapterCard chapter /> };
    view! {
        <Show when=move || fetch.get() == Fetch::Failed>
            <div class="actions">
                <ActionButton action=LearnAction::Reload label=t!(LessonsReload) />
            </div>
        </Show>
        <Show when=move || fetch.get() != Fetch::Pending>
            {move || chapters.get().into_iter().map(card).collect_view()}
            <ClearButton label=t!(ClearLessons) />
        </Show>
    }
}

#[component]
fn ChapterCard(chapter: Chapter) -> impl IntoView {
    let item = |Entry { address, title, done }| {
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
            <ul class="stops">{chapter.entries.into_iter().map(item).collect_view()}</ul>
        </div>
    }
}

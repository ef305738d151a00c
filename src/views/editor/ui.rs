//! The editor's form.

use super::{Draft, DraftStep, Editor, EditorAction, Links, StepField, StepView};
use crate::classroom::{MOST_STEPS, Plan, Words};
use crate::components::{
    ActionButton, Erased, Notice, ShareNoteLine, Store, aria, by_place, dynamic, part, remade,
    remark, remedy, submitted_field, t, text, use_runtime,
};
use crate::shell::{Fetch, View};
use crate::text::msg;
use leptos::prelude::*;

#[component]
pub fn EditorView(store: Store<Editor>) -> impl IntoView {
    let fetch = store.memo(|editor| editor.fetch);
    let form = move || {
        [match fetch.get() {
            Fetch::Done => view! { <StartFrom store /><Form store /><Finished store /> }.into_any(),
            Fetch::Failed(fault) => {
                remedy(fault, store.send, EditorAction::FetchAgain, EditorAction::Reload)
            }
            Fetch::NotAsked | Fetch::Pending => {
                view! { <p role="status">{t!(LessonsLoading)}</p> }.into_any()
            }
        }]
    };
    view! {
        <div class="stack single editor">
            <div class="lead">
                <h2 tabindex="-1">{t!(ViewEditor)}</h2>
                <a class="back" href=use_runtime().site.read_value().address_of(View::Teachers)>{t!(ViewTeachers)}</a>
            </div>
            <p class="task">{t!(EditorHelp { most: MOST_STEPS })}</p>
            <Notice message=store.memo(Editor::notice) />
            {remade(form)}
        </div>
    }
}

#[component]
fn StartFrom(store: Store<Editor>) -> impl IntoView {
    let (send, site) = (store.send, use_runtime().site);
    let plans = store.memo(|editor| editor.plans.plans.clone()).get_untracked();
    let is_asking = store.memo(|editor| editor.offer.is_some());
    let plan = move |Plan { lesson, .. }| {
        let action = EditorAction::StartFrom(Draft::of(&lesson, &site.read_value()));
        view! { <ActionButton send action label=lesson.title /> }
    };
    let open = move |event| {
        if let Some(field) = submitted_field(&event) {
            send.run(EditorAction::StartFromLink(field.value()));
        }
    };
    let question = move || {
        view! {
            <p class="fault">{t!(DraftReplaceQuestion)}</p>
            <div class="actions">
                <ActionButton send action=EditorAction::Replace(false) label=t!(DraftKeep) />
                <ActionButton send action=EditorAction::Replace(true) label=t!(DraftReplace) />
            </div>
        }
    };
    view! {
        <section class="card form">
            <h3>{t!(DraftStartFrom)}</h3>
            <div class="actions">
                {plans.into_iter().map(plan).erased()}
                <ActionButton send action=EditorAction::StartFrom(Draft::default()) label=t!(DraftNothing) />
            </div>
            <form class="with-button" on:submit=open>
                <div class="field stacked">
                    <label for="lesson-link">{t!(DraftFromLink)}</label>
                    <input id="lesson-link" autocomplete="off" autocapitalize="off" spellcheck="false" />
                </div>
                <button>{t!(DraftOpen)}</button>
            </form>
            {remade(move || is_asking.get().then(question))}
        </section>
    }
}

#[component]
fn Form(store: Store<Editor>) -> impl IntoView {
    let (send, site) = (store.send, use_runtime().site);
    let title = store.memo(|editor| editor.draft().title.clone());
    let steps = store.memo(move |editor| editor.steps(&site.read_value()));
    let count = part(steps, Vec::len);
    let is_full = part(count, |&count| count >= MOST_STEPS);
    // It stands where the step that was removed last did.
    let gap = store.memo(|editor| Some(editor.removed.last()?.0.min(editor.draft().steps.len())));
    let put_back = move |at: usize| {
        let button = || view! { <div class="actions"><ActionButton send action=EditorAction::PutBack label=t!(DraftPutBack { number: at + 1 }) /></div> };
        (gap.get() == Some(at)).then(button)
    };
    let step = move |step: Memo<Option<StepView>>| {
        let step = part(step, |it| it.clone().unwrap_or_default());
        let at = step.read_untracked().index;
        view! { {remade(move || put_back(at))}<Step send step /> }
    };
    view! {
        <div class="card form">
            <div class="field">
                <label for="lesson-title">{t!(DraftTitle)}</label>
                <input
                    id="lesson-title"
                    dir="auto"
                    prop:value=move || title.get()
                    on:input=move |event| send.run(EditorAction::Title(event_target_value(&event)))
                />
            </div>
            <div role="status">{dynamic(move || remark("fault", Words::Title.check(title.read().trim()).err()))}</div>
        </div>
        {by_place(steps, step)}
        {remade(move || put_back(count.get()))}
        <div class="actions">
            <button type="button" aria-disabled=move || aria(is_full.get()) on:click=move |_| send.run(EditorAction::Add)>
                {t!(DraftAdd)}
            </button>
        </div>
        {dynamic(move || remark("aside", is_full.get().then(|| msg!(TooManySteps { most: MOST_STEPS }))))}
    }
}

#[component]
fn Step(send: Callback<EditorAction>, step: Memo<StepView>) -> impl IntoView {
    let at = step.read_untracked().index;
    let (is_last, readings) = (part(step, |it| it.is_last), part(step, |it| it.readings.clone()));
    let (fault, is_grouped) =
        (part(step, |it| it.fault.clone()), part(step, |it| it.typed.is_grouped));
    let field = move |name: &str,
                      label: String,
                      of: fn(&DraftStep) -> &String,
                      field: fn(String) -> StepField| {
        let (id, value) = (format!("{name}-{at}"), part(step, move |it| of(&it.typed).clone()));
        view! {
            <div class=format!("field stacked {name}")>
                <label for=id.clone()>{label}</label>
                <textarea
                    id=id
                    dir="auto"
                    rows="3"
                    prop:value=move || value.get()
                    on:input=move |event| send.run(EditorAction::Edit(at, field(event_target_value(&event))))
                ></textarea>
            </div>
        }
    };
    let move_to = move |to| move |_| send.run(EditorAction::Move { from: at, to });
    view! {
        <div class="card form draft-step" role="group" aria-labelledby=format!("step-{at}")>
            <div class="step-head">
                <h3 id=format!("step-{at}") tabindex="-1">{t!(DraftStepName { number: at + 1 })}</h3>
                <div class="actions">
                    <button type="button" aria-disabled=aria(at == 0) on:click=move_to(at.wrapping_sub(1))>
                        {t!(DraftUp)}
                    </button>
                    <button type="button" aria-disabled=move || aria(is_last.get()) on:click=move_to(at + 1)>
                        {t!(DraftDown)}
                    </button>
                    <ActionButton send action=EditorAction::Remove(at) label=t!(DraftRemove) />
                </div>
            </div>
            {field("pasted", t!(DraftLinks), |it| &it.links, StepField::Links)}
            <div class="aside" role="status">
                {dynamic(move || readings.get().into_iter().map(|it| view! { <p>{text(&it)}</p> }))}
                {dynamic(move || remark("fault", fault.get()))}
            </div>
            {field("asked", t!(DraftQuestion), |it| &it.question, StepField::Question)}
            {field("noted", t!(DraftNote), |it| &it.note, StepField::Note)}
            <label class="check">
                <input
                    type="checkbox"
                    prop:checked=move || is_grouped.get()
                    on:change=move |event| send.run(EditorAction::Edit(at, StepField::Grouped(event_target_checked(&event))))
                />
                {t!(DraftGrouped)}
            </label>
        </div>
    }
}

#[component]
fn Finished(store: Store<Editor>) -> impl IntoView {
    let (send, site) = (store.send, use_runtime().site);
    let links = store.memo(move |editor| editor.links(&site.read_value()));
    let offer = move || {
        [match links.get() {
            Ok(Links { teacher, pupils, advice }) => view! {
                <div class="actions">
                    <a class="main" href=teacher.clone() target="_blank">{t!(StartLesson)}</a>
                    <ActionButton send action=EditorAction::Copy(teacher) label=t!(CopyTeachersLink) />
                    <ActionButton send action=EditorAction::Copy(pupils) label=t!(CopyPupilsLink) />
                </div>
                {remark("advice", advice).erased()}
            }
            .into_any(),
            Err(fault) => view! { <p class="fault">{text(&fault)}</p> }.into_any(),
        }]
    };
    view! {
        <section class="card form">
            <h3>{t!(DraftLinksHeading)}</h3>
            {remade(offer)}
            <ShareNoteLine note=store.memo(|editor| editor.share_note.clone()) />
            <p class="aside">{t!(DraftLinksHelp)}</p>
        </section>
    }
}

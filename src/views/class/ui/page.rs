//! What both the projector and a pupil's screen show.

use super::teacher::{LinkDialog, TeachersCards, TeachersTools};
use crate::classroom::{Plan, StepPage, start};
use crate::components::{
    ActionButton, Erased, GamePanel, Notice, Store, Toggle, Trails, TypedReply, aria, by_place,
    dynamic, remade, remedy, t, text, use_runtime,
};
use crate::session::Input;
use crate::session::present::PresentAction;
use crate::setup::Help;
use crate::shell::{Fetch, Route, View};
use crate::text::Message;
use crate::views::class::{Class, ClassAction, OpenLesson, Table};
use leptos::prelude::*;

#[component]
pub fn ClassView(store: Store<Class>) -> impl IntoView {
    let (is_open, is_teachers) =
        (store.memo(|class| class.open.is_some()), store.memo(Class::is_teachers));
    remade(move || {
        [match is_open.get() {
            true => view! { <Lesson store is_teachers=is_teachers.get() /> }.into_any(),
            false => view! { <NoLesson store /> }.into_any(),
        }]
    })
}

/// While the plans load, and where the address names no lesson.
#[component]
fn NoLesson(store: Store<Class>) -> impl IntoView {
    let state = store.memo(|class| (class.fetch, class.plans.plans.clone()));
    let link = |Plan { slug, lesson }| {
        view! { <a href=Route { view: View::Class, rest: slug }.fragment()>{lesson.title}</a> }
    };
    let offer = move || {
        [match state.get() {
            (Fetch::Pending, _) => view! { <p role="status">{t!(LessonsLoading)}</p> }.into_any(),
            (Fetch::Failed(fault), _) => {
                remedy(fault, store.send, ClassAction::FetchAgain, ClassAction::Reload)
            }
            (_, plans) => view! {
                <div class="actions stacked">
                    {plans.into_iter().map(link).erased()}
                    <a href="#">{t!(LeaveLesson)}</a>
                </div>
            }
            .into_any(),
        }]
    };
    view! {
        <div class="stack single no-lesson">
            <div class="lead">
                <h2 tabindex="-1">{t!(ViewClass)}</h2>
            </div>
            <Notice message=store.memo(Class::notice) />
            {remade(offer)}
        </div>
    }
}

/// Something of the open lesson's.
fn of_lesson<T>(store: Store<Class>, of: fn(&OpenLesson) -> T) -> Memo<T>
where
    T: Default + PartialEq + Send + Sync + 'static,
{
    store.memo(move |class| class.open.as_ref().map(of).unwrap_or_default())
}

#[component]
fn Lesson(store: Store<Class>, is_teachers: bool) -> impl IntoView {
    let (place, source) =
        (of_lesson(store, OpenLesson::place), of_lesson(store, OpenLesson::source));
    let title = of_lesson(store, |open| open.lesson.title.clone());
    let question = of_lesson(store, |open| open.step().question.clone());
    let has_game = store.memo(|class| class.table().is_some());
    let shows_games = store.memo(|class| class.table().is_some_and(|it| it.present.shows_games));
    let senders_title = move |source: Message| {
        view! { <p class="source"><span>{text(&source)}</span>" "<bdi>{title.get()}</bdi></p> }
    };
    let page = of_lesson(store, |open| open.step().page.clone());
    let (site, help) = (use_runtime().site, if is_teachers { Help::On } else { Help::Off });
    // In a tab of its own, so that the lesson stays at its step.
    let to_page = move |page: StepPage| {
        let address = site.read_value().root.clone() + &page.address(help);
        view! { <div class="actions starts"><a class="main" href=address target="_blank">{text(&page.label())}</a></div> }
    };
    let game = move || {
        let panel = of_lesson(store, |open| {
            open.table.as_ref().map(|table| table.panel(open.step().is_grouped)).unwrap_or_default()
        });
        [match has_game.get() {
            true => view! { <GamePanel panel send=store.send /><TypedReply panel /> }.into_any(),
            false => view! { <p class="card">{t!(StepIsLost)}</p> }.into_any(),
        }]
    };
    let trails = move || {
        let trails = store.memo(|class| class.table().map(Table::trails).unwrap_or_default());
        view! { <Trails trails can_check=store.memo(Class::is_teachers) send=store.send /> }
    };
    view! {
        <div class="play present class" class:pupils=!is_teachers class:listing=move || shows_games.get()>
            <div class="class-head">
                <div class="lead">
                    <h2 tabindex="-1">{move || text(&place.read())}</h2>
                    <p class="class-title" dir="auto">{move || if source.read().is_some() { String::new() } else { title.get() }}</p>
                    {is_teachers.then(|| view! { <TeachersTools store /> }).erased()}
                </div>
                {dynamic(move || source.get().map(senders_title))}
                <p class="question" class:long=move || { question.read().chars().count() > LONG_QUESTION } dir="auto">
                    {move || question.get()}
                </p>
                <Starts store />
                {dynamic(move || page.get().map(to_page))}
            </div>
            <div class="screen">
                <Notice message=store.memo(Class::notice) />
                {remade(game)}
            </div>
            <div class="class-side">
                {is_teachers.then(|| view! { <TeachersCards store /> }).erased()}
                {remade(move || shows_games.get().then(trails))}
            </div>
            <div class="class-foot">
                <div class="actions tools">
                    <ActionButton send=store.send action=ClassAction::NewGame label=t!(NewGame) />
                    <Tool
                        store
                        action=Input::Undo.into()
                        label=t!(Undo)
                        is_allowed=|open| open.table.as_ref().is_some_and(|it| it.session.allows(&Input::Undo))
                    />
                    <Toggle send=store.send label=t!(EarlierGames) is_on=shows_games action=|on| PresentAction::ShowGames(on).into() />
                </div>
                <div class="actions tools turning">
                    <Tool store action=ClassAction::Previous label=t!(ClassPrevious) is_allowed=|open| open.previous().is_some() />
                    <Tool store action=ClassAction::Next label=t!(ClassNext) is_allowed=|open| open.next().is_some() />
                </div>
            </div>
            {is_teachers.then(|| view! { <LinkDialog store /> }).erased()}
        </div>
    }
}

/// A question of more characters is set smaller.
const LONG_QUESTION: usize = 80;

#[component]
fn Tool(
    store: Store<Class>,
    action: ClassAction,
    label: String,
    is_allowed: fn(&OpenLesson) -> bool,
) -> impl IntoView {
    let is_allowed = of_lesson(store, is_allowed);
    view! {
        <button type="button" aria-disabled=move || aria(!is_allowed.get()) on:click=move |_| store.send.run(action.clone())>
            {label}
        </button>
    }
}

/// A button for each of the step's starts, where it has several.
#[component]
fn Starts(store: Store<Class>) -> impl IntoView {
    let queries = of_lesson(store, |open| open.step().starts.clone());
    let names = Memo::new(move |_| {
        let names = start::names(&queries.read());
        if names.len() > 1 { names.into_iter().enumerate().collect() } else { Vec::new() }
    });
    let chosen = store.memo(|class| class.table().map(|table| table.start));
    let button = move |start: Memo<Option<(usize, Message)>>| {
        let (index, name) =
            (move || start.get().unwrap_or_default().0, move || start.get().unwrap_or_default().1);
        view! {
            <button
                type="button"
                aria-pressed=move || aria(chosen.get() == Some(index()))
                on:click=move |_| store.send.run(ClassAction::Start(index()))
            >
                {move || text(&name())}
            </button>
        }
    };
    view! {
        <div class="actions starts" role="group" aria-label=t!(ClassStarts) hidden=move || names.read().is_empty()>
            {by_place(names, button)}
        </div>
    }
}

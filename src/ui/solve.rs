//! The Solve view.

use super::controls::{ActionButton, Notice, Select, aria};
use super::prose::Prose;
use super::sharing::ShareOutcome;
use super::store::{text, use_store};
use super::t;
use crate::app::sharing::{ShareAction, Shared};
use crate::app::solve::wire::Offer;
use crate::app::solve::{SolveAction, form, wire};
use crate::app::{Action, LoadFault};
use crate::text::{Message, msg};
use leptos::either::Either;
use leptos::prelude::*;

#[component]
pub fn SolveView() -> impl IntoView {
    let store = use_store();
    let is_working = store.select(|app| app.solve.is_working);
    let is_read = store.select(|app| app.solve.reply.read != Message::default());
    view! {
        <div class="stack single solve">
            <div class="lead">
                <h2 tabindex="-1" node_ref=store.targets.heading>
                    {t!(ViewSolve)}
                </h2>
            </div>
            <p class="task">{t!(SolveIntroduction)}</p>
            <QuestionForm />
            <div class="solved stack" tabindex="-1" aria-busy=move || aria(is_working.get()) node_ref=store.targets.answer>
                <p class="card busy" hidden=move || !is_working.get()>
                    {t!(SolverWorking)}
                </p>
                <Readings />
                <Show when=move || is_read.get()>
                    <Answer />
                </Show>
            </div>
        </div>
    }
}

#[component]
fn QuestionForm() -> impl IntoView {
    let store = use_store();
    let count = store.select(|app| app.solve.request.lines.len());
    let can_add = store.select(|app| app.solve.can_add());
    let remedy = store.select(|app| match app.solve.fault {
        Some(LoadFault::Outdated) => Some((Action::Reload, msg!(Reload))),
        Some(LoadFault::Offline) => Some((SolveAction::Retry.into(), msg!(Retry))),
        None => app.solve.is_unconfirmed.then(|| (SolveAction::Retry.into(), msg!(SolveAnyway))),
    });
    view! {
        <div class="card form">
            <Select id="rules" menu=store.select(|app| Some(app.solve.rules_menu())) />
            <For each=move || 0..count.get() key=|&index| index let:index>
                <Line index count />
            </For>
            <Notice message=store.select(|app| Some(app.solve.notice())) />
            <div class="actions">
                {move || remedy.get().map(|(action, label)| view! { <ActionButton action label=text(&label) /> })}
                <Show when=move || can_add.get()>
                    <ActionButton action=SolveAction::Add label=t!(AddAGame) />
                </Show>
            </div>
        </div>
    }
}

/// One game of the sum.
#[component]
fn Line(index: usize, count: Memo<usize>) -> impl IntoView {
    let store = use_store();
    let form = store.select(move |app| app.solve.line_form(index).unwrap_or_default());
    let id = move |name: &str| format!("{name}{}", wire::suffix(index));
    let setting = Memo::new(move |_| form.read().setting.clone());
    view! {
        <div class="form line">
            <Select id=id("game") menu=Memo::new(move |_| Some(form.read().game.clone())) />
            <Show when=move || setting.read().is_some()>
                <div class="field">
                    <label for=id("take")>{move || text(&setting.get().unwrap_or_default().0)}</label>
                    <input
                        id=id("take")
                        autocomplete="off"
                        autocapitalize="off"
                        spellcheck="false"
                        prop:value=move || setting.get().unwrap_or_default().1
                        on:input:target=move |event| store.send(SolveAction::Setting(index, event.target().value()))
                    />
                </div>
            </Show>
            <Select id=id("first") menu=Memo::new(move |_| form.read().first.clone()) />
            <div class="field stacked">
                <label for=id("position")>{text(&form::numbered(msg!(FieldPosition), index))}</label>
                <textarea
                    id=id("position")
                    rows=move || if count.get() == 1 { "3" } else { "1" }
                    aria-describedby=id("format")
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    prop:value=Memo::new(move |_| form.read().position.clone())
                    on:input:target=move |event| store.send(SolveAction::Position(index, event.target().value()))
                ></textarea>
                <p class="aside" id=id("format")>
                    {move || text(&form.read().help)}
                </p>
            </div>
            <Show when=move || { count.get() > 1 }>
                <div class="actions">
                    <ActionButton action=SolveAction::Remove(index) label=t!(RemoveGame { number: index + 1 }) />
                </div>
            </Show>
        </div>
    }
}

/// What would be solved, where the text leaves a doubt.
#[component]
fn Readings() -> impl IntoView {
    let store = use_store();
    let doubt = store.select(|app| {
        let solve = &app.solve;
        Some((
            solve.reply.doubt.clone()?,
            solve.reply.headline.clone(),
            solve.doubted_terms(),
            solve.switches(),
        ))
    });
    let offer = move |(index, Offer { reading, unused }): (usize, Offer)| {
        let id = format!("reading{index}");
        view! {
            <li>
                <div id=id.clone()>
                    <p>{text(&reading)}</p>
                    {unused.map(|unused| view! { <p class="unused">{text(&unused)}</p> })}
                </div>
                <div class="actions">
                    <button type="button" aria-describedby=id on:click=move |_| store.send(SolveAction::Reading(index))>
                        {t!(SolveThis)}
                    </button>
                </div>
            </li>
        }
    };
    let switch = |(name, action)| view! { <ActionButton action label=text(&name) /> };
    move || {
        doubt.get().map(|(doubt, headline, terms, switches)| {
            view! {
                <div class="card form doubt">
                    <h3>{text(&headline)}</h3>
                    <p>{text(&terms)}</p>
                    <ul>{doubt.offers.into_iter().enumerate().map(offer).collect_view()}</ul>
                    <div class="actions switches">{switches.into_iter().map(switch).collect_view()}</div>
                    {doubt.plain_form.map(|form| view! { <p class="aside">{text(&form)}</p> })}
                </div>
            }
        })
    }
}

#[component]
fn Answer() -> impl IntoView {
    let store = use_store();
    let read = store.select(|app| app.solve.reply.read.clone());
    let terms = store.select(|app| app.solve.terms());
    let board = store.select(|app| app.solve.reply.board.clone());
    let is_cut_short = store.select(|app| app.solve.reply.is_cut_short);
    let has_values = store.select(|app| app.solve.reply.has_values);
    let on_board = |board: Result<String, Message>| match board {
        Ok(query) => Either::Left(view! { <a href=query>{t!(PlayThis)}</a> }),
        Err(why) => Either::Right(view! { <p class="aside">{text(&why)}</p> }),
    };
    view! {
        <div class="card answer prose">
            <p class="on-paper">{move || text(&terms.read())}</p>
            <p>{move || text(&read.read())}</p>
            <Cases />
            <Prose blocks=store.select(|app| app.solve.reply.blocks.clone()) />
            <Show when=move || has_values.get()>
                <div class="field probe">
                    <label for="probe">{t!(FieldProbe)}</label>
                    <input
                        id="probe"
                        inputmode="numeric"
                        autocomplete="off"
                        prop:value=store.select(|app| app.solve.request.probe.clone())
                        on:input:target=move |event| store.send(SolveAction::Probe(event.target().value()))
                    />
                </div>
            </Show>
        </div>
        <div class="actions">
            <ActionButton action=ShareAction::Share(Shared::Link) label=t!(CopyLink) />
            <Show when=move || is_cut_short.get()>
                <ActionButton action=SolveAction::ShowAll label=t!(ShowEveryLine) />
            </Show>
            {move || board.get().map(on_board)}
        </div>
        <ShareOutcome of=&[Shared::Link] />
    }
}

/// Each case's verdict opens its working.
#[component]
fn Cases() -> impl IntoView {
    let store = use_store();
    let cases = store.select(|app| app.solve.reply.cases.clone());
    let line = move |(index, verdict): (usize, Message)| {
        view! { <li><ActionButton action=SolveAction::Case(index) label=text(&verdict) /></li> }
    };
    view! {
        <Show when=move || !cases.read().is_empty()>
            <p class="aside">{t!(ChooseACase)}</p>
            <ul class="move-list cases">{move || cases.get().into_iter().enumerate().map(line).collect_view()}</ul>
        </Show>
    }
}

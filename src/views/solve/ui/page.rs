//! The Solve view.

use super::line::LineFields;
use crate::components::{
    ActionButton, Erased, Notice, Prose, Select, ShareNoteLine, Store, WorkbenchLinks, aria,
    dynamic, t, text, use_runtime,
};
use crate::shell::{LoadFault, View};
use crate::solver::wire::Offer;
use crate::text::{Message, msg};
use crate::views::solve::{Solve, SolveAction, form};
use leptos::{ev, prelude::*};

#[component]
pub fn SolveView(store: Store<Solve>) -> impl IntoView {
    let is_working = store.memo(|solve| solve.is_working);
    let printing =
        window_event_listener(ev::beforeprint, move |_| store.send.run(SolveAction::ShowAll));
    on_cleanup(move || printing.remove());
    let is_read = store.memo(|solve| solve.reply.read != Message::default());
    view! {
        <div class="stack single solve">
            <div class="lead">
                <h2 tabindex="-1">
                    {t!(ViewSolve)}
                </h2>
            </div>
            <p class="task">{t!(SolveIntroduction)}</p>
            <QuestionForm store />
            <div class="solved stack" tabindex="-1" aria-busy=move || aria(is_working.get())>
                <p class="card busy" hidden=move || !is_working.get()>
                    {t!(SolverWorking)}
                </p>
                <Readings store />
                <Show when=move || is_read.get()>
                    <Answer store />
                </Show>
            </div>
            <p class="task">
                <a href=use_runtime().site.read_value().address_of(View::Theory)>{t!(ReadTheTheory)}</a>
            </p>
            <WorkbenchLinks on=View::Solve />
        </div>
    }
}

#[component]
fn QuestionForm(store: Store<Solve>) -> impl IntoView {
    let send = store.send;
    let count = store.memo(|solve| solve.request.lines.len());
    let rules = store.memo(form::rules_menu);
    let can_add = store.memo(form::can_add);
    let remedy = store.memo(|solve| match solve.fault {
        Some(LoadFault::Outdated) => Some((SolveAction::Reload, msg!(Reload))),
        Some(_) => Some((SolveAction::Retry, msg!(Retry))),
        None => solve.is_unconfirmed.then(|| (SolveAction::Retry, msg!(SolveAnyway))),
    });
    view! {
        <div class="card form">
            {dynamic(move || [view! { <Select send id="rules" menu=rules.get() /> }])}
            <For each=move || 0..count.get() key=|&index| index let:index>
                <LineFields store index count />
            </For>
            <Notice message=store.memo(Solve::notice) />
            <div class="actions">
                {dynamic(move || remedy.get().map(|(action, label)| view! { <ActionButton send action label=text(&label) /> }))}
                <Show when=move || can_add.get()>
                    <ActionButton send action=SolveAction::Add label=t!(AddAGame) />
                </Show>
            </div>
        </div>
    }
}

/// What would be solved, where the text leaves a doubt.
#[component]
fn Readings(store: Store<Solve>) -> impl IntoView {
    let send = store.send;
    let doubt = store.memo(|solve| {
        Some((
            solve.reply.doubt.clone()?,
            solve.reply.headline.clone(),
            form::doubted_terms(solve),
            form::switches(solve),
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
                    <button type="button" aria-describedby=id on:click=move |_| send.run(SolveAction::Reading(index))>
                        {t!(SolveThis)}
                    </button>
                </div>
            </li>
        }
    };
    let switch = move |(name, action): (Message, SolveAction)| view! { <ActionButton send action label=text(&name) /> };
    dynamic(move || {
        doubt.get().map(|(doubt, headline, terms, switches)| {
            view! {
                <div class="card form doubt">
                    <h3>{text(&headline)}</h3>
                    <p>{text(&terms)}</p>
                    <ul>{doubt.offers.into_iter().enumerate().map(offer).erased()}</ul>
                    <div class="actions switches">{switches.into_iter().map(switch).erased()}</div>
                    {doubt.plain_form.map(|form| view! { <p class="aside">{text(&form)}</p> })}
                </div>
            }
        })
    })
}

#[component]
fn Answer(store: Store<Solve>) -> impl IntoView {
    let send = store.send;
    let read = store.memo(|solve| solve.reply.read.clone());
    let terms = store.memo(form::terms);
    let board = store.memo(|solve| solve.reply.board.clone());
    let is_cut_short = store.memo(|solve| solve.reply.whole.is_some());
    let has_values = store.memo(|solve| solve.reply.has_values);
    let probe = store.memo(form::probe);
    let on_board = |board: Result<String, Message>| match board {
        Ok(query) => view! { <a href=query>{t!(PlayThis)}</a> }.into_any(),
        Err(why) => view! { <p class="aside">{text(&why)}</p> }.into_any(),
    };
    view! {
        <div class="card answer prose">
            <p class="on-paper">{move || text(&terms.read())}</p>
            <p>{move || text(&read.read())}</p>
            <Cases store />
            <Prose blocks=store.memo(|solve| solve.reply.blocks.clone()) />
            <Show when=move || has_values.get()>
                <div class="field probe">
                    <label for="probe">{move || text(&probe.read().0)}</label>
                    <input
                        id="probe"
                        inputmode=move || if probe.read().1 { "numeric" } else { "text" }
                        autocapitalize="off"
                        autocomplete="off"
                        prop:value=store.memo(|solve| solve.request.probe.clone())
                        on:input:target=move |event| send.run(SolveAction::Probe(event.target().value()))
                    />
                </div>
            </Show>
        </div>
        <div class="actions">
            <ActionButton send action=SolveAction::CopyLink label=t!(CopyLink) />
            <Show when=move || is_cut_short.get()>
                <ActionButton send action=SolveAction::ShowAll label=t!(ShowEveryLine) />
            </Show>
            {dynamic(move || board.get().map(on_board))}
        </div>
        <ShareNoteLine note=store.memo(|solve| solve.share_note.clone()) />
    }
}

/// Each case's verdict opens its working.
#[component]
fn Cases(store: Store<Solve>) -> impl IntoView {
    let send = store.send;
    let cases = store.memo(|solve| solve.reply.cases.clone());
    let line = move |(index, verdict): (usize, Message)| {
        view! { <li><ActionButton send action=SolveAction::Case(index) label=text(&verdict) /></li> }
    };
    view! {
        <Show when=move || !cases.read().is_empty()>
            <p class="aside">{t!(ChooseACase)}</p>
            <ul class="move-list cases">{dynamic(move || cases.get().into_iter().enumerate().map(line))}</ul>
        </Show>
    }
}

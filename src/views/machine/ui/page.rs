//! The machine's page: the cups with their buttons, and the cards beside them.

use super::cups::{CupRow, Pile, legend};
use super::kit::Kit;
use super::results::Results;
use crate::components::{
    ActionButton, ButtonRow, Erased, Notice, RefusalNotice, Select, ShareNoteLine, Store,
    WorkbenchLinks, aria, by_place, dynamic, part, remade, remark, setup_fold, t, text,
    typed_setting,
};
use crate::notation::Choice;
use crate::shell::{Menu, View};
use crate::text::msg;
use crate::views::machine::{Change, Field, Machine, MachineAction, words};
use leptos::prelude::*;

#[component]
pub fn MachineView(store: Store<Machine>) -> impl IntoView {
    let (send, rule) = (store.send, store.memo(|machine| machine.run.settings().rule()));
    let amounts = store.memo(|machine| machine.run.settings().amounts.clone());
    let stall = store.memo(Machine::stall);
    view! {
        <Notice message=store.memo(Machine::notice) />
        <div class="workbench">
            <section class="felt machine-panel" aria-labelledby="title">
                <div class="felt-head">
                    <div class="lead"><h2 id="title" tabindex="-1">{t!(ViewMachine)}</h2></div>
                    <p>{move || text(&rule.read())}</p>
                    {dynamic(move || remark("stall", stall.get()))}
                    <div aria-hidden="true">{dynamic(move || [legend(&amounts.read())])}</div>
                </div>
                <CupRow store />
                <Foot store />
            </section>
            <div class="beside">
                <Results store />
                <Form store />
                <CupsQuestion store />
                <div class="actions">
                    <ActionButton send action=MachineAction::StartAgain label=t!(StartAgain) />
                    <ActionButton send action=MachineAction::CopyLink label=t!(CopyLink) />
                    <ActionButton send action=MachineAction::Print label=t!(PrintKit) />
                </div>
                <ShareNoteLine note=store.memo(|machine| machine.share_note.clone()) />
                <WorkbenchLinks on=View::Machine />
            </div>
        </div>
        <Kit store />
    }
}

#[component]
fn Foot(store: Store<Machine>) -> impl IntoView {
    let status = store.memo(|machine| words::status(&machine.run));
    let is_playing = store.memo(|machine| machine.run.is_playing());
    let progress = store
        .memo(|Machine { run, .. }| run.is_behind().then_some((run.trained, run.script.games)));
    let bar = |(done, games): (usize, usize)| {
        view! { <progress value=done.to_string() max=games.to_string() aria-label=t!(TrainingName)></progress> }
    };
    // New buttons for a game and after it, so that the focus goes to the first of them.
    let buttons = move || {
        let mode = is_playing.get();
        let buttons = store.memo(|machine| MachineAction::buttons(&machine.run));
        [
            view! { <ButtonRow class=if mode { "moves playing" } else { "moves" } buttons send=store.send /> },
        ]
    };
    view! {
        <div class="felt-foot form">
            <Pile store />
            <div class="told-lines" aria-busy=move || aria(progress.read().is_some())>
                <p class="said">{move || text(&status.read())}</p>
                {dynamic(move || progress.get().map(bar))}
            </div>
            {remade(buttons)}
            <RefusalNotice refusal=store.memo(|machine| machine.games_refusal.clone()) />
        </div>
    }
}

#[component]
fn Form(store: Store<Machine>) -> impl IntoView {
    let send = Callback::new(move |change| store.send.run(MachineAction::Change(change)));
    let settings = store.memo(|machine| machine.run.settings().clone());
    let refusal = store.memo(|machine| machine.refusal.clone());
    let typed = |&field: &Field| {
        let shown = store.memo(move |machine| machine.field(field));
        let change = move |text| Change::Typed(field, text);
        dynamic(move || [typed_setting(field.key(), shown.get(), change, send)])
    };
    let menus = move || {
        let it = settings.get();
        let menus = [
            ("rules", Menu::of_rules(it.rules, it.last(), Change::Rules)),
            ("vs", Menu::of(msg!(FieldTrainer), it.trainer, Change::Trainer)),
            ("seat", Menu::of(msg!(FieldMachineSeat), it.seat, Change::Seat)),
        ];
        menus.map(|(id, menu)| view! { <Select send id menu /> })
    };
    let form = view! {
        <p class="aside">{t!(MachineFormHelp)}</p>
        {Field::ALL.iter().map(typed).erased()}
        <RefusalNotice refusal />
        {dynamic(menus)}
    };
    setup_fold(part(settings, |it| it.summary()), refusal, form.into_any())
}

#[component]
fn CupsQuestion(store: Store<Machine>) -> impl IntoView {
    let (send, question) = (store.send, store.memo(|machine| machine.question.clone()));
    let cups = store.memo(|machine| machine.run.settings().cup_sizes().collect::<Vec<_>>());
    let choice = move |cup: Memo<Option<u8>>| {
        let cup = move || cup.get().unwrap_or_default();
        view! {
            <button
                type="button"
                aria-pressed=move || aria(question.read().chosen.contains(&cup()))
                on:click=move |_| send.run(MachineAction::Choose(cup()))
            >
                {move || cup().to_string()}
            </button>
        }
    };
    view! {
        <section class="card form">
            <h3 id="which-cups">{t!(CupsQuestion)}</h3>
            <div class="actions cup-choices" role="group" aria-labelledby="which-cups">{by_place(cups, choice)}</div>
            <div class="actions">
                <ActionButton send action=MachineAction::Check label=t!(CupsCheck) />
                <button type="button" class="answers" on:click=move |_| send.run(MachineAction::Tell)>{t!(CupsTell)}</button>
            </div>
            <p>{move || text(&question.read().reply)}</p>
        </section>
    }
}

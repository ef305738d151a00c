//! The Solve view.

use super::controls::{alert, group, heading, line, link, many, on, text_field};
use super::page::Page;
use super::prose::span;
use super::sharing;
use leptos::prelude::*;
use nim::app::setup::Kind;
use nim::app::solve::SolveAction;

pub fn view(page: Page) -> AnyView {
    let select = |label, name| {
        page.select(
            page.text(label),
            name,
            |app, name| app.solve.menu(name),
            |name, text| SolveAction::Set(name, text).into(),
        )
    };
    let amounts = |page: Page| {
        let edit = move |event| page.send(SolveAction::Set("take", event_target_value(&event)));
        text_field(
            "take",
            page.text("Amounts"),
            page.value(|app| app.solve.take.clone()),
            Box::new(edit),
        )
    };
    let edit =
        on("input", move |event| page.send(SolveAction::Set("heaps", event_target_value(&event))));
    let position = view! {
        <div class="field tall">
            <label for="position">"Position"</label>
            <textarea
                id="position"
                rows="3"
                autocapitalize="off"
                spellcheck="false"
                aria-describedby="format"
                prop:value=page.value(|app| app.solve.text.clone())
                {..edit}
            ></textarea>
            <p id="format" class="aside">{page.bind(|app| app.solve.format().to_owned())}</p>
        </div>
    };
    group(
        "stack single",
        vec![
            group("lead", vec![heading(page.text("Solve"))]),
            line("task", page.text("Type or paste a position to see who wins, how, and why.")),
            group(
                "card form",
                vec![
                    select("Game", "game"),
                    select("Rules", "rules"),
                    page.when(|app| app.solve.kind == Kind::Subtraction, amounts),
                    position.into_any(),
                    alert(page.bind(|app| app.solve.problem.clone())),
                ],
            ),
            page.when(|app| app.solve.is_solved(), answer),
        ],
    )
}

fn answer(page: Page) -> AnyView {
    let play = |address: &String| match address.is_empty() {
        true => ().into_any(),
        false => link("button", address.clone(), vec![span("", "Play this".to_owned())]),
    };
    let show_all = |page: Page| page.button("Show every line", SolveAction::ShowAll.into());
    many(vec![
        group(
            "actions",
            vec![
                page.draw(|app| app.solve.play_link().unwrap_or_default(), play),
                sharing::copy_button(page, "Copy link", "Link", |app, address| {
                    format!("{address}{}", app.solve.fragment())
                }),
                page.when(|app| app.solve.is_cut_short(), show_all),
            ],
        ),
        sharing::outcome(page),
        page.prose("card answer prose", |app| app.solve.blocks()),
    ])
}

//! The Solve view.

use super::controls::{alert, field, group, heading, text_box};
use super::element::{Element, Slot, el};
use super::page::{Page, fixed, many, nothing};
use super::sharing;
use leptos::prelude::{AnyView, event_target_value};
use nim::app::App;
use nim::app::setup::{Kind, Setting};
use nim::app::solve::SolveAction;

pub fn view(page: Page) -> AnyView {
    let select = |label, setting| {
        page.select(
            fixed(label),
            setting,
            |app, setting| app.solve.menu(setting),
            |setting, text| SolveAction::Set(setting, text).into(),
        )
    };
    let amounts = |page| {
        field(
            "take",
            fixed("Amounts"),
            typed(page, "input", Setting::Take, |app| app.solve.take.clone()),
        )
        .end()
    };
    let position = typed(page, "textarea", Setting::Start, |app| app.solve.text.clone())
        .attr("rows", "3")
        .attr("aria-describedby", "format");
    let format = el("p")
        .class("aside")
        .attr("id", "format")
        .bound_text(page.bind(|app| app.solve.format().to_owned()));
    let form = el("div")
        .class("card form")
        .child(select("Game", Setting::Game))
        .child(select("Rules", Setting::Rules))
        .child(page.when(|app| app.solve.kind == Kind::Subtraction, amounts))
        .child(field("position", fixed("Position"), position).child(format).end())
        .child(alert(page.bind(|app| app.solve.problem.clone())));
    el("div")
        .class("stack single")
        .child(group("lead", vec![heading(fixed("Solve"))]))
        .child(
            el("p").class("task").text("Type or paste a position to see who wins, how, and why."),
        )
        .child(form.end())
        .child(page.when(|app| app.solve.is_solved(), answer))
        .end()
}

fn typed(page: Page, tag: &'static str, setting: Setting, text: fn(&App) -> String) -> Element {
    text_box(tag)
        .bind(Slot::Value, page.bind(text))
        .on("input", move |event| page.send(SolveAction::Set(setting, event_target_value(&event))))
}

fn answer(page: Page) -> AnyView {
    let play = |address: &Option<String>| {
        address
            .as_ref()
            .map_or_else(nothing, |address| el("a").attr("href", address).text("Play this"))
    };
    let show_all = |page: Page| page.sends(SolveAction::ShowAll.into()).text("Show every line");
    let buttons = vec![
        page.draw(|app| app.solve.play_link(), play),
        sharing::copy_button(page, "Copy link", "Link", |app, address| {
            format!("{address}{}", app.solve.fragment())
        }),
        page.when(|app| app.solve.is_cut_short(), show_all),
    ];
    many(vec![
        group("actions", buttons),
        sharing::outcome(page),
        page.prose("card answer prose", |app| app.solve.blocks()),
    ])
}

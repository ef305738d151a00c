//! The setup form.

use crate::ui::controls::{alert, field, form, line, panel, text_box};
use crate::ui::element::{Slot, el};
use crate::ui::page::{Bound, Page, fixed, many};
use leptos::prelude::AnyView;
use nim::app::play::PlayAction;
use nim::app::setup::{Kind, Opponent, Setting};
use nim::app::words;

pub fn view(page: Page) -> AnyView {
    let computer = |page| {
        many(vec![
            select(page, fixed("Level"), Setting::Level),
            select(page, fixed("You go"), Setting::Seat),
        ])
    };
    let custom = |page: Page| {
        let label = page.bind(|app| format!("Custom {}", app.play.setup().kind.parameter()));
        let format = line("aside", page.bind(|app| app.play.setup().kind.format().to_owned()));
        many(vec![typed(page, label, Setting::Start), format])
    };
    let amounts = |page| typed(page, fixed("Amounts"), Setting::Take);
    panel("Setup")
        .child(select(page, fixed("Game"), Setting::Game))
        .child(select(
            page,
            page.bind(|app| words::capitalised(app.play.setup().kind.parameter())),
            Setting::Start,
        ))
        .child(page.when(|app| app.play.is_custom(), custom))
        .child(page.when(|app| app.play.setup().kind == Kind::Subtraction, amounts))
        .child(alert(page.bind(|app| app.play.form_problem.text().to_owned())))
        .child(select(page, fixed("Rules"), Setting::Rules))
        .child(select(page, fixed("Opponent"), Setting::Vs))
        .child(page.when(|app| app.play.setup().opponent == Opponent::Computer, computer))
        .end()
}

fn select(page: Page, label: Bound<String>, setting: Setting) -> AnyView {
    page.select(
        label,
        setting,
        |app, setting| app.play.menu(setting),
        |setting, text| PlayAction::Choose(setting, text).into(),
    )
}

/// Typed text applies when it is submitted, since half of it would start another game.
fn typed(page: Page, label: Bound<String>, setting: Setting) -> AnyView {
    let id = if setting == Setting::Take { "take" } else { "custom" };
    let text = text_box("input").bind(Slot::Value, page.bind(move |app| app.play.field(setting)));
    form("with-button", Box::new(move |field| page.send(PlayAction::Set(setting, field.value()))))
        .child(field(id, label, text).end())
        .child(el("button").text("Set"))
        .end()
}

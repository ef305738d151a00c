//! The setup form.

use crate::ui::controls::{alert, field, form, line, panel, text_box};
use crate::ui::element::{Slot, el};
use crate::ui::page::{Bound, Page, fixed, many};
use leptos::prelude::AnyView;
use nim::app::play::{PlayAction, form::PRESET};
use nim::app::setup::{Kind, Opponent};
use nim::app::words;

pub fn view(page: Page) -> AnyView {
    let computer = |page| {
        many(vec![select(page, fixed("Level"), "level"), select(page, fixed("You go"), "seat")])
    };
    let custom = |page: Page| {
        let label = page.bind(|app| format!("Custom {}", app.play.setup().kind.parameter()));
        let format = line("aside", page.bind(|app| app.play.setup().kind.format().to_owned()));
        many(vec![typed(page, label, "heaps"), format])
    };
    let amounts = |page| typed(page, fixed("Amounts"), "take");
    panel("Setup")
        .child(select(page, fixed("Game"), "game"))
        .child(select(
            page,
            page.bind(|app| words::capitalised(app.play.setup().kind.parameter())),
            PRESET,
        ))
        .child(page.when(|app| app.play.is_custom(), custom))
        .child(page.when(|app| app.play.setup().kind == Kind::Subtraction, amounts))
        .child(alert(page.bind(|app| app.play.form_problem.text().to_owned())))
        .child(select(page, fixed("Rules"), "rules"))
        .child(select(page, fixed("Opponent"), "vs"))
        .child(page.when(|app| app.play.setup().opponent == Opponent::Computer, computer))
        .end()
}

fn select(page: Page, label: Bound<String>, name: &'static str) -> AnyView {
    page.select(
        label,
        name,
        |app, name| app.play.menu(name),
        |name, text| PlayAction::Set(name, text).into(),
    )
}

/// Typed text applies when it is submitted, since half of it would start another game.
fn typed(page: Page, label: Bound<String>, name: &'static str) -> AnyView {
    let text = text_box("input").bind(Slot::Value, page.bind(move |app| app.play.field(name)));
    form("with-button", Box::new(move |field| page.send(PlayAction::Set(name, field.value()))))
        .child(field(name, label, text).end())
        .child(el("button").text("Set"))
        .end()
}

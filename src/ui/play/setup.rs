//! The setup form.

use crate::ui::controls::{alert, form, group, line, many, text_field, title};
use crate::ui::page::{Bound, Page};
use leptos::prelude::*;
use nim::app::play::{PlayAction, form::PRESET};
use nim::app::setup::{Kind, Opponent};
use nim::app::words;

pub fn view(page: Page) -> AnyView {
    let computer = |page: Page| {
        many(vec![
            select(page, page.text("Level"), "level"),
            select(page, page.text("You go"), "seat"),
        ])
    };
    let custom = |page: Page| {
        let format = line("aside", page.bind(|app| app.play.setup().kind.format().to_owned()));
        let label = page.bind(|app| format!("Custom {}", app.play.setup().kind.parameter()));
        many(vec![field(page, label, "heaps"), format])
    };
    group(
        "card form",
        vec![
            title("Setup"),
            select(page, page.text("Game"), "game"),
            select(
                page,
                page.bind(|app| words::capitalised(app.play.setup().kind.parameter())),
                PRESET,
            ),
            page.when(|app| app.play.is_custom(), custom),
            page.when(
                |app| app.play.setup().kind == Kind::Subtraction,
                |page| field(page, page.text("Amounts"), "take"),
            ),
            alert(page.bind(|app| app.play.form_problem.text().to_owned())),
            select(page, page.text("Rules"), "rules"),
            select(page, page.text("Opponent"), "vs"),
            page.when(|app| app.play.setup().opponent == Opponent::Computer, computer),
        ],
    )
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
fn field(page: Page, label: Bound<String>, name: &'static str) -> AnyView {
    let children = vec![
        text_field(name, label, page.value(move |app| app.play.field(name)), Box::new(drop)),
        view! { <button>"Set"</button> }.into_any(),
    ];
    form(
        "with-button",
        children,
        Box::new(move |field| page.send(PlayAction::Set(name, field.value()))),
    )
}

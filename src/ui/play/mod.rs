//! The Play view.

mod facts;
mod review;
mod setup;

use super::controls::{alert, button, fold, group, many, on, title};
use super::page::Page;
use super::{sharing, tray};
use leptos::prelude::*;
use nim::app::App;
use nim::app::play::PlayAction;
use nim::app::screen::Screen;
use nim::app::setup::Kind;
use nim::app::table::Input;

pub fn view(page: Page) -> AnyView {
    let game = vec![
        alert(page.bind(|app| app.play.notices.join(" "))),
        tray::view(page),
        page.when(|app| !app.play.move_list().is_empty(), review::view),
        actions(page),
        alert(page.bind(|app| app.play.wins.notice())),
        page.when(App::has_help, explain),
    ];
    let side = vec![facts::view(page), setup::view(page), share(page), facts::saved_wins(page)];
    let keys = on("keydown", move |event| review::step_by_key(page, &event));
    view! { <div class="columns" {..keys}>{many(vec![group("stack", game), group("stack", side)])}</div> }.into_any()
}

fn table_button(page: Page, label: &'static str, input: Input) -> AnyView {
    let asked = input.clone();
    let disabled = page.flag(move |app| !app.play.table().allows(&asked));
    button(page.text(label), disabled, Box::new(move |_| page.send(input.clone())))
}

fn actions(page: Page) -> AnyView {
    let hints = |page| {
        many(vec![
            table_button(page, "Hint", Input::Hint),
            table_button(page, "Show the winning move", Input::ShowMove),
        ])
    };
    group(
        "actions",
        vec![
            page.button("New game", PlayAction::NewGame.into()),
            table_button(page, "Undo", Input::Undo),
            table_button(page, "Redo", Input::Redo),
            page.when(App::has_help, hints),
        ],
    )
}

fn explain(page: Page) -> AnyView {
    let grouping = |page: Page| {
        page.check("Group the stones", |app| app.play.grouped, |on| PlayAction::Group(on).into())
    };
    fold(
        "card",
        true,
        page.text("Explain: the nim-sum"),
        vec![
            page.prose("explain prose", |app| app.play.working()),
            page.when(|app| app.play.setup().kind == Kind::Nim, grouping),
        ],
    )
}

fn share(page: Page) -> AnyView {
    let link = |app: &App, address: &str| app.play.shared_link(address);
    let hide = |page: Page| {
        page.check(
            "Hide the answers in this link",
            |app| app.play.hide_answers,
            |on| PlayAction::HideAnswers(on).into(),
        )
    };
    group(
        "card form",
        vec![
            title("Share"),
            group(
                "actions",
                vec![
                    sharing::copy_button(page, "Copy link", "Link", link),
                    sharing::copy_button(page, "Copy result", "Result", |app, address| {
                        app.play.shared_result(address)
                    }),
                    sharing::qr_button(page, link),
                ],
            ),
            page.check(
                "Include the moves so far",
                |app| app.play.share_moves,
                |on| PlayAction::ShareMoves(on).into(),
            ),
            page.when(App::has_help, hide),
            sharing::outcome(page),
        ],
    )
}

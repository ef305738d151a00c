//! The Play view.

mod facts;
mod review;
mod setup;

use super::controls::{alert, fold, group, panel};
use super::element::el;
use super::page::{Page, many};
use super::{sharing, tray};
use leptos::prelude::AnyView;
use nim::app::App;
use nim::app::play::PlayAction;
use nim::app::screen::Screen;
use nim::app::setup::Kind;
use nim::app::table::Input;

pub fn view(page: Page) -> AnyView {
    let game = el("div")
        .class("stack")
        .child(alert(page.bind(|app| app.play.notices.join(" "))))
        .child(tray::view(page))
        .child(page.when(|app| !app.play.move_list().is_empty(), review::view))
        .child(actions(page))
        .child(alert(page.bind(|app| app.play.wins.notice())))
        .child(page.when(App::has_help, explain));
    let side = el("div")
        .class("stack")
        .child(facts::view(page))
        .child(setup::view(page))
        .child(share(page))
        .child(facts::saved_wins(page));
    el("div")
        .class("columns")
        .on("keydown", move |event| review::step_by_key(page, &event))
        .child(game.end())
        .child(side.end())
        .end()
}

fn table_button(page: Page, label: &str, input: Input) -> AnyView {
    let button = page.sends(input.clone().into());
    button.bind_attr("aria-disabled", page.flag(move |app| !app.table().allows(&input))).text(label)
}

fn actions(page: Page) -> AnyView {
    let hints = |page| {
        many(vec![
            table_button(page, "Hint", Input::Hint),
            table_button(page, "Show the winning move", Input::ShowMove),
        ])
    };
    el("div")
        .class("actions")
        .child(page.sends(PlayAction::NewGame.into()).text("New game"))
        .child(table_button(page, "Undo", Input::Undo))
        .child(table_button(page, "Redo", Input::Redo))
        .child(page.when(App::has_help, hints))
        .end()
}

fn explain(page: Page) -> AnyView {
    let grouping = |page: Page| {
        page.check("Group the stones", |app| app.play.grouped, |on| PlayAction::Group(on).into())
    };
    fold("Explain: the nim-sum")
        .class("card")
        .attr("open", "")
        .child(page.prose("explain prose", |app| app.play.working()))
        .child(page.when(|app| app.play.setup().kind == Kind::Nim, grouping))
        .end()
}

fn share(page: Page) -> AnyView {
    let link: sharing::Shared = |app, address| app.play.shared_link(address);
    let buttons = vec![
        sharing::copy_button(page, "Copy link", "Link", link),
        sharing::copy_button(page, "Copy result", "Result", |app, address| {
            app.play.shared_result(address)
        }),
        sharing::qr_button(page, link),
    ];
    let hide = |page: Page| {
        page.check(
            "Hide the answers in this link",
            |app| app.play.hide_answers,
            |on| PlayAction::HideAnswers(on).into(),
        )
    };
    panel("Share")
        .child(group("actions", buttons))
        .child(page.check(
            "Include the moves so far",
            |app| app.play.share_moves,
            |on| PlayAction::ShareMoves(on).into(),
        ))
        .child(page.when(App::has_help, hide))
        .child(sharing::outcome(page))
        .end()
}

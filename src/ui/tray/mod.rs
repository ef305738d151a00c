//! The tray: the board and what stands around it. Play, lessons and drills all show this one.

mod board;
mod foot;

use super::controls::{button, group, heading, line};
use super::element::{Slot, el};
use super::page::{Page, after_redraw};
use crate::browser::focus;
use leptos::prelude::AnyView;
use nim::app::env::Focus;
use nim::app::play::PlayAction;
use nim::app::prose::Block;
use nim::app::route::View;
use nim::app::screen::{BUTTON_SLOTS, Button};
use nim::app::table::Input;
use nim::app::{Action, App, words};
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent, UiEvent};

pub fn view(page: Page) -> AnyView {
    let ending = |app: &App| words::ending_of(app.table().game().setup());
    let offers_start = |app: &App| app.route.view == View::Play && app.play.offers_computer_start();
    let start =
        |page: Page| page.sends(PlayAction::ComputerStarts.into()).text("Let the computer start");
    let buttons = (0..BUTTON_SLOTS).map(|slot| slot_button(page, slot)).collect();
    el("div")
        .bind_attr("class", page.bind(class))
        .on("keydown", ignore_held_key)
        .child(group(
            "turn",
            vec![heading(page.bind(|app| app.screen().title())), line("ending", page.bind(ending))],
        ))
        .child(line("rule", page.bind(|app| app.table().game_rule())))
        .child(group(
            "status",
            vec![line("", page.bind(|app| app.table().status())), page.when(offers_start, start)],
        ))
        .child(board::view(page))
        .child(group(
            "dock",
            vec![line("prompt", page.bind(|app| app.table().prompt())), group("moves", buttons)],
        ))
        .child(page.prose("working prose", working))
        .child(page.prose("feedback prose", |app| app.screen().feedback()))
        .with(foot::view(page))
}

/// A lesson's table stands with the stones that it is about. Play has Explain for that.
fn working(app: &App) -> Vec<Block> {
    if app.route.view == View::Learn { app.screen().working() } else { Vec::new() }
}

fn class(app: &App) -> String {
    let table = app.table();
    let winner = table.game().winner();
    let states = [
        (table.is_live(), " live"),
        (!working(app).is_empty(), " tabled"),
        (table.has_advice(), " advised"),
        (winner.is_some(), " over"),
        (winner.is_some_and(|winner| !table.game().setup().is_computer(winner)), " won"),
        (app.screen().is_grouped(), " in-groups"),
    ];
    classes("tray", &states)
}

fn classes(base: &str, optional: &[(bool, &str)]) -> String {
    optional.iter().filter(|class| class.0).fold(base.to_owned(), |all, class| all + class.1)
}

/// A key that is still down from the last move must not press whatever takes the focus next.
fn ignore_held_key(event: Event) {
    let held = |key: &KeyboardEvent| key.repeat() && matches!(key.key().as_str(), "Enter" | " ");
    if event.dyn_ref().is_some_and(held) {
        event.prevent_default();
    }
}

/// The buttons change with the screen but their elements stay, and so does the focus.
fn slot_button(page: Page, slot: usize) -> AnyView {
    let read = move |app: &App| app.screen().buttons().into_iter().nth(slot);
    let click = move |event: Event| {
        let button = read(&page.now());
        if let Some(button) = button {
            press(page, button, event.unchecked_ref::<UiEvent>().detail());
        }
    };
    button(Box::new(click))
        .bind_attr("data-main", page.flag(move |app| read(app).is_some_and(|button| button.main)))
        .bind_attr(
            "aria-disabled",
            page.flag(move |app| read(app).is_none_or(|button| !button.enabled)),
        )
        .bind(Slot::Switch("hidden"), page.flag(move |app| read(app).is_none()))
        .bound_text(page.bind(move |app| read(app).map(|button| button.label).unwrap_or_default()))
}

/// `clicks` is 0 from a keyboard, and 2 for the second half of a double click.
fn press(page: Page, button: Button, clicks: i32) {
    match button.action {
        Action::Play(PlayAction::ReviewStep(_)) => page.send(button.action),
        // That click was aimed at the button that stood here before the first.
        _ if clicks > 1 => {}
        Action::Table(Input::Take) if clicks == 0 => {
            page.send(button.action);
            // The next move starts on the board. After the last, the result has taken the focus.
            after_redraw(|| focus::leave(".moves *", Focus::Board));
        }
        action => page.send(action),
    }
}

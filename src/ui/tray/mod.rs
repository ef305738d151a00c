//! The tray: the board and what stands around it. Play, lessons and drills all show this one.

mod board;
mod foot;

use super::controls::{group, heading, line, many, on};
use super::page::{Page, after_redraw};
use crate::browser::{address, focus};
use leptos::prelude::*;
use nim::app::env::Focus;
use nim::app::learn::LearnAction;
use nim::app::play::PlayAction;
use nim::app::route::View;
use nim::app::screen::{BUTTON_SLOTS, Button};
use nim::app::table::Input;
use nim::app::{Action, App, words};
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent, UiEvent};

pub fn view(page: Page) -> AnyView {
    let ending = |app: &App| {
        let setup = &app.screen().table().game().setup;
        words::ending(setup, setup.rules)
    };
    let offers_start = |app: &App| app.route.view == View::Play && app.play.offers_computer_start();
    let start =
        |page: Page| page.button("Let the computer start", PlayAction::ComputerStarts.into());
    let children = vec![
        group(
            "turn",
            vec![heading(page.bind(|app| app.screen().title())), line("ending", page.bind(ending))],
        ),
        line("rule", page.bind(|app| app.screen().table().game_rule())),
        group(
            "status",
            vec![
                line("", page.bind(|app| app.screen().table().status())),
                page.when(offers_start, start),
            ],
        ),
        board::view(page),
        group(
            "dock",
            vec![
                line("prompt", page.bind(|app| app.screen().table().prompt())),
                group("moves", (0..BUTTON_SLOTS).map(|slot| button(page, slot)).collect()),
            ],
        ),
        page.prose("feedback prose", |app| app.screen().feedback()),
        foot::view(page),
    ];
    view! { <section class=page.bind(class) aria-label="Game" {..on("keydown", ignore_held_key)}>{many(children)}</section> }
        .into_any()
}

fn class(app: &App) -> String {
    let table = app.screen().table();
    let states = [
        (table.is_live(), " live"),
        (table.has_advice(), " advised"),
        (table.game().winner().is_some(), " over"),
        (
            table.game().winner().is_some_and(|winner| !table.game().setup.is_computer(winner)),
            " won",
        ),
        (app.screen().is_grouped(), " in-groups"),
    ];
    classes("tray", &states)
}

pub fn classes(base: &str, optional: &[(bool, &str)]) -> String {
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
fn button(page: Page, slot: usize) -> AnyView {
    let read = move |app: &App| app.screen().buttons().into_iter().nth(slot);
    let press = move |event: Event| {
        let button = read(&page.now());
        if let Some(button) = button {
            press(page, button, event.unchecked_ref::<UiEvent>().detail());
        }
    };
    view! {
        <button
            type="button"
            class=page.bind(move |app| if read(app).is_some_and(|button| button.main) { "main" } else { "" }.to_owned())
            hidden=page.bind(move |app| read(app).is_none())
            aria-disabled=page.flag(move |app| read(app).is_none_or(|button| !button.enabled))
            {..on("click", press)}
        >
            {page.bind(move |app| read(app).map(|button| button.label).unwrap_or_default())}
        </button>
    }
    .into_any()
}

/// `clicks` is 0 from a keyboard, and 2 for the second half of a double click.
fn press(page: Page, button: Button, clicks: i32) {
    match button.action {
        Action::Play(PlayAction::ReviewStep(_)) => page.send(button.action),
        // That click was aimed at the button that stood here before the first.
        _ if clicks > 1 => {}
        Action::Learn(LearnAction::NextLesson) => {
            let next = page.now().learn.next_address();
            address::follow(&next);
        }
        Action::Table(Input::Take) if clicks == 0 => {
            after_redraw(|| focus::settle(Some(Focus::Board), None));
            page.send(button.action);
        }
        action => page.send(action),
    }
}

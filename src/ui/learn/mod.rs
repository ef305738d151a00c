//! The Learn view: the list of lessons and drills, or one of them on the tray.

use super::controls::{alert, group, heading, link, many};
use super::effects::effect;
use super::page::Page;
use super::prose::span;
use super::tray;
use crate::browser::lazy;
use leptos::prelude::*;
use leptos::task::spawn_local;
use nim::app::App;
use nim::app::learn::{Fetch, LearnAction, Stop};
use nim::app::play::form::Menu;
use nim::app::words;

pub fn view(page: Page) -> AnyView {
    let wanted = page.memo(|app| app.learn.fetch == Fetch::Wanted);
    effect(Box::new(move || {
        if wanted.get() {
            spawn_local(async move { page.send(LearnAction::Loaded(lazy::lessons().await)) });
        }
    }));
    let is_practising = |app: &App| app.learn.screen().is_some();
    let back = |_| link("back", "#learn".to_owned(), vec![span("", "All lessons".to_owned())]);
    let retry = |page: Page| {
        group("actions", vec![page.button("Load the lessons again", LearnAction::Reload.into())])
    };
    group(
        "stack single",
        vec![
            group(
                "lead",
                vec![heading(page.bind(|app| app.learn.heading())), page.when(is_practising, back)],
            ),
            page.prose("task prose", |app| app.learn.task()),
            alert(page.bind(|app| app.learn.notice())),
            page.when(is_practising, practice),
            page.when(
                |app| app.learn.screen().is_none() && app.learn.fetch == Fetch::Failed,
                retry,
            ),
            page.when(
                |app| app.learn.screen().is_none() && app.learn.fetch != Fetch::Wanted,
                contents,
            ),
        ],
    )
}

fn practice(page: Page) -> AnyView {
    let rules = |page: Page| {
        let menu = |app: &App, _: &str| {
            let setup = &app.screen().table().game().setup;
            Menu::of_rules(setup.rules, &|rules| words::ending(setup, rules))
        };
        group(
            "card",
            vec![page.select(page.text("Rules"), "rules", menu, |_, key| {
                LearnAction::Rules(key).into()
            })],
        )
    };
    many(vec![
        tray::view(page),
        page.prose("card explain prose", |app| app.screen().working()),
        page.when(|app| app.learn.drill().is_some(), rules),
    ])
}

fn contents(page: Page) -> AnyView {
    let chapter = |(title, stops): &(String, Vec<Stop>)| {
        let stops = many(stops.iter().map(stop).collect());
        view! { <div class="card"><h3>{title.clone()}</h3><ul class="stops">{stops}</ul></div> }
            .into_any()
    };
    let chapters = move |chapters: &Vec<_>| many(chapters.iter().map(chapter).collect());
    many(vec![
        page.draw(|app| app.learn.contents(), chapters),
        page.clear_button("Clear finished lessons"),
    ])
}

fn stop(stop: &Stop) -> AnyView {
    let parts = vec![
        span("", stop.title.clone()),
        span("done", if stop.done { " Done" } else { "" }.to_owned()),
    ];
    view! { <li>{link("", stop.address.clone(), parts)}</li> }.into_any()
}

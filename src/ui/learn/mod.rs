//! The Learn view: the list of lessons and drills, or one of them on the tray.

use super::controls::{alert, group, heading, span};
use super::element::{Element, el};
use super::page::{Page, fixed, many};
use super::tray;
use leptos::prelude::AnyView;
use nim::app::App;
use nim::app::learn::{Fetch, LearnAction, Stop};
use nim::app::menu::Menu;
use nim::app::setup::Setting;

pub fn view(page: Page) -> AnyView {
    let is_practising = |app: &App| app.learn.screen().is_some();
    let back = |_| el("a").class("back").attr("href", "#learn").text("All lessons");
    let retry = |page: Page| {
        group(
            "actions",
            vec![page.sends(LearnAction::Reload.into()).text("Load the lessons again")],
        )
    };
    el("div")
        .class("stack single")
        .child(group(
            "lead",
            vec![heading(page.bind(|app| app.learn.heading())), page.when(is_practising, back)],
        ))
        .child(page.prose("task prose", |app| app.learn.task()))
        .child(alert(page.bind(|app| app.learn.notice())))
        .child(page.when(is_practising, practice))
        .child(
            page.when(
                |app| app.learn.screen().is_none() && app.learn.fetch == Fetch::Failed,
                retry,
            ),
        )
        .child(
            page.when(
                |app| app.learn.screen().is_none() && app.learn.fetch != Fetch::Wanted,
                contents,
            ),
        )
        .end()
}

fn practice(page: Page) -> AnyView {
    let rules = |page: Page| {
        let menu = |app: &App, _| Menu::of_rules(app.table().game().setup().rules, "stone");
        group(
            "card",
            vec![page.select(fixed("Rules"), Setting::Rules, menu, |_, key| {
                LearnAction::Rules(key).into()
            })],
        )
    };
    many(vec![tray::view(page), page.when(|app| app.learn.drill().is_some(), rules)])
}

fn contents(page: Page) -> AnyView {
    let chapter = |(title, stops): &(String, Vec<Stop>)| {
        let stops = stops.iter().fold(el("ul").class("stops"), add_stop);
        group("card", vec![el("h3").text(title), stops.end()])
    };
    let chapters = move |chapters: &Vec<_>| many(chapters.iter().map(chapter).collect());
    many(vec![
        page.draw(|app| app.learn.contents(), chapters),
        page.clear_button("Clear finished lessons"),
    ])
}

fn add_stop(list: Element, stop: &Stop) -> Element {
    let link = el("a")
        .attr("href", &stop.address)
        .child(span("", &stop.title))
        .child(span("done", if stop.done { " Done" } else { "" }));
    list.child(el("li").child(link.end()).end())
}

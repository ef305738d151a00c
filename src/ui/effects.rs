//! What the state makes happen outside the components, and what the outside does to the state.

use super::page::{Derive, Page};
use crate::browser::{address, dom, storage::Area, timer::Pause};
use leptos::prelude::*;
use nim::app::Action;
use nim::app::game::Revision;
use nim::app::setup::Choice;
use nim::app::storage::{Storage, resume};
use nim::app::table::Input;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

pub fn connect(page: Page) {
    watch(page, |app| app.route.view.key().to_owned(), dom::show_view);
    watch(
        page,
        |app| app.play.setup().help.key().to_owned(),
        |help| dom::set_attribute("html", "data-help", help),
    );
    watch(page, |app| app.title(), |title| dom::set_text("title", title));
    watch(page, |app| app.env.speech.text().to_owned(), |speech| dom::set_text("#speech", speech));
    watch(page, |app| app.address(), address::replace);
    watch(page, |app| app.play.record(), keep_game);
    // Two pauses, since the game on Play goes on while a lesson is open.
    reply_after_pause(page, |app| app.play.game().awaited_reply());
    reply_after_pause(page, |app| app.learn.screen()?.table().awaited_reply());

    let navigate = move |_| {
        page.send(Action::Navigate { query: address::query(), fragment: address::fragment() });
        address::replace(&page.now().address());
    };
    // A page that comes back from the browser's cache has missed whatever was stored meanwhile.
    let catch_up = move |_| {
        page.send(Action::StorageChanged);
        keep_game(&page.now().play.record());
    };
    let escape = move |event: web_sys::Event| {
        // Autofill sends key events that are not keyboard events.
        if event.dyn_ref::<KeyboardEvent>().is_some_and(|event| event.key() == "Escape") {
            page.send(Input::Clear);
        }
    };
    dom::listen("popstate", Box::new(navigate));
    dom::listen("pageshow", Box::new(catch_up));
    dom::listen("storage", Box::new(move |_| page.send(Action::StorageChanged)));
    dom::listen("keydown", Box::new(escape));
}

fn keep_game(record: &str) {
    // Without storage a reload starts a new game, which is all that is lost.
    Area::Session.set(resume::KEY, record).ok();
}

/// Calls `act` with the text now, and again whenever it differs.
pub fn watch(page: Page, derive: impl Derive<String>, act: fn(&str)) {
    let text = page.memo(derive);
    effect(Box::new(move || act(&text.get())));
}

pub fn effect(mut run: Box<dyn FnMut()>) {
    Effect::new(move |_: Option<()>| run());
}

fn reply_after_pause(page: Page, awaited: impl Derive<Option<Revision>>) {
    let awaited = page.memo(awaited);
    let mut pending = None;
    effect(Box::new(move || {
        let reply = |revision| Pause::then(Box::new(move || page.send(Input::Reply(revision))));
        // Dropping the old pause cancels it.
        drop(std::mem::replace(&mut pending, awaited.get().map(reply)));
    }));
}

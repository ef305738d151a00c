//! What the state makes happen outside the components, and what the outside does to the state.

use super::page::{self, Page, spawn};
use crate::browser::{address, dom, lazy, storage::Area, timer::Pause};
use nim::app::game::Revision;
use nim::app::learn::LearnAction;
use nim::app::setup::Choice;
use nim::app::storage::{Storage, resume};
use nim::app::table::Input;
use nim::app::{Action, App};
use wasm_bindgen::JsCast;
use web_sys::{KeyboardEvent, MouseEvent};

pub fn connect(page: Page) {
    let watch =
        |derive: fn(&App) -> String, act: fn(&str)| keep(page, Box::new(derive), Box::new(act));
    watch(|app| app.route.view.key().to_owned(), dom::show_view);
    watch(
        |app| app.play.setup().help.key().to_owned(),
        |help| dom::set_attribute("html", "data-help", help),
    );
    watch(App::title, |title| dom::set_text("title", title));
    watch(|app| app.env.speech.text().to_owned(), |speech| dom::set_text("#speech", speech));
    watch(App::address, address::replace);
    watch(|app| app.play.record(), keep_game);
    // Two pauses, since the game on Play goes on while a lesson is open.
    reply_after_pause(page, |app| app.play.game().awaited_reply());
    reply_after_pause(page, |app| app.learn.screen()?.table().awaited_reply());
    fetch_lessons(page);
    listen(page);
}

/// Watches for as long as the page lives.
fn keep(page: Page, derive: Box<dyn page::Derive<String>>, act: Box<dyn FnMut(&str)>) {
    std::mem::forget(page::watch(page.bind(derive), act));
}

fn keep_game(record: &str) {
    // An older record must not outlive this one, or a reload could take back a hint or a result.
    if Area::Session.set(resume::KEY, record).is_err() {
        Area::Session.remove(resume::KEY).ok();
    }
}

fn reply_after_pause(page: Page, awaited: fn(&App) -> Option<Revision>) {
    let mut pending = None;
    let restart = move |_: &str| {
        let reply = |revision| Pause::then(Box::new(move || page.send(Input::Reply(revision))));
        // Dropping the old pause cancels it.
        drop(std::mem::replace(&mut pending, awaited(&page.now()).map(reply)));
    };
    let name =
        move |app: &App| awaited(app).map(|revision| revision.to_string()).unwrap_or_default();
    keep(page, Box::new(name), Box::new(restart));
}

fn fetch_lessons(page: Page) {
    let fetch = move |_: &str| {
        if page.now().wants_lessons() {
            spawn(Box::pin(async move { page.send(LearnAction::Loaded(lazy::lessons().await)) }));
        }
    };
    keep(page, Box::new(|app| app.wants_lessons().to_string()), Box::new(fetch));
}

fn listen(page: Page) {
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
    dom::listen("click", Box::new(move |event| open_in_place(page, &event)));
    dom::listen("popstate", Box::new(navigate));
    dom::listen("pageshow", Box::new(catch_up));
    dom::listen("storage", Box::new(move |_| page.send(Action::StorageChanged)));
    dom::listen("keydown", Box::new(escape));
}

/// A link to a game opens without a reload, which would forget this session's tallies.
fn open_in_place(page: Page, event: &web_sys::Event) {
    let click: &MouseEvent = event.unchecked_ref();
    let query = dom::around(event, "a[href^='?']").and_then(|link| link.get_attribute("href"));
    if let Some(query) =
        query.filter(|_| !(click.ctrl_key() || click.meta_key() || click.shift_key()))
    {
        event.prevent_default();
        address::push(&query);
        page.send(Action::OpenGame(query));
    }
}

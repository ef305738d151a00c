//! The address bar. Sandboxed frames refuse changes to it, and the game goes on without them.

use crate::shell::Address;
use leptos::prelude::{set_timeout, window};
use std::{cell::Cell, time::Duration};
use wasm_bindgen::JsValue;
use web_sys::{Event, Url};

/// The state of a history entry that a link to a game has made, until Play has opened that game.
const NEW_GAME: &str = "new game";

pub fn current() -> Address {
    let location = window().location();
    Address {
        page: page_of(&href()),
        query: location.search().unwrap_or_default(),
        fragment: location.hash().unwrap_or_default(),
        is_new_game: is_new_game(),
    }
}

pub fn href() -> String {
    window().location().href().unwrap_or_default()
}

fn is_new_game() -> bool {
    window().history().and_then(|history| history.state()).is_ok_and(|state| state == NEW_GAME)
}

/// `address` up to its query.
pub fn page_of(address: &str) -> String {
    address.split(['?', '#']).next().unwrap_or_default().to_owned()
}

/// The whole address that `relative` leads to from `page`.
pub fn resolve(relative: &str, page: &str) -> String {
    Url::new_with_base(relative, page).map(|url| url.href()).unwrap_or_default()
}

/// Replaces the parts that are given, without adding a history entry. Gives the new address.
pub fn rewrite(game: Option<String>, fragment: Option<String>) -> String {
    /// Safari's limit on rewrites lasts for 30 seconds.
    const TRIES: u32 = 40;
    let now = current();
    let game = game.unwrap_or(format!("{}{}", now.page, now.query));
    let new = resolve(&(game + &fragment.unwrap_or(now.fragment)), &now.page);
    REWRITES.set(REWRITES.get().wrapping_add(1));
    keep_trying(href(), new.clone(), REWRITES.get(), TRIES);
    new
}

thread_local! {
    static REWRITES: Cell<u32> = const { Cell::new(0) };
}

/// Browsers drop rewrites that come in a burst, so the latest is tried until it holds or the
/// player has gone elsewhere.
fn keep_trying(old: String, new: String, serial: u32, tries: u32) {
    let is_written = || href() == new && !is_new_game();
    if serial != REWRITES.get() || tries == 0 || href() != old || is_written() {
        return;
    }
    if let Ok(history) = window().history() {
        history.replace_state_with_url(&JsValue::NULL, "", Some(&new)).ok();
        // For `site/canonical.js`.
        Event::new("nim:address").and_then(|event| window().dispatch_event(&event)).ok();
    }
    if !is_written() {
        set_timeout(move || keep_trying(old, new, serial, tries - 1), Duration::from_secs(1));
    }
}

pub fn add_entry() {
    if let Ok(history) = window().history() {
        history.push_state(&JsValue::NULL, "").ok();
    }
}

/// Goes to a game's address without loading a page, and tells both programs.
pub fn open_game(address: &str) -> Result<(), JsValue> {
    window().history()?.push_state_with_url(&NEW_GAME.into(), "", Some(address))?;
    window().dispatch_event(&Event::new("popstate")?).map(drop)
}

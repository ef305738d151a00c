//! Starting a program in the browser, and telling its views what happens to the page.

use crate::browser::{self, address, clock, dom, focus, languages, loader, root, taps};
use crate::components::Runtime;
use crate::session::Focus;
use crate::shell::{PageEvent, Program, View, markup};
use leptos::{ev, prelude::*};
use std::{cell::Cell, time::Duration};
use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, KeyboardEvent, MouseEvent};

/// Smaller and quicker than the default allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen]
extern "C" {
    /// What `site/boot.js` hands a program.
    pub type Launch;

    /// The program's own element, as the page's file drew it.
    #[wasm_bindgen(method, getter)]
    fn root(this: &Launch) -> HtmlElement;

    #[wasm_bindgen(method, getter)]
    fn messages(this: &Launch) -> String;

    /// The address that the page's file was fetched from.
    #[wasm_bindgen(method, getter, js_name = openedAt)]
    fn opened_at(this: &Launch) -> String;

    /// Whether the other program is yet to start.
    #[wasm_bindgen(method, getter, js_name = isFirst)]
    fn is_first(this: &Launch) -> bool;
}

/// Takes over the markup that `views` drew when the site was built, and then applies the address.
pub fn start(
    program: Program,
    views: fn(String) -> AnyView,
    launch: &Launch,
) -> Result<(), JsError> {
    let catalogue = serde_json::from_str(&launch.messages());
    let catalogue = catalogue.map_err(|_| JsError::new("no messages"))?;
    let services = browser::services(&launch.opened_at(), &catalogue)?;
    // The page's own prose is only in its file, and a view that is left and shown again needs it.
    let article = dom::find_in(&launch.root(), "article").map(|it| it.inner_html());
    let is_first = launch.is_first();
    let draw = move || {
        let runtime = Runtime::provide(program, services, catalogue);
        let drawn = views(article.unwrap_or_default());
        dom::after_redraw(move || open(runtime, is_first));
        drawn
    };
    // Hydration trusts the markup blindly, so any that has been altered is drawn again.
    let root = launch.root();
    if markup::shape(&root.inner_html()) == dom::attribute(&root, "data-shape") {
        leptos::mount::hydrate_from(root, draw).forget();
    } else {
        root.set_inner_html("");
        leptos::mount::mount_to(root, draw).forget();
    }
    Ok(())
}

fn open(runtime: Runtime, is_first: bool) {
    let location = runtime.location();
    let view = location.route.view;
    languages::link_to(&address::href(), &runtime.site.read_value());
    runtime.open(location);
    listen(runtime);
    if is_first {
        taps::guard();
        window_event_listener(ev::click, move |click| {
            languages::handle_click(&click);
            follow_game_link(&click, runtime);
        });
    }
    dom::after_redraw(move || {
        // With no header, the one offer would go unseen.
        if is_first && !view.fills_window() {
            languages::offer(&runtime.site.read_value());
        }
        if hand_over(runtime, view) && !is_first {
            runtime.focus(Focus::Heading);
        } else if root::is_framed() {
            focus::show_named_section();
        }
    });
}

/// Has the other program started, if `view` is one of its own. Returns whether it is this one's.
fn hand_over(runtime: Runtime, view: View) -> bool {
    let is_own = view.program() == runtime.program;
    if is_own {
        root::declare_ready()
    } else {
        loader::start_program(view.program().name())
    }
    // Wherever the address can name a game, Play follows it, whichever view is on show.
    if !view.is_page() {
        loader::start_in_background(Program::Play.name());
    }
    is_own
}

fn listen(runtime: Runtime) {
    window_event_listener(ev::popstate, move |_| {
        if !runtime.site.read_value().draws(&address::current().page) {
            return window().location().reload().unwrap_or_default();
        }
        let location = runtime.location();
        let is_own = hand_over(runtime, location.route.view);
        languages::link_to(&address::href(), &runtime.site.read_value());
        runtime.broadcast(PageEvent::Navigated(location));
        // On Play, Back may only change the game, and the focus then stays.
        if is_own && runtime.program == Program::Study {
            runtime.focus(Focus::Heading);
        }
    });
    window_event_listener(ev::pageshow, move |event| {
        if event.persisted() {
            runtime.broadcast(PageEvent::Restored);
        }
    });
    window_event_listener(ev::storage, move |_| runtime.broadcast(PageEvent::StorageChanged));
    window_event_listener(ev::visibilitychange, move |_| {
        runtime.broadcast(PageEvent::StorageChanged)
    });
    let today = Cell::new(clock::now().date());
    let look_at_clock = move || {
        if today.replace(clock::now().date()) != today.get() {
            runtime.broadcast(PageEvent::StorageChanged);
        }
    };
    set_interval(look_at_clock, Duration::from_secs(10));
    window_event_listener(ev::keydown, move |event| {
        // Autofill sends key events that are not keyboard events.
        if event.has_type::<KeyboardEvent>() && event.key() == "Escape" {
            runtime.broadcast(PageEvent::Escape);
        }
    });
}

/// A link to a game opens without a reload. Such links are often in prose, which no view draws.
fn follow_game_link(click: &MouseEvent, runtime: Runtime) {
    let opens_elsewhere = click.ctrl_key() || click.meta_key() || click.shift_key();
    if let Some(link) = dom::around(click, "a[href^='?']").filter(|_| !opens_elsewhere) {
        let address =
            format!("{}{}", runtime.site.read_value().play(), dom::attribute(&link, "href"));
        if address::open_game(&address).is_ok() {
            click.prevent_default();
        }
    }
}

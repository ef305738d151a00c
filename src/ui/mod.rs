//! Leptos components. Each derives what it shows from the one state in [`Page`].

mod controls;
mod effects;
mod element;
mod learn;
mod page;
mod play;
mod prose;
mod sharing;
mod solve;
mod tray;

use crate::browser::{self, address, dom, storage::Area};
use nim::app::App;
use nim::app::env::Env;
use nim::app::route::View;
use nim::app::storage::{Storage, resume};
use page::Page;

pub fn mount() {
    let Some(root) = dom::find("#app") else { return };
    let env = Env::new(browser::seed(), Box::new(Area::Local));
    let stored = Area::Session.get(resume::KEY).ok().flatten();
    let app = App::open(env, &address::query(), &address::fragment(), stored.as_deref());
    root.set_text_content(None);
    let views = move || {
        let page = Page::new(app);
        effects::connect(page);
        vec![
            page.when(|app| app.route.view == View::Play, play::view),
            page.when(|app| app.route.view == View::Learn, learn::view),
            page.when(|app| app.route.view == View::Solve, solve::view),
        ]
    };
    leptos::mount::mount_to(root, views).forget();
}

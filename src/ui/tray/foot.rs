//! The foot of the tray: typed moves, the legend and the list of keys.

use crate::browser::focus;
use crate::ui::controls::{alert, form, group, many, on};
use crate::ui::page::Page;
use crate::ui::prose::span;
use leptos::prelude::*;
use nim::app::table::Input;
use nim::app::words;

pub fn view(page: Page) -> AnyView {
    many(vec![
        group("foot", vec![typed(page), legend(page)]),
        alert(page.bind(|app| app.screen().table().problem.text().to_owned())),
        page.prose("keys prose", |app| app.screen().table().keys()),
    ])
}

fn typed(page: Page) -> AnyView {
    let submit = move |field: web_sys::HtmlInputElement| {
        page.send(Input::Type(field.value()));
        if page.now().screen().table().problem.text().is_empty() {
            field.set_value("");
        } else {
            field.select();
        }
    };
    let example = page.bind(|app| words::typing_example(app.screen().table().piles()).to_owned());
    let field = view! {
        <label for="typed">"Type a move"</label>
        <input
            id="typed"
            type="text"
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
            enterkeyhint="go"
            placeholder={example}
            {..on("focus", |_| focus::set_typing(true))}
        />
    };
    form("typed", vec![field.into_any()], Box::new(submit))
}

fn legend(page: Page) -> AnyView {
    let draw = |&(stones, coins): &(bool, bool)| {
        let entries = [
            (stones, "key-stone", "Stone"),
            (coins, "key-heads", "Heads"),
            (coins, "key-tails", "Tails"),
            (true, "key-picked", "Picked"),
            (stones, "key-taken", "Taken"),
            (true, "key-last", "Last move"),
            (true, "key-unpaired", "Unpaired"),
        ];
        many(
            entries
                .iter()
                .filter(|entry| entry.0)
                .map(|entry| span(entry.1, entry.2.to_owned()))
                .collect(),
        )
    };
    let holds = |app: &nim::app::App| {
        let piles = app.screen().table().piles();
        (piles.iter().any(|pile| !pile.is_coins()), piles.iter().any(|pile| pile.is_coins()))
    };
    view! { <div class="legend" aria-hidden="true">{page.draw(holds, draw)}</div> }.into_any()
}

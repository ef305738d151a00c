//! The foot of the tray: typed moves, the legend and the list of keys.

use crate::browser::focus;
use crate::ui::controls::{alert, form, group, span, text_box};
use crate::ui::element::el;
use crate::ui::page::{Page, many};
use leptos::prelude::AnyView;
use nim::app::table::Input;
use nim::app::{App, words};
use web_sys::HtmlInputElement;

pub fn view(page: Page) -> Vec<AnyView> {
    vec![
        group("foot", vec![typed(page), legend(page)]),
        alert(page.bind(|app| app.table().problem.text().to_owned())),
        page.prose("keys prose", |app| app.table().keys()),
    ]
}

fn typed(page: Page) -> AnyView {
    let submit = move |field: HtmlInputElement| {
        page.send(Input::Type(field.value()));
        if page.now().table().problem.text().is_empty() {
            field.set_value("");
        } else {
            field.select();
        }
    };
    let field = text_box("input")
        .attr("id", "typed")
        .attr("enterkeyhint", "go")
        .bind_attr(
            "placeholder",
            page.bind(|app| words::typing_example(app.table().piles()).to_owned()),
        )
        .on("focus", |_| focus::set_typing(true));
    form("typed", Box::new(submit))
        .child(el("label").attr("for", "typed").text("Type a move"))
        .child(field.end())
        .end()
}

fn legend(page: Page) -> AnyView {
    let holds = |app: &App| {
        let piles = app.table().piles();
        (piles.iter().any(|pile| !pile.is_coins()), piles.iter().any(|pile| pile.is_coins()))
    };
    let draw = |&(stones, coins): &(bool, bool)| {
        let entries = [
            (stones, "key-stone", "Stone"),
            (stones, "key-unpaired", "Unpaired"),
            (coins, "key-heads", "Heads"),
            (coins, "key-tails", "Tails"),
            (true, "key-picked", "Picked"),
            (stones, "key-taken", "Taken"),
            (true, "key-last", "Last move"),
        ];
        many(entries.iter().filter(|entry| entry.0).map(|entry| span(entry.1, entry.2)).collect())
    };
    el("div").class("legend").attr("aria-hidden", "true").child(page.draw(holds, draw)).end()
}

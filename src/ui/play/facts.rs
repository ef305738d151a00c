//! The facts, and the list of saved wins.

use crate::ui::controls::fold;
use crate::ui::element::{Element, el};
use crate::ui::page::Page;
use leptos::prelude::AnyView;
use nim::app::play::facts::{FACTS, Fact};
use nim::app::prose::Block;

pub fn view(page: Page) -> AnyView {
    let add = |list: Element, &(name, value): &Fact| {
        let value = el("dd").bound_text(page.bind(move |app| value(&app.play)));
        list.child(el("div").child(el("dt").text(name)).child(value).end())
    };
    FACTS.iter().fold(el("dl").class("card"), add).end()
}

pub fn saved_wins(page: Page) -> AnyView {
    let list = page.prose("prose", |app| match app.play.all_saved_wins() {
        none if none.is_empty() => {
            vec![Block::plain("None yet. Beat the computer with no hint and no Undo.")]
        }
        wins => vec![Block::List(wins)],
    });
    fold("All saved wins")
        .class("card")
        .child(list)
        .child(page.clear_button("Clear saved wins"))
        .end()
}

//! The facts, and the list of saved wins.

use crate::ui::controls::{fold, many};
use crate::ui::page::Page;
use leptos::prelude::*;
use nim::app::play::facts::{FACTS, Fact};
use nim::app::prose::Block;

pub fn view(page: Page) -> AnyView {
    let fact = |&(name, value): &Fact| {
        view! { <div><dt>{name}</dt><dd>{page.bind(move |app| value(&app.play))}</dd></div> }
            .into_any()
    };
    view! { <dl class="card">{many(FACTS.iter().map(fact).collect())}</dl> }.into_any()
}

pub fn saved_wins(page: Page) -> AnyView {
    let list = page.prose("prose", |app| match app.play.all_saved_wins() {
        none if none.is_empty() => {
            vec![Block::plain("None yet. Beat the computer with no hint and no Undo.")]
        }
        wins => vec![Block::List(wins)],
    });
    fold(
        "card",
        false,
        page.text("All saved wins"),
        vec![list, page.clear_button("Clear saved wins")],
    )
}

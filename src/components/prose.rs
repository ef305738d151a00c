//! Explanations. Whatever is in them, they only ever make text of text.

use super::tables::verdict_table;
use super::{BinaryTable, Erased, dynamic, t, text};
use crate::session::{Game, explain};
use crate::text::{Block, Message};
use leptos::prelude::*;

#[component]
pub fn Prose(blocks: Memo<Vec<Block>>) -> impl IntoView {
    dynamic(move || blocks.read().iter().map(block).erased())
}

fn block(block: &Block) -> AnyView {
    match block {
        Block::Heading(heading) => view! { <h3>{text(heading)}</h3> }.into_any(),
        Block::Paragraph(message) => view! { <p>{text(message)}</p> }.into_any(),
        Block::Led(lead, rest) => led_paragraph(lead, rest),
        Block::List(items) => list(items),
        Block::Sum(table) => {
            let table = table.clone();
            view! { <BinaryTable table=Memo::new(move |_| table.clone()) /> }.into_any()
        }
        Block::Verdicts(table) => verdict_table(table),
    }
}

pub fn led_paragraph(lead: &Message, rest: &Message) -> AnyView {
    view! {
        <p>
            <strong>{text(lead)}</strong>
            " "
            <span>{text(rest)}</span>
        </p>
    }
    .into_any()
}

fn list(items: &[Message]) -> AnyView {
    let items = items.iter().map(|item| view! { <li>{text(item)}</li> });
    view! { <ul>{items.erased()}</ul> }.into_any()
}

/// How each part of the game's position gets its value, where that is not plain from its size.
pub fn derivations(game: &Game) -> Option<AnyView> {
    let items = explain::derivations(game);
    (!items.is_empty()).then(|| {
        view! {
            <details>
                <summary>{t!(Derivations)}</summary>
                {list(&items)}
            </details>
        }
        .into_any()
    })
}

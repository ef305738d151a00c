//! Explanations. Whatever is in them, they only ever make text of text.

use super::store::text;
use super::tables::{Outcomes, Sum};
use crate::app::prose::Block;
use crate::text::Message;
use leptos::prelude::*;

#[component]
pub fn Prose(blocks: Memo<Vec<Block>>) -> impl IntoView {
    move || blocks.get().into_iter().map(block).collect_view()
}

fn block(block: Block) -> AnyView {
    match block {
        Block::Heading(heading) => view! { <h3>{text(&heading)}</h3> }.into_any(),
        Block::Paragraph(message) => view! { <p>{text(&message)}</p> }.into_any(),
        Block::Led(lead, rest) => view! { <LedParagraph lead rest /> }.into_any(),
        Block::List(items) => view! { <List items /> }.into_any(),
        Block::Sum(table) => view! { <Sum table /> }.into_any(),
        Block::Outcomes(table) => view! { <Outcomes table /> }.into_any(),
    }
}

#[component]
pub fn LedParagraph(lead: Message, rest: Message) -> impl IntoView {
    view! {
        <p>
            <strong>{text(&lead)}</strong>
            " "
            <span>{text(&rest)}</span>
        </p>
    }
}

#[component]
pub fn List(items: Vec<Message>) -> impl IntoView {
    view! { <ul>{items.iter().map(|item| view! { <li>{text(item)}</li> }).collect_view()}</ul> }
}

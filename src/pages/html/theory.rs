//! The theory's HTML, with its figures filled in.

use crate::pages::worked::{self, Figure};
use crate::text::{Catalogue, Message};
use html_escape::{decode_html_entities, encode_text};
use leptos::prelude::*;

/// Fails with a sentence for whoever is writing the page.
pub fn fill(html: &str, catalogue: &Catalogue) -> Result<String, String> {
    let run = |(at, run): (usize, &str)| {
        if at % 2 == 0 {
            return Ok(run.to_owned());
        }
        let (name, query) = run.split_once(' ').unwrap_or_default();
        match worked::figure(name, &decode_html_entities(query)) {
            Some(Figure::Text(text)) => Ok(encode_text(&text.text(catalogue)).into_owned()),
            Some(Figure::Table(rows)) => Ok(table(&rows, catalogue)),
            None => Err(format!("there is no figure {{{run}}}")),
        }
    };
    html.split(['{', '}']).enumerate().map(run).collect()
}

fn table(rows: &[Vec<Message>], catalogue: &Catalogue) -> String {
    let row = |(down, cells): (usize, &Vec<Message>)| {
        let cell = |(across, cell): (usize, &Message)| match (down, across, cell.text(catalogue)) {
            (0, _, text) => view! { <th scope="col">{text}</th> }.into_any(),
            (_, 0, text) => view! { <th scope="row">{text}</th> }.into_any(),
            (_, _, text) => view! { <td>{text}</td> }.into_any(),
        };
        view! { <tr>{cells.iter().enumerate().map(cell).collect_view()}</tr> }
    };
    view! { <table class="figure"><tbody>{rows.iter().enumerate().map(row).collect_view()}</tbody></table> }.to_html()
}

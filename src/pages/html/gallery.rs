//! The gallery's list of games.

use crate::board::{Layout, Row, indexes};
use crate::games;
use crate::notation::Choice;
use crate::pages::{GamePage, Version};
use crate::text::{Catalogue, msg};
use leptos::either::Either;
use leptos::prelude::*;

#[component]
pub fn GameList(
    games: Vec<GamePage>,
    more: Vec<(String, String)>,
    root: String,
    catalogue: Catalogue,
) -> impl IntoView {
    let card = |GamePage { folder, prose, versions, .. }| {
        view! {
            <li>
                <a href=format!("{root}{folder}")>
                    {versions.first().map(|version| sketch(version, &catalogue))}
                    <strong>{prose.name}</strong>
                    " "
                    <span>{prose.tagline}</span>
                </a>
            </li>
        }
    };
    let link = |(name, query)| view! { <li><a href=format!("{root}{query}")>{name}</a></li> };
    view! {
        <h2>{msg!(GalleryHeading).text(&catalogue)}</h2>
        <ul class="tiles">{games.into_iter().map(card).collect_view()}</ul>
        <h2>{msg!(GalleryMore).text(&catalogue)}</h2>
        <ul class="stops card">{more.into_iter().map(link).collect_view()}</ul>
    }
}

/// The start, in miniature.
fn sketch(version: &Version, catalogue: &Catalogue) -> impl IntoView + use<> {
    let rows = games::rows_in(&version.start, version.setup.pieces);
    let line = |classes: &[&'static str]| {
        view! { <span>{classes.iter().map(|&class| view! { <i class=class></i> }).collect_view()}</span> }
    };
    let drawing = match rows[..] {
        [track] if track.kind.look().counts_up => {
            Either::Left(msg!(GalleryRace { target: track.length }).text(catalogue))
        }
        _ => {
            let columns = Layout::fit(&rows, 15).columns.into();
            let rows: Vec<_> = rows.iter().map(classes).collect();
            Either::Right(rows.iter().flat_map(|row| row.chunks(columns)).map(line).collect_view())
        }
    };
    view! { <span class="sketch" aria-hidden="true">{drawing}</span> }
}

fn classes(row: &Row) -> Vec<&'static str> {
    let is_face_down = |index| row.face_up != 0 && !row.is_face_up(index);
    let class = |index| if is_face_down(index) { "hollow" } else { row.pieces.key() };
    indexes(row.present).map(class).collect()
}

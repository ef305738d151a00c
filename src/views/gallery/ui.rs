//! The gallery's markup.

use super::{ClearFriends, Gallery};
use crate::components::{ClearButton, Erased, Notice, Store, dynamic, t, text, use_runtime};
use crate::notation::Choice;
use crate::progress::PendingGame;
use crate::shell::{Route, View};
use crate::text::Message;
use leptos::prelude::*;

/// `article` is the HTML of the list of games.
#[component]
pub fn GalleryView(store: Store<Gallery>, article: String) -> impl IntoView {
    let site = use_runtime().site.get_value();
    let (play, teachers) = (site.play().to_owned(), site.teachers());
    let invitation = store.memo(move |gallery| format!("{play}{}", gallery.invitation));
    let is_empty = store.memo(|gallery| gallery.friends.is_empty());
    view! {
        <div class="gallery">
            <ul class="tiles challenges">
                <Challenge view=View::Daily summary=store.memo(|gallery| gallery.puzzles.clone()) />
                <Challenge view=View::Ladder summary=store.memo(|gallery| gallery.ladder.clone()) />
            </ul>
            <a class="invite" href=invitation>
                <span>{t!(InviteRemark)}</span>
                " "
                <strong>{t!(Invite)}</strong>
            </a>
            <Notice message=store.memo(|gallery| gallery.friends.notice()) />
            <PendingGames games=store.memo(|gallery| gallery.friends.get().pending()) />
            <article inner_html=article></article>
            <ul class="stops card">
                <li><a href=teachers>{t!(ViewTeachers)}</a></li>
                <li><a href=on_play(&Route::to(View::Worksheet).fragment())>{t!(ViewWorksheet)}</a></li>
            </ul>
            <ClearButton label=t!(ClearFriends) is_empty send=store.send action=ClearFriends />
        </div>
    }
}

/// Play's address, with `rest` after it.
fn on_play(rest: &str) -> String {
    format!("{}{rest}", use_runtime().site.read_value().play())
}

#[component]
fn Challenge(view: View, summary: Memo<Message>) -> impl IntoView {
    view! {
        <li>
            <a href=on_play(&Route::to(view).fragment())>
                <span class=format!("sketch {}", view.key()) aria-hidden="true"></span>
                <strong>{text(&view.label())}</strong>
                " "
                <span class="stored">{move || text(&summary.read())}</span>
            </a>
        </li>
    }
}

#[component]
fn PendingGames(games: Memo<Vec<PendingGame>>) -> impl IntoView {
    let line = |PendingGame { query, name, state }| {
        view! {
            <li>
                <a href=on_play(&query)>
                    <span>{text(&name)}</span>
                    " "
                    <strong>{text(&state)}</strong>
                </a>
            </li>
        }
    };
    dynamic(move || {
        (!games.read().is_empty()).then(|| {
            view! {
                <h2>{t!(PendingHeading)}</h2>
                <ul class="stops card">{games.get().into_iter().map(line).erased()}</ul>
            }
        })
    })
}

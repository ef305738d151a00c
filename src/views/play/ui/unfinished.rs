//! The list of other unfinished games.

use crate::components::{ClearButton, GameList, Store, dynamic, part, t, text};
use crate::views::play::game_list::OtherGames;
use crate::views::play::{Play, PlayAction};
use leptos::prelude::*;

#[component]
pub fn UnfinishedGames(store: Store<Play>) -> impl IntoView {
    let (send, others) = (store.send, store.memo(OtherGames::of));
    let (games, title) = (part(others, OtherGames::lines), part(others, OtherGames::title));
    let (is_empty, is_asking) = (part(games, Vec::is_empty), part(others, |it| it.is_asking));
    let is_by_link = part(others, OtherGames::is_by_link);
    let drop_all = move || {
        view! { <ClearButton label=t!(DropAll) is_empty send action=PlayAction::DropOtherGames /> }
    };
    let card = move || {
        view! {
            <details class="card unfinished" open=move || is_asking.get()>
                <summary>{move || text(&title.read())}</summary>
                <GameList games send />
                {dynamic(move || (!is_by_link.get()).then(drop_all))}
            </details>
        }
    };
    dynamic(move || (!is_empty.get()).then(card))
}

//! A list of games that can be taken up again or dropped.

use super::{Erased, remade, t, text};
use crate::browser::clock;
use crate::shell::{ListedGame, Opener};
use leptos::prelude::*;

#[component]
pub fn GameList<A>(games: Memo<Vec<ListedGame<A>>>, send: Callback<A>) -> impl IntoView
where
    A: Clone + Send + Sync + 'static,
{
    let line = move |ListedGame { name, state, time, open, drop }: ListedGame<A>| {
        let (name, time) = (text(&name), time.map(clock::in_words).unwrap_or_default());
        let label = t!(DropNamed { name: &name, time: &time });
        let words =
            [name, text(&state), time].map(|words| view! { <span>{words + " "}</span> }).erased();
        let opener = match open {
            Opener::Address(address) => view! { <a href=address>{words}</a> }.into_any(),
            Opener::Action(open) => {
                view! { <button type="button" on:click=move |_| send.run(open.clone())>{words}</button> }.into_any()
            }
        };
        view! {
            <li>
                {opener}
                <button type="button" class="drop" aria-label=label on:click=move |_| send.run(drop.clone())>
                    {t!(Drop)}
                </button>
            </li>
        }
    };
    // New elements, so that a second tap cannot drop the game that has moved up under it.
    view! { <ul class="games">{remade(move || games.get().into_iter().map(line).erased())}</ul> }
}

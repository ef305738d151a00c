//! What a game's page says of its game.

use crate::games::{self, one_pile};
use crate::pages::{GamePage, Trick, Version};
use crate::setup::link;
use crate::shell::View;
use crate::text::{Catalogue, Message, msg};
use leptos::prelude::*;

#[component]
pub fn About(page: GamePage, root: String, catalogue: Catalogue) -> impl IntoView {
    let GamePage { prose, versions, lesson, .. } = page;
    let trick =
        |(trick, version)| view! { <FoldedTrick trick version catalogue=catalogue.clone() /> };
    view! {
        <p>{prose.rules}</p>
        {prose.versions.into_iter().zip(versions).map(trick).collect_view()}
        {prose.history.map(|history| view! { <p class="aside">{history}</p> })}
        <p class="onward answers">
            <a href=format!("#learn/{lesson}")>{msg!(WayIntoLearn).text(&catalogue)}</a>
            <a href=root + &View::Games.folder()>{msg!(AllGames).text(&catalogue)}</a>
        </p>
    }
}

#[component]
fn FoldedTrick(trick: Trick, version: Version, catalogue: Catalogue) -> impl IntoView {
    let text = |message: &Message| message.text(&catalogue);
    let listed = match one_pile::of(&version.start) {
        Some(_) => msg!(TrapsNumbers { way: games::way(&version.start) }),
        None => msg!(TrapsPositions),
    };
    view! {
        <details class="trick answers" data-prints-open="">
            <summary>{trick.name}</summary>
            <p class="told">{trick.trick}</p>
            <h3>{text(&listed)}</h3>
            <ul class="traps">
                {version.traps.iter().map(|trap| view! { <li>{text(trap)}</li> }).collect_view()}
            </ul>
            <div class="actions">
                <a href=link::write(&version.setup)>{text(&msg!(TryTheTrick))}</a>
                <button type="button" data-to-board="">{text(&msg!(BackToBoard))}</button>
            </div>
            <h3>{text(&msg!(FromALostStart))}</h3>
            <p>{trick.lost}</p>
            <h3>{text(&msg!(WhyItWorks))}</h3>
            <p>{trick.why}</p>
        </details>
    }
}

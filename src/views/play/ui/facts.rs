//! The facts, and the list of saved wins.

use super::share::note_on;
use crate::components::{
    ActionButton, ClearButton, Prose, ShareNoteLine, Store, by_place, dynamic, t, text, use_runtime,
};
use crate::shell::{Shared, View};
use crate::text::{Block, msg};
use crate::views::play::facts::{self, Fact};
use crate::views::play::share::ShareAction;
use crate::views::play::{Play, PlayAction};
use leptos::prelude::*;

#[component]
pub fn Facts(store: Store<Play>) -> impl IntoView {
    let row = |fact: Memo<Option<Fact>>| {
        let fact = move || fact.get().unwrap_or_default();
        view! {
            <div>
                <dt>{move || text(&fact().name)}</dt>
                <dd class:stored=move || fact().is_stored>{move || text(&fact().value)}</dd>
            </div>
        }
    };
    // At the end of a game, the score and this button stand under the verdict.
    let (send, is_ending) = (store.send, store.memo(Play::is_ending));
    let copy = move || {
        view! { <ActionButton send action=ShareAction::Share(Shared::Result) label=t!(CopyResult) /> }
    };
    view! {
        <div class="card facts links">
            <dl>{by_place(store.memo(facts::list), row)}</dl>
            {dynamic(move || (!is_ending.get()).then(copy))}
            <ShareNoteLine note=note_on(store, |play, of| of == Shared::Result && !play.is_ending()) />
        </div>
    }
}

#[component]
pub fn SavedWins(store: Store<Play>) -> impl IntoView {
    let blocks = store.memo(|play| match play.scores.all_saved() {
        none if none.is_empty() => vec![Block::Paragraph(msg!(NoSavedWins))],
        wins => vec![Block::List(wins)],
    });
    let is_empty = store.memo(|play| play.scores.saved.is_empty());
    view! {
        <details class="card saved-wins">
            <summary>{t!(AllSavedWins)}</summary>
            <div class="prose stored">
                <Prose blocks />
            </div>
            <ClearButton label=t!(ClearWins) is_empty send=store.send action=PlayAction::ClearWins />
            <a class="to-backup answers" href=use_runtime().site.read_value().address_of(View::Games) + "#backup">{t!(BackupLink)}</a>
        </details>
    }
}

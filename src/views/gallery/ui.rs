//! The gallery's markup.

use super::{Gallery, GalleryAction};
use crate::browser::files;
use crate::components::{
    ActionButton, ClearButton, GameList, Notice, Store, dynamic, part, remark, t, text, use_runtime,
};
use crate::shell::{Route, View};
use crate::text::Message;
use leptos::html::Input;
use leptos::prelude::*;
use leptos::task::spawn_local;

/// `article` is the HTML of the list of games.
#[component]
pub fn GalleryView(store: Store<Gallery>, article: String) -> impl IntoView {
    let site = use_runtime().site.get_value();
    let (play, teachers) = (site.play().to_owned(), site.address_of(View::Teachers));
    let invitation = store.memo(move |gallery| format!("{play}{}", gallery.invitation));
    let is_empty = store.memo(|gallery| gallery.records.friends.is_empty());
    view! {
        <div class="gallery">
            <DailyTile summary=store.memo(Gallery::puzzles) />
            <a class="invite" href=invitation>
                <span>{t!(InviteRemark)}</span>
                " "
                <strong>{t!(Invite)}</strong>
            </a>
            <Notice message=store.memo(Gallery::notice) />
            <PendingGames store />
            <article inner_html=article></article>
            <ul class="stops card">
                <li><a href=teachers>{t!(ViewTeachers)}</a></li>
                <li><a href=on_play(&Route::to(View::Worksheet).fragment())>{t!(ViewWorksheet)}</a></li>
            </ul>
            <ClearButton label=t!(ClearFriends) is_empty send=store.send action=GalleryAction::ClearFriends />
            <BackupCard store />
        </div>
    }
}

/// Play's address, with `rest` after it.
fn on_play(rest: &str) -> String {
    format!("{}{rest}", use_runtime().site.read_value().play())
}

#[component]
fn DailyTile(summary: Memo<Message>) -> impl IntoView {
    view! {
        <a class="invite daily" href=on_play(&Route::to(View::Daily).fragment())>
            <strong>{t!(Daily)}</strong>
            " "
            <span class="stored">{move || text(&summary.read())}</span>
        </a>
    }
}

#[component]
fn PendingGames(store: Store<Gallery>) -> impl IntoView {
    let site = use_runtime().site;
    let games = store.memo(move |gallery| gallery.games_by_link(&site.read_value()));
    let has_games = part(games, |games| !games.is_empty());
    let list = move || {
        view! {
            <h2>{t!(PendingHeading)}</h2>
            <div class="card">
                <GameList games send=store.send />
            </div>
        }
    };
    dynamic(move || has_games.get().then(list))
}

#[component]
fn BackupCard(store: Store<Gallery>) -> impl IntoView {
    let (send, chooser) = (store.send, NodeRef::<Input>::new());
    let note = store.memo(|gallery| gallery.backup_note.clone());
    let restore = move |_| {
        let Some(chooser) = chooser.get() else { return };
        if let Some(file) = chooser.files().and_then(|files| files.get(0)) {
            spawn_local(
                async move { send.run(GalleryAction::Restore(files::read_backup(file).await)) },
            );
        }
        // So that the same file can be chosen again.
        chooser.set_value("");
    };
    view! {
        <section id="backup" class="card form" aria-labelledby="backup-heading">
            <h2 id="backup-heading">{t!(BackupHeading)}</h2>
            <p>{t!(BackupHelp)}</p>
            <div class="actions">
                <ActionButton send action=GalleryAction::BackUp label=t!(BackUp) />
                <button type="button" on:click=move |_| _ = chooser.get().inspect(|it| it.click())>
                    {t!(Restore)}
                </button>
            </div>
            <input type="file" accept=".json,application/json" hidden node_ref=chooser on:change=restore />
            {dynamic(move || remark("told", note.get()))}
        </section>
    }
}

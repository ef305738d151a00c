//! The dialog of ways to share, and the QR code that can take its place.

use super::controls::{Checkbox, WithHelp};
use crate::components::{
    ActionButton, Erased, ShareNoteLine, Store, dynamic, modal, qr_picture, remade, t, use_runtime,
};
use crate::shell::{ShareNote, Shared};
use crate::views::play::share::ShareAction;
use crate::views::play::{Play, PlayAction};
use leptos::prelude::*;
use web_sys::{Event, FocusEvent, HtmlInputElement};

/// What came of sharing, where `is_here` says that it belongs.
pub fn note_on(store: Store<Play>, is_here: fn(&Play, Shared) -> bool) -> Memo<Option<ShareNote>> {
    store.memo(move |play| play.sharing.note.clone().filter(|note| is_here(play, note.of)))
}

/// The note on whatever the game panel has shared.
pub fn panel_note(store: Store<Play>) -> Memo<Option<ShareNote>> {
    note_on(store, |play, of| match of {
        Shared::Link | Shared::SentLink => false,
        Shared::Result => play.is_ending(),
        _ => true,
    })
}

#[component]
pub fn ShareDialog(store: Store<Play>) -> impl IntoView {
    let (send, code) = (store.send, store.memo(|play| play.sharing.qr_code.clone()));
    let has_code = store.memo(|play| play.sharing.qr_code.is_some());
    let has_choices = store.memo(|play| play.sharing.is_open && play.sharing.qr_code.is_none());
    let dialog = modal(move || has_choices.get() | has_code.get());
    let picture =
        move |code| qr_picture(code, send, ShareAction::ShowQrCode.into(), PlayAction::Reload);
    view! {
        <dialog
            node_ref=dialog
            class:code=move || has_code.get()
            aria-label=move || if has_code.get() { t!(QrCodeDialog) } else { t!(ShareDialog) }
            on:close=move |_: Event| send.run(ShareAction::Close.into())
        >
            {remade(move || has_choices.get().then(|| view! { <Choices store /> }))}
            {dynamic(move || code.get().map(picture))}
            <form method="dialog" class="actions">
                <button>{t!(Close)}</button>
            </form>
        </dialog>
    }
}

#[component]
fn Choices(store: Store<Play>) -> impl IntoView {
    let (send, site) = (store.send, use_runtime().site);
    let link = store.memo(move |play| play.sharing.link(&play.current, &site.read_value()));
    // A friend elsewhere needs every move, and is shown no answers anyway.
    let has_switches = store.memo(|play| play.current.link_game.is_none()).get_untracked();
    let select_all = |event: FocusEvent| event_target::<HtmlInputElement>(&event).select();
    view! {
        <div class="choices form">
            <h2>{t!(ShareDialog)}</h2>
            <div class="field">
                <input
                    readonly
                    aria-label=t!(ShareLink)
                    prop:value=move || link.get()
                    on:focus=select_all
                    on:copy=move |_| send.run(ShareAction::CopiedByHand.into())
                />
            </div>
            {has_switches.then(|| view! { <Switches store /> }).erased()}
            <div class="actions">
                <button type="button" class="send" on:click=move |_| send.run(ShareAction::Share(Shared::SentLink).into())>
                    {t!(SendLink)}
                </button>
                <ActionButton send action=ShareAction::Share(Shared::Link) label=t!(CopyLink) />
                <ActionButton send action=ShareAction::ShowQrCode label=t!(QrCode) />
                <ActionButton send action=PlayAction::Presenting(true) label=t!(ViewPresent) />
            </div>
            // Behind a modal dialog, the page's own live region is not heard.
            <div role="status">
                <ShareNoteLine note=note_on(store, |_, of| matches!(of, Shared::Link | Shared::SentLink)) />
            </div>
        </div>
    }
}

#[component]
fn Switches(store: Store<Play>) -> impl IntoView {
    view! {
        <Checkbox
            store
            label=t!(IncludeMoves)
            is_checked=|play| play.sharing.includes_moves
            action=|on| ShareAction::IncludeMoves(on).into()
        />
        <WithHelp store>
            <Checkbox
                store
                label=t!(HideAnswers)
                is_checked=|play| play.sharing.hides_answers
                action=|on| ShareAction::HideAnswers(on).into()
            />
        </WithHelp>
    }
}

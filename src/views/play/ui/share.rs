//! The dialog of ways to share, and the QR code that can take its place.

use super::controls::{Checkbox, WithHelp};
use crate::browser::dom;
use crate::components::{
    ActionButton, Erased, ShareNoteLine, Store, dynamic, remade, t, text, text_to_copy, use_runtime,
};
use crate::shell::{LoadFault, ShareNote, Shared};
use crate::text::msg;
use crate::views::play::share::{QrCode, ShareAction};
use crate::views::play::{Play, PlayAction};
use leptos::html::Dialog;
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
    let dialog = NodeRef::<Dialog>::new();
    Effect::new(move || match (dialog.get(), has_choices.get() | has_code.get()) {
        // The dialog gives the focus to its first control, which must have been drawn by then.
        (Some(dialog), true) => dom::after_redraw(move || _ = dialog.show_modal()),
        // At once, since nothing behind it can take the focus.
        (Some(dialog), false) => dialog.close(),
        (None, _) => {}
    });
    view! {
        <dialog
            node_ref=dialog
            class:code=move || has_code.get()
            aria-label=move || if has_code.get() { t!(QrCodeDialog) } else { t!(ShareDialog) }
            on:close=move |_: Event| send.run(ShareAction::Close.into())
        >
            {remade(move || has_choices.get().then(|| view! { <Choices store /> }))}
            {dynamic(move || code.get().map(|code| qr_picture(code, send)))}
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

fn qr_picture(code: QrCode, send: Callback<PlayAction>) -> impl IntoView {
    let picture = match code.image {
        None => view! { <p>{t!(QrCodeDrawing)}</p> }.into_any(),
        Some(Ok(image)) => view! { <img src=image alt=t!(QrCodePicture) /> }.into_any(),
        Some(Err(fault @ LoadFault::TooLong)) => view! {
            <p>{text(&fault.message(msg!(QrCodeFailed)))}</p>
            {text_to_copy(code.link.clone())}
        }
        .into_any(),
        Some(Err(fault)) => {
            let (label, action) = match fault {
                LoadFault::Outdated => (t!(Reload), PlayAction::Reload),
                _ => (t!(Retry), ShareAction::ShowQrCode.into()),
            };
            view! {
                <p>{text(&fault.message(msg!(QrCodeFailed)))}</p>
                <div class="actions">
                    <ActionButton<PlayAction> send action label />
                </div>
            }
            .into_any()
        }
    };
    view! {
        <div class="picture" role="status">
            {picture}
        </div>
        <p class="link" translate="no">
            {code.link.trim_start_matches("https://").to_owned()}
        </p>
    }
}

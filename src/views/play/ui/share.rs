//! The panel of ways to share, and the dialog of the QR code.

use super::controls::{Checkbox, WithHelp};
use crate::components::{ActionButton, ShareNoteLine, Store, dynamic, t, text, text_to_copy};
use crate::shell::{LoadFault, ShareNote, Shared};
use crate::text::msg;
use crate::views::play::share::{QrCode, ShareAction};
use crate::views::play::{Play, PlayAction};
use leptos::html::Dialog;
use leptos::prelude::*;
use web_sys::Event;

/// What came of sharing any of these things.
pub fn note_on(store: Store<Play>, things: &'static [Shared]) -> Memo<Option<ShareNote>> {
    store.memo(move |play| play.sharing.note.clone().filter(|note| things.contains(&note.of)))
}

#[component]
pub fn SharePanel(store: Store<Play>) -> impl IntoView {
    let send = store.send;
    view! {
        <div class="card form">
            <h2>{t!(SharePanel)}</h2>
            <div class="actions">
                <ActionButton send action=ShareAction::Share(Shared::Link) label=t!(CopyLink) />
                <ActionButton send action=ShareAction::Share(Shared::Result) label=t!(CopyResult) />
                <ActionButton send action=ShareAction::ShowQrCode label=t!(QrCode) />
                <ActionButton send action=PlayAction::Presenting(true) label=t!(ViewPresent) />
            </div>
            <ShareNoteLine note=note_on(store, &[Shared::Link, Shared::Result]) />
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
        </div>
    }
}

#[component]
pub fn QrDialog(store: Store<Play>) -> impl IntoView {
    let (send, code) = (store.send, store.memo(|play| play.sharing.qr_code.clone()));
    let dialog = NodeRef::<Dialog>::new();
    Effect::new(move || match (dialog.get(), code.read().is_some()) {
        (Some(dialog), true) if !dialog.open() => dialog.show_modal().unwrap_or_default(),
        (Some(dialog), false) => dialog.close(),
        _ => {}
    });
    view! {
        <dialog
            node_ref=dialog
            aria-label=t!(QrCodeDialog)
            on:close=move |_: Event| send.run(ShareAction::CloseQrCode.into())
        >
            {dynamic(move || code.get().map(|code| qr_picture(code, send)))}
            <form method="dialog" class="actions">
                <button>{t!(Close)}</button>
            </form>
        </dialog>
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

//! What comes of sharing: a note, text to copy by hand, or a QR code.

use super::controls::Remark;
use super::store::use_store;
use super::t;
use crate::app::sharing::ShareAction;
use leptos::html::Dialog;
use leptos::prelude::*;

#[component]
pub fn CopyOutcome() -> impl IntoView {
    let store = use_store();
    let uncopied = store.live(|app| app.sharing.uncopied.clone());
    let by_hand = move |text: String| {
        view! {
            <textarea readonly rows="5" aria-label=t!(TextToCopy) node_ref=store.targets.uncopied>
                {text}
            </textarea>
        }
    };
    view! {
        <Remark class="aside" message=store.live(|app| app.sharing.note.clone()) />
        {move || uncopied.get().map(by_hand)}
    }
}

#[component]
pub fn QrDialog() -> impl IntoView {
    let store = use_store();
    let code = store.select(|app| app.sharing.qr_code.clone());
    let dialog = NodeRef::<Dialog>::new();
    Effect::new(move || match dialog.get() {
        Some(dialog) if code.read().is_some() => dialog.show_modal().unwrap_or_default(),
        Some(dialog) => dialog.close(),
        None => {}
    });
    view! {
        <dialog
            node_ref=dialog
            aria-label=t!(QrCodeDialog)
            on:close=move |_: web_sys::Event| store.send(ShareAction::CloseQrCode)
        >
            {move || {
                code.get()
                    .map(|code| {
                        view! {
                            <img src=code.image alt=t!(QrCodePicture) />
                            <p translate="no">{code.link}</p>
                        }
                    })
            }}
            <form method="dialog" class="actions">
                <button>{t!(Close)}</button>
            </form>
        </dialog>
    }
}

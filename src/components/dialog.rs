//! A modal dialog, and the QR code that one can hold.

use super::{remedy, t, text, text_to_copy};
use crate::browser::dom;
use crate::shell::{LoadFault, QrCode};
use crate::text::msg;
use leptos::html::Dialog;
use leptos::prelude::*;

/// For a dialog that is open, and modal, whenever `is_open`.
pub fn modal(is_open: impl Fn() -> bool + 'static) -> NodeRef<Dialog> {
    let dialog = NodeRef::<Dialog>::new();
    Effect::new(move || match (dialog.get(), is_open()) {
        // The dialog gives the focus to its first control, which must have been drawn by then.
        (Some(dialog), true) => dom::after_redraw(move || _ = dialog.show_modal()),
        // At once, since nothing behind it can take the focus.
        (Some(dialog), false) => dialog.close(),
        (None, _) => {}
    });
    dialog
}

pub fn qr_picture<A>(code: QrCode, send: Callback<A>, retry: A, reload: A) -> impl IntoView
where
    A: Clone + Send + Sync + 'static,
{
    let picture = match code.image {
        None => view! { <p>{t!(QrCodeDrawing)}</p> }.into_any(),
        Some(Ok(image)) => view! { <img src=image alt=t!(QrCodePicture) /> }.into_any(),
        Some(Err(fault)) => view! {
            <p>{text(&fault.message(msg!(QrCodeFailed)))}</p>
            {match fault {
                LoadFault::TooLong => text_to_copy(code.link.clone()),
                _ => remedy(fault, send, retry, reload),
            }}
        }
        .into_any(),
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

//! Copying a link or a result, and showing a link as a QR code.

use super::controls::{line, many};
use super::page::{Page, after_redraw};
use crate::browser::{address, clipboard, dom, lazy};
use leptos::prelude::*;
use leptos::task::spawn_local;
use nim::app::{Action, App};
use wasm_bindgen::JsCast;

/// Text to share, given the page's own address.
pub type Shared = fn(&App, &str) -> String;

pub fn copy_button(page: Page, label: &'static str, what: &'static str, shared: Shared) -> AnyView {
    let press = move |_| {
        let text = shared(&page.now(), &address::page());
        spawn_local(async move {
            let accepted = clipboard::copy(&text).await;
            page.send(Action::Copied { what, text, accepted });
            after_redraw(select_uncopied);
        });
    };
    page.button_that(label, Box::new(press))
}

fn select_uncopied() {
    if let Some(field) = dom::find(".uncopied") {
        field.focus().ok();
        field.unchecked_into::<web_sys::HtmlTextAreaElement>().select();
    }
}

pub fn qr_button(page: Page, shared: Shared) -> AnyView {
    let press = move |_| {
        let link = shared(&page.now(), &address::page());
        spawn_local(async move {
            match lazy::qr_code(&link).await {
                Some(image) => dom::show_qr_code(&image, &link),
                None => page.send(Action::QrCodeFailed),
            }
        });
    };
    page.button_that("QR code", Box::new(press))
}

/// What came of copying, with the text itself where the clipboard refused it.
pub fn outcome(page: Page) -> AnyView {
    let by_hand = |page: Page| {
        let text = page.value(|app| app.uncopied.clone());
        view! { <textarea class="uncopied" readonly rows="5" aria-label="Text to copy" prop:value=text></textarea> }
            .into_any()
    };
    many(vec![
        line("aside", page.bind(|app| app.copy_note.clone())),
        page.when(|app| !app.uncopied.is_empty(), by_hand),
    ])
}

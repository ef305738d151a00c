//! Copying a link or a result, and showing a link as a QR code.

use super::controls::{button, line};
use super::element::{Slot, el};
use super::page::{Page, after_redraw, many, spawn};
use crate::browser::{address, clipboard, dom, lazy};
use leptos::prelude::AnyView;
use nim::app::{Action, App};
use wasm_bindgen::JsCast;

/// Text to share, given the page's own address.
pub type Shared = fn(&App, &str) -> String;

pub fn copy_button(page: Page, label: &str, what: &'static str, shared: Shared) -> AnyView {
    let press = move |_| {
        let text = shared(&page.now(), &address::page());
        spawn(Box::pin(async move {
            let accepted = clipboard::copy(&text).await;
            page.send(Action::Copied { what, text, accepted });
            after_redraw(select_uncopied);
        }));
    };
    button(Box::new(press)).text(label)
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
        spawn(Box::pin(async move {
            match lazy::qr_code(&link).await {
                Some(image) => dom::show_qr_code(&image, &link),
                None => page.send(Action::QrCodeFailed),
            }
        }));
    };
    button(Box::new(press)).text("QR code")
}

/// What came of copying, with the text itself where the clipboard refused it.
pub fn outcome(page: Page) -> AnyView {
    let by_hand = |page: Page| {
        el("textarea")
            .class("uncopied")
            .attr("readonly", "")
            .attr("rows", "5")
            .attr("aria-label", "Text to copy")
            .bind(Slot::Value, page.bind(|app| app.uncopied.clone()))
            .end()
    };
    many(vec![
        line("aside", page.bind(|app| app.copy_note.clone())),
        page.when(|app| !app.uncopied.is_empty(), by_hand),
    ])
}

//! Carries out the commands that need no component.

use super::storage::Area;
use super::{address, clipboard, loader};
use crate::app::learn::LearnAction;
use crate::app::sharing::{QrCode, ShareAction};
use crate::app::storage::{Storage, resume};
use crate::app::{Action, Command};
use crate::text::Catalogue;
use leptos::prelude::{set_timeout, window};
use leptos::task::spawn_local;
use std::time::Duration;

/// What comes of a command goes to `send`.
pub fn carry_out(command: Command, catalogue: &Catalogue, send: impl Fn(Action) + 'static) {
    match command {
        Command::Save(record) => save(&record),
        Command::Rewrite(address) => address::rewrite(&address),
        Command::Visit => address::add_entry(),
        Command::Wait(pause, action) => {
            set_timeout(
                move || send(*action),
                if reduces_motion() { Duration::ZERO } else { pause },
            );
        }
        Command::FetchLessons => {
            spawn_local(async move { send(LearnAction::Loaded(loader::lessons().await).into()) });
        }
        Command::Copy(what, message) => {
            let text = message.text(catalogue);
            spawn_local(async move {
                let copied = clipboard::copy(&text).await;
                send(
                    if copied { ShareAction::Copied(what) } else { ShareAction::Refused(text) }
                        .into(),
                );
            });
        }
        Command::DrawQrCode(link) => spawn_local(async move {
            let code = loader::qr_code(&link).await.map(|image| QrCode { link, image });
            send(ShareAction::QrCodeDrawn(code).into());
        }),
        // The page does these, with elements of its own.
        Command::Say(_) | Command::Focus(_) => {}
    }
}

fn save(record: &str) {
    // An older record must not outlive this one, or a reload could take back a hint or a result.
    if Area::Session.set(resume::KEY, record).is_err() {
        Area::Session.remove(resume::KEY).ok();
    }
}

fn reduces_motion() -> bool {
    let query = window().match_media("(prefers-reduced-motion: reduce)");
    matches!(query, Ok(Some(query)) if query.matches())
}

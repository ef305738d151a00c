//! Carries out a view's commands.

use super::{address, files, languages, loader, root, share};
use crate::shell::{Command, Site};
use crate::text::Catalogue;
use leptos::prelude::{set_timeout, window};
use leptos::task::spawn_local;
use std::time::Duration;

/// What comes of a command goes to `send`.
pub fn carry_out<A: 'static>(
    command: Command<A>,
    site: &Site,
    catalogue: &Catalogue,
    send: impl FnOnce(A) + 'static,
) {
    match command {
        Command::Reload => window().location().reload().unwrap_or_default(),
        Command::Print => window().print().unwrap_or_default(),
        Command::FullScreen(on) => root::fill_screen(on),
        Command::Rewrite { game, fragment } => {
            languages::link_to(&address::rewrite(game, fragment), site);
        }
        Command::AddHistoryEntry => address::add_entry(),
        Command::Wait(pause, action) => {
            set_timeout(
                move || send(action),
                if reduces_motion() { Duration::ZERO } else { pause },
            );
        }
        Command::Later(pause, action) => set_timeout(move || send(action), pause),
        Command::Download { name, text } => files::download(&name, &text).unwrap_or_default(),
        Command::Fetch(name, then) => {
            spawn_local(async move { send(then(loader::file(name).await)) })
        }
        Command::Solve(serial, request, then) => {
            spawn_local(async move { send(then(serial, loader::solve(&request).await)) });
        }
        Command::DrawQrCode(link, then) => spawn_local(async move {
            let image = loader::qr_code(&link).await;
            send(then(link, image));
        }),
        Command::Share(what, message, then) => {
            let text = message.text(catalogue);
            spawn_local(async move {
                if let Some(result) = share::share(what, text).await {
                    send(then(what, result));
                }
            });
        }
    }
}

fn reduces_motion() -> bool {
    let query = window().match_media("(prefers-reduced-motion: reduce)");
    matches!(query, Ok(Some(query)) if query.matches())
}

//! The Play view.

mod facts;
mod review;
mod setup;

use super::controls::{ActionButton, Checkbox, Notice, aria};
use super::explain::Explain;
use super::sharing::CopyOutcome;
use super::store::use_store;
use super::t;
use super::tray::Tray;
use crate::app::App;
use crate::app::play::PlayAction;
use crate::app::session::Input;
use crate::app::sharing::{ShareAction, Shared};
use crate::text::Message;
use facts::{Facts, SavedWins};
use leptos::prelude::*;
use review::MoveList;
use setup::SetupForm;

#[component]
pub fn PlayView() -> impl IntoView {
    let store = use_store();
    let has_help = store.select(App::has_help);
    view! {
        <div class="columns" on:keydown=move |event| review::step_by_key(store, &event)>
            <div class="stack">
                <Notice message=store
                    .select(|app| Some(Message::sentences(app.play.notices.clone()))) />
                <Tray />
                <MoveList />
                <div class="actions">
                    <ActionButton action=PlayAction::NewGame label=t!(NewGame) />
                    <InputButton input=Input::Undo label=t!(Undo) />
                    <InputButton input=Input::Redo label=t!(Redo) />
                    <Show when=move || has_help.get()>
                        <InputButton input=Input::Hint label=t!(Hint) />
                        <InputButton input=Input::ShowMove label=t!(ShowMove) />
                    </Show>
                </div>
                <Notice message=store.select(|app| app.play.wins.notice()) />
                <Show when=move || has_help.get()>
                    <Explain />
                </Show>
            </div>
            <div class="stack">
                <Facts />
                <SetupForm />
                <SharePanel has_help />
                <SavedWins />
            </div>
        </div>
    }
}

/// A button that says whether its input would do anything.
#[component]
fn InputButton(input: Input, label: String) -> impl IntoView {
    let (store, action) = (use_store(), input.clone());
    let is_idle = store.select(move |app| aria(!app.session().allows(&input)));
    view! {
        <button type="button" aria-disabled=is_idle on:click=move |_| store.send(action.clone())>
            {label}
        </button>
    }
}

#[component]
fn SharePanel(has_help: Memo<bool>) -> impl IntoView {
    view! {
        <div class="card form">
            <h2>{t!(Share)}</h2>
            <div class="actions">
                <ActionButton action=ShareAction::Copy(Shared::Link) label=t!(CopyLink) />
                <ActionButton action=ShareAction::Copy(Shared::Result) label=t!(CopyResult) />
                <ActionButton action=ShareAction::ShowQrCode label=t!(QrCode) />
            </div>
            <Checkbox
                label=t!(IncludeMoves)
                checked=|app| app.play.share_moves
                action=|on| PlayAction::ShareMoves(on).into()
            />
            <Show when=move || has_help.get()>
                <Checkbox
                    label=t!(HideAnswers)
                    checked=|app| app.play.hide_answers
                    action=|on| PlayAction::HideAnswers(on).into()
                />
            </Show>
            <CopyOutcome />
        </div>
    }
}

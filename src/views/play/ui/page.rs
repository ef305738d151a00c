//! The Play view as a whole.

use super::controls::{InputButton, WithHelp};
use super::explain::{Explain, NimSumLine};
use super::facts::{Facts, SavedWins};
use super::present::PresentView;
use super::result::GameOver;
use super::review::{MoveList, step_by_key};
use super::setup::SetupPanel;
use super::share::{ShareDialog, panel_note};
use super::unfinished::UnfinishedGames;
use crate::browser::dom;
use crate::components::{
    ActionButton, GamePanel, Legend, Notice, ShareNoteLine, Store, TypedReply, dynamic, remade, t,
    use_runtime,
};
use crate::session::Input;
use crate::shell::{PageKind, View};
use crate::views::play::share::ShareAction;
use crate::views::play::{Opening, Play, PlayAction, panel};
use leptos::prelude::*;
use web_sys::MouseEvent;

/// `article` is the HTML of what a game's page says of its game.
#[component]
pub fn PlayViews(store: Store<Play>, article: String) -> impl IntoView {
    let view = store.memo(Play::view);
    let shown = move || match view.get() {
        View::Play => Some(view! { <PlayView store article=article.clone() /> }.into_any()),
        View::Present => Some(view! { <PresentView store /> }.into_any()),
        _ => None,
    };
    view! {
        {remade(shown)}
        <ShareDialog store />
    }
}

#[component]
fn PlayView(store: Store<Play>, article: String) -> impl IntoView {
    let (site, send, panel) = (use_runtime().site, store.send, store.memo(panel::of));
    let has_page = store.memo(move |play| site.read_value().is_pages_game(play.game().setup()));
    let page_name = move || match &site.read_value().kind {
        PageKind::Game { name, .. } if has_page.get() => {
            Some(view! { <PageName name=name.clone() send /> })
        }
        _ => None,
    };
    let is_reviewing = store.memo(|play| play.review.is_some());
    let step = move |event| {
        if is_reviewing.get_untracked() {
            step_by_key(&event, send);
        }
    };
    // The page's prose is not drawn by a view, so its button is heard from here.
    let to_board = move |click: MouseEvent| {
        if dom::around(&click, "[data-to-board]").is_some() {
            send.run(PlayAction::ShowBoard);
        }
    };
    view! {
        <div class="play" class:titled=move || has_page.get() on:keydown=step>
            {dynamic(page_name)}
            <SetupPanel store />
            <div class="stage">
                <div class="screen">
                    <Notice message=store.memo(Play::notice) />
                    <GamePanel panel send>
                        <NimSumLine store />
                        <GameOver store />
                    </GamePanel>
                    <Tools store />
                    <ShareNoteLine note=panel_note(store) />
                </div>
                <TypedReply panel />
                <Legend panel />
            </div>
            <div class="side">
                <MoveList store />
                <WithHelp store>
                    <Explain store />
                </WithHelp>
                <article class="about card prose" hidden=move || !has_page.get() inner_html=article on:click=to_board></article>
                <Facts store />
                <UnfinishedGames store />
                <SavedWins store />
            </div>
        </div>
    }
}

#[component]
fn PageName(name: String, send: Callback<PlayAction>) -> impl IntoView {
    view! {
        <div class="page-name">
            <h2>{name}</h2>
            <span class="answers">
                <ActionButton send action=PlayAction::ShowTrick label=t!(HowToWin) />
            </span>
        </div>
    }
}

#[component]
fn Tools(store: Store<Play>) -> impl IntoView {
    let (send, offers_last) = (store.send, store.memo(panel::offers_last_below));
    let resume = move |_| send.run(Opening::ResumeLast.into());
    // Before a first move there is nothing to undo, so the offer takes that room.
    let history = move || match offers_last.get() {
        true => vec![
            view! { <button type="button" class="resume" on:click=resume>{t!(ResumeLast)}</button> }
                .into_any(),
        ],
        false => vec![
            view! { <InputButton store input=Input::Undo label=t!(Undo) /> }.into_any(),
            view! { <InputButton store input=Input::Redo label=t!(Redo) /> }.into_any(),
        ],
    };
    view! {
        <div class="actions tools">
            <ActionButton send action=Opening::NewGame label=t!(NewGame) />
            {remade(history)}
            <WithHelp store>
                <InputButton store input=Input::Hint label=t!(Hint) />
            </WithHelp>
            <ActionButton send action=ShareAction::Open label=t!(Share) />
        </div>
    }
}

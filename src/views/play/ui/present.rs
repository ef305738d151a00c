//! The Present view: the game panel alone, and what a teacher asks for beside it.

use super::controls::{InputButton, WithHelp};
use super::result::GameOver;
use super::share::panel_note;
use crate::components::{
    ActionButton, Erased, GamePanel, Notice, ShareNoteLine, Store, TypedReply, aria, dynamic,
    remark, t, text,
};
use crate::session::Input;
use crate::views::play::present::{PresentAction, Stop, Trail};
use crate::views::play::share::ShareAction;
use crate::views::play::{Opening, Play, PlayAction, panel};
use leptos::prelude::*;

#[component]
pub fn PresentView(store: Store<Play>) -> impl IntoView {
    let (send, panel) = (store.send, store.memo(panel::of));
    let answer = store.memo(|play| play.present.answer(play.game()));
    let shows_games = store.memo(|play| play.present.shows_games);
    let shows_answers = store.memo(|play| play.present.shows_answers);
    view! {
        <div class="play present">
            <div class="screen">
                <Notice message=store.memo(Play::notice) />
                <GamePanel panel send>
                    <GameOver store />
                </GamePanel>
                <ShareNoteLine note=panel_note(store) />
                <TypedReply panel />
                {dynamic(move || remark("card told", answer.get()))}
            </div>
            {dynamic(move || shows_games.get().then(|| view! { <Trails store /> }))}
            <div class="actions tools">
                <ActionButton send action=Opening::NewGame label=t!(NewGame) />
                <InputButton store input=Input::Undo label=t!(Undo) />
                <Toggle send label=t!(EarlierGames) is_on=shows_games action=PresentAction::ShowGames />
                <WithHelp store>
                    <Toggle send label=t!(ShowAnswers) is_on=shows_answers action=PresentAction::ShowAnswers />
                </WithHelp>
                <ActionButton send action=ShareAction::ShowQrCode label=t!(ClassLink) />
                <button type="button" class="full-screen" on:click=move |_| send.run(PlayAction::FullScreen)>
                    {t!(FullScreen)}
                </button>
                <ActionButton send action=PlayAction::Presenting(false) label=t!(StopPresenting) />
            </div>
        </div>
    }
}

#[component]
fn Toggle(
    send: Callback<PlayAction>,
    label: String,
    is_on: Memo<bool>,
    action: fn(bool) -> PresentAction,
) -> impl IntoView {
    let toggle = move |_| send.run(action(!is_on.get()).into());
    view! {
        <button type="button" aria-expanded=move || aria(is_on.get()) on:click=toggle>
            {label}
        </button>
    }
}

#[component]
fn Trails(store: Store<Play>) -> impl IntoView {
    let (send, trails) = (store.send, store.memo(|play| play.present.trails(play.game())));
    let trail = move |Trail { name, stops }| {
        view! {
            <h3>{text(&name)}</h3>
            <div class="trail">{stops.into_iter().map(|stop| stop_button(stop, send)).erased()}</div>
        }
    };
    view! {
        <section class="card trails" aria-label=t!(EarlierGames)>
            <p class="aside">{t!(TrailsHelp)}</p>
            <p id="by-winner" hidden>{t!(StopWinners)}</p>
            {dynamic(move || trails.get().into_iter().map(trail))}
            <WithHelp store>
                <div class="actions">
                    <ActionButton send action=PresentAction::Check label=t!(CheckTraps) />
                </div>
            </WithHelp>
        </section>
    }
}

fn stop_button(stop: Stop, send: Callback<PlayAction>) -> impl IntoView {
    let Stop { position, label, is_winners, is_marked, is_trap } = stop;
    let state = match is_trap {
        Some(true) => t!(StopTrap),
        Some(false) => t!(StopNoTrap),
        None if is_marked => t!(StopSuspected),
        None => String::new(),
    };
    view! {
        <button
            type="button"
            class:winners=is_winners
            class:trap=is_trap == Some(true)
            aria-pressed=aria(is_marked)
            aria-describedby=is_winners.then_some("by-winner")
            on:click=move |_| send.run(PresentAction::Mark(position.clone()).into())
        >
            <span>{text(&label)}</span>
            " "
            <small>{state}</small>
        </button>
    }
}

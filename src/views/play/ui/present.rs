//! The Present view: the game panel alone, and what a teacher asks for beside it.

use super::controls::{InputButton, WithHelp};
use super::result::GameOver;
use super::share::panel_note;
use crate::components::{
    ActionButton, GamePanel, Notice, ShareNoteLine, Store, Toggle, Trails, TypedReply, dynamic,
    remark, t,
};
use crate::session::Input;
use crate::session::present::PresentAction;
use crate::views::play::share::ShareAction;
use crate::views::play::{Opening, Play, PlayAction, panel};
use leptos::prelude::*;

#[component]
pub fn PresentView(store: Store<Play>) -> impl IntoView {
    let (send, panel) = (store.send, store.memo(panel::of));
    let answer = store.memo(|play| play.present.answer(play.game()));
    let shows_games = store.memo(|play| play.present.shows_games);
    let shows_answers = store.memo(|play| play.present.shows_answers);
    let trails = move || {
        let trails = store.memo(|play| play.present.trails(play.game()));
        view! { <Trails trails can_check=store.memo(|play| play.game().shows_answers()) send /> }
    };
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
            {dynamic(move || shows_games.get().then(trails))}
            <div class="actions tools">
                <ActionButton send action=Opening::NewGame label=t!(NewGame) />
                <InputButton store input=Input::Undo label=t!(Undo) />
                <Toggle send label=t!(EarlierGames) is_on=shows_games action=|on| PresentAction::ShowGames(on).into() />
                <WithHelp store>
                    <Toggle send label=t!(ShowAnswers) is_on=shows_answers action=|on| PresentAction::ShowAnswers(on).into() />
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

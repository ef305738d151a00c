//! The end of a game, which fills the empty board.

use crate::components::{ActionButton, Erased, Store, dynamic, t, text, use_runtime};
use crate::notation::Choice;
use crate::shell::{Route, View};
use crate::views::play::result::{GameResult, NextStep};
use crate::views::play::{Opening, Play, PlayAction};
use leptos::prelude::*;

#[component]
pub fn GameOver(store: Store<Play>) -> impl IntoView {
    let (site, send) = (use_runtime().site, store.send);
    let result = store.memo(move |play| GameResult::of(play, &site.read_value()));
    let button =
        move |action, label| view! { <ActionButton<PlayAction> send action label /> }.into_any();
    let step = move |next| match next {
        NextStep::Learn(address) => view! { <a href=address>{t!(ResultLearn)}</a> }.into_any(),
        NextStep::Trick => button(PlayAction::ShowTrick, t!(ResultTrick)),
        NextStep::Harder(name) => button(Opening::Harder.into(), text(&name)),
    };
    let link = |view: View| view! { <a class="answers" href=Route::to(view).fragment()>{text(&view.label())}</a> };
    dynamic(move || {
        result.get().map(|GameResult { score: [own, other], caption, remark, next, invitation }| {
            view! {
                <div class="result">
                    <p class="score">{t!(ResultScore { own, other })}</p>
                    <p class="caption">{text(&caption)}</p>
                    <p>{text(&remark)}</p>
                    {next.map(step).erased()}
                    <p class="elsewhere">
                        {invitation.map(|query| view! { <a href=query>{t!(InviteAFriend)}</a> }).erased()}
                        {link(View::Ladder)}
                        {link(View::Daily)}
                    </p>
                </div>
            }
        })
    })
}

//! The end of a game, which fills the empty board.

use crate::app::learn::{daily, ladder};
use crate::app::play::PlayAction;
use crate::app::play::result::{GameResult, NextStep};
use crate::app::{Action, App};
use crate::ui::controls::ActionButton;
use crate::ui::store::{text, use_store};
use crate::ui::t;
use leptos::either::Either;
use leptos::prelude::*;

#[component]
pub fn GameOver() -> impl IntoView {
    let result = use_store().select(App::result);
    let step = |next| match next {
        NextStep::Learn(address) => Either::Left(view! { <a href=address>{t!(ResultLearn)}</a> }),
        NextStep::Trick => {
            Either::Right(view! { <ActionButton action=Action::ShowTrick label=t!(ResultTrick) /> })
        }
        NextStep::Harder(name) => {
            Either::Right(view! { <ActionButton action=PlayAction::Harder label=text(&name) /> })
        }
    };
    move || {
        result.get().map(|GameResult { score: [own, other], caption, remark, next, invitation }| {
            view! {
                <div class="result">
                    <p class="score">{t!(ResultScore { own, other })}</p>
                    <p class="caption">{text(&caption)}</p>
                    <p>{text(&remark)}</p>
                    {next.map(step)}
                    <p class="elsewhere">
                        {invitation.map(|query| view! { <a href=query>{t!(InviteAFriend)}</a> })}
                        <a class="answers" href=format!("#{}", ladder::SLUG)>{t!(Ladder)}</a>
                        <a class="answers" href=format!("#{}", daily::SLUG)>{t!(Daily)}</a>
                    </p>
                </div>
            }
        })
    }
}

//! What stands under the verdict at the end of a game.

use crate::components::{ActionButton, Erased, Store, dynamic, t, text};
use crate::shell::Shared;
use crate::views::play::result::{GameResult, Lesson};
use crate::views::play::share::ShareAction;
use crate::views::play::{Play, PlayAction};
use leptos::prelude::*;

#[component]
pub fn GameOver(store: Store<Play>) -> impl IntoView {
    let (send, result) = (store.send, store.memo(GameResult::of));
    let to_lesson = move |lesson| match lesson {
        Lesson::Learn(address) => view! { <a href=address>{t!(ResultLearn)}</a> }.into_any(),
        Lesson::Path(lost) => {
            view! { <a class="to-path" href="#learn">{t!(ResultPath { lost })}</a> }.into_any()
        }
        Lesson::Trick => {
            view! { <ActionButton send action=PlayAction::ShowTrick label=t!(ResultTrick) /> }
                .into_any()
        }
    };
    dynamic(move || {
        result.get().map(|GameResult { remark, score, lesson }| {
            view! {
                <div class="result links">
                    <p><span>{text(&remark)}</span> " " {lesson.map(to_lesson).erased()}</p>
                    <p class="score">
                        <span>{text(&score)}</span>
                        " "
                        <ActionButton send action=ShareAction::Share(Shared::Result) label=t!(CopyResult) />
                    </p>
                </div>
            }
        })
    })
}

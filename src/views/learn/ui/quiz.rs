//! The values that a drill asks for, and the controls that fill them in.

use crate::components::{
    Erased, Prose, RefusalNotice, class_list, dynamic, part, remade, submit_typed, t, text,
};
use crate::session::{Button, ButtonKind};
use crate::text::Message;
use crate::views::learn::LearnAction;
use crate::views::learn::quiz::{Quiz, QuizCell};
use leptos::prelude::*;

#[component]
pub fn QuizCard(quiz: Memo<Quiz>, send: Callback<LearnAction>) -> impl IntoView {
    let (rules, cells) = (part(quiz, |it| it.rules.clone()), part(quiz, |it| it.cells.clone()));
    let (largest, buttons) =
        (part(quiz, |it| it.largest_answer), part(quiz, |it| it.buttons.clone()));
    let rule = |rule: Message| view! { <p>{text(&rule)}</p> };
    let button = move |Button { label, action, kind, .. }: Button<LearnAction>| {
        view! {
            <button type="button" class:main=kind == ButtonKind::Main on:click=move |_| send.run(action.clone())>
                {text(&label)}
            </button>
        }
    };
    view! {
        <div class="card quiz">
            <div>{dynamic(move || rules.get().into_iter().map(rule))}</div>
            <dl>{remade(move || cells.get().into_iter().map(cell))}</dl>
            <h3 id="asked" tabindex="-1">{move || text(&quiz.read().prompt)}</h3>
            {remade(move || largest.get().map(|largest| view! { <Answers quiz largest send /> }))}
            <div class="actions">{dynamic(move || buttons.get().into_iter().map(button))}</div>
            <RefusalNotice refusal=part(quiz, |it| it.refusal.clone()) />
            <div class="feedback prose">
                <Prose blocks=part(quiz, |it| it.feedback.clone()) />
            </div>
        </div>
    }
}

fn cell(QuizCell { name, value, is_missed, is_asked }: QuizCell) -> impl IntoView {
    let shown = value.map_or(if is_asked { "?" } else { "" }.to_owned(), |it| it.to_string());
    view! {
        <div class=class_list(&[("asked", is_asked), ("missed", is_missed)])>
            <dt>{text(&name)}</dt>
            <dd>
                <span>{shown}</span>
                {is_missed.then(|| view! { <span class="unseen">{t!(ValuesMissed)}</span> }).erased()}
            </dd>
        </div>
    }
}

/// These stay in place from one question to the next, and so keep the focus.
#[component]
fn Answers(quiz: Memo<Quiz>, largest: u64, send: Callback<LearnAction>) -> impl IntoView {
    let answer = |value: u64| {
        view! { <button type="button" on:click=move |_| send.run(LearnAction::Value(value))>{value.to_string()}</button> }
    };
    let submit = move |event| {
        submit_typed(&event, |typed| {
            send.run(typed.into());
            quiz.read_untracked().refusal.why.is_some()
        })
    };
    view! {
        <div class="actions numbers" role="group" aria-labelledby="asked">{(0..=largest).map(answer).erased()}</div>
        <form class="field" on:submit=submit>
            <label for="value">{t!(TypeAValue)}</label>
            <input id="value" aria-describedby="asked" autocomplete="off" enterkeyhint="go" />
        </form>
    }
}

//! The top of the page for teachers: each lesson, with its plan folded under it.

use crate::classroom::{ClassStep, LessonAddress, Plan, start};
use crate::pages::FullPlan;
use crate::setup::Help;
use crate::shell::{Route, View};
use crate::text::{Catalogue, Message, msg};
use leptos::prelude::*;

#[component]
pub fn Lessons(plans: Vec<FullPlan>, root: String, catalogue: Catalogue) -> impl IntoView {
    let lesson = |full| view! { <Lesson full root=root.clone() catalogue=catalogue.clone() /> };
    view! {
        <h2>{msg!(ViewTeachers).text(&catalogue)}</h2>
        {plans.into_iter().map(lesson).collect_view()}
    }
}

/// A lesson opens in a tab of its own, so that Back cannot put the plan on the projector.
#[component]
fn Lesson(full: FullPlan, root: String, catalogue: Catalogue) -> impl IntoView {
    let FullPlan { plan: Plan { slug, lesson }, aim, headings } = full;
    let text = |message: Message| message.text(&catalogue);
    let to = |view, rest| format!("{root}{}", Route { view, rest }.fragment());
    let step = |(at, (step, (name, minutes))): (usize, (ClassStep, (String, u32)))| {
        let game = |query: &String| view! { <p class="aside">{text(start::in_full(query))}</p> };
        let games = step.starts.iter().map(game).collect_view();
        let sheet = step
            .sheet
            .map(|rest| view! { <a href=to(View::Worksheet, rest)>{text(msg!(ClassSheet))}</a> });
        let page = step.page.map(|page| {
            view! { <a href=format!("{root}{}", page.address(Help::On))>{text(page.label())}</a> }
        });
        view! {
            <li>
                <a href=to(View::Class, LessonAddress::read(&slug).at(at).write()) target="_blank">
                    <strong>{text(msg!(PlanStep { name, minutes }))}</strong>
                </a>
                {games}
                <p><em>{step.question}</em></p>
                <p>{step.note} " " {sheet} " " {page}</p>
            </li>
        }
    };
    view! {
        <section class="plan">
            <h3>{lesson.title}</h3>
            <div class="actions">
                <a class="main" href=to(View::Class, slug.clone()) target="_blank">{text(msg!(StartLesson))}</a>
                <a href=to(View::Editor, slug.clone())>{text(msg!(EditLesson))}</a>
            </div>
            <p>{aim}</p>
            <details data-prints-open="">
                <summary>{text(msg!(PlanWithAnswers))}</summary>
                <ol>{lesson.steps.into_iter().zip(headings).enumerate().map(step).collect_view()}</ol>
            </details>
        </section>
    }
}

//! The Worksheet view: its form, the sheet, and the key.

use super::{Item, OpenSheet, Section, SheetAction, WhyQuestion, Worksheet};
use crate::board::{Pieces, Row, indexes};
use crate::components::{ActionButton, Erased, Notice, Select, Store, dynamic, part, t, text};
use crate::games;
use crate::nim_core::Position;
use crate::text::{Message, msg, sentence};
use leptos::prelude::*;

#[component]
pub fn WorksheetView(store: Store<Worksheet>) -> impl IntoView {
    let (send, open) = (store.send, store.memo(|worksheet| worksheet.open.clone()));
    let menus = move |open: &OpenSheet| {
        let menus = ["game", "rules", "difficulty"].into_iter().zip(open.menus());
        menus.map(|(id, menu)| view! { <Select send id menu /> }).erased()
    };
    let pages = |OpenSheet { sheet, plan, qr_code, .. }| {
        let edition = msg!(SecondEdition).only_if(plan.has_larger_recipe());
        let number = text(&(msg!(SheetNumber { number: plan.seed }) + edition));
        let image = qr_code.and_then(Result::ok);
        let sections =
            sheet.sections.iter().map(|section| view! { <Exercises section=section.clone() /> });
        view! {
            <section class="paper">
                <div class="masthead">
                    <div>
                        <h3>{text(&sheet.title)}</h3>
                        <p class="fill">{t!(SheetName)}</p>
                        <p>{text(&sheet.rules)}</p>
                        <p class="small">{number.clone()}</p>
                    </div>
                    <figure>
                        {image.map(|image| view! { <img src=image alt=t!(SheetQrCode) /> })}
                        <figcaption>{t!(SheetQrCaption)}</figcaption>
                    </figure>
                </div>
                {sections.erased()}
                {why(&sheet.why, |it| &it.question)}
            </section>
            <section class="paper key">
                <h3>{t!(KeyTitle { title: sheet.title.clone() })}</h3>
                <p class="small">{number.clone()}</p>
                {sheet.sections.iter().map(answers).erased()}
                {why(&sheet.why, |it| &it.answer)}
            </section>
        }
    };
    view! {
        <div class="stack single worksheet">
            <div class="lead">
                <h2 tabindex="-1">
                    {t!(ViewWorksheet)}
                </h2>
            </div>
            <div class="card form">
                {dynamic(move || open.read().as_ref().map(menus))}
                <Notice message=part(open, |open| open.as_ref().map(OpenSheet::notice).unwrap_or_default()) />
                <div class="actions">
                    <ActionButton send action=SheetAction::Print label=t!(Print) />
                    <ActionButton send action=SheetAction::Another label=t!(AnotherSheet) />
                </div>
            </div>
            {dynamic(move || open.get().map(pages))}
        </div>
    }
}

#[component]
fn Exercises(section: Section) -> impl IntoView {
    let Section { heading, task, blank, items } = section;
    let item = |Item { number, position, .. }| {
        view! {
            <li>
                <Drawing position />
                <p class="fill">
                    <strong>{number}</strong>
                    " "
                    <span>{text(&blank)}</span>
                </p>
            </li>
        }
    };
    view! {
        <div class="task-line">
            <h4>{text(&heading)}</h4>
            <p>{text(&task)}</p>
        </div>
        <ul>{items.into_iter().map(item).erased()}</ul>
    }
}

/// A position in outline.
#[component]
fn Drawing(position: Position) -> impl IntoView {
    let row = |row: Row| {
        let is_numbered = row.kind.look().counts_up;
        let piece = |index: u8| view! { <i>{is_numbered.then_some(index + 1)}</i> };
        view! { <span class:numbers=is_numbered>{indexes(row.present).map(piece).erased()}</span> }
    };
    let piles = games::rows(&position);
    let is_single = piles.len() == 1;
    view! {
        <div class="drawing" class:single-pile=is_single role="img" aria-label=text(&named(&position))>
            {piles.into_iter().map(row).erased()}
        </div>
    }
}

fn answers(section: &Section) -> impl IntoView + use<> {
    let line = |Item { number, position, answer }: &Item| {
        view! { <li value=*number>{text(&(named(position) + answer.clone()))}</li> }
    };
    view! {
        <h4>{text(&section.heading)}</h4>
        <ol>{section.items.iter().map(line).erased()}</ol>
    }
}

/// The questions that need a reason, or their answers.
fn why(
    questions: &[(usize, WhyQuestion)],
    side: fn(&WhyQuestion) -> &Message,
) -> impl IntoView + use<> {
    let line =
        |(number, question): &(usize, _)| view! { <li value=*number>{text(side(question))}</li> };
    view! {
        <h4>{t!(SheetWhy)}</h4>
        <ol class="why">{questions.iter().map(line).erased()}</ol>
    }
}

fn named(position: &Position) -> Message {
    match games::rows(position)[..] {
        [track] if track.kind.look().counts_up => {
            sentence(msg!(SummaryRace { target: track.length }))
        }
        _ => games::spoken(position, Pieces::Stones),
    }
}

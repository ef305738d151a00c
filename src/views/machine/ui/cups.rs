//! The cups and their beads, and the matches of a game by hand.

use crate::browser::{dom, scroll};
use crate::components::{Erased, Store, by_place, class_list, dynamic, part, t, text};
use crate::views::machine::{Adjustment, CupView, Machine};
use leptos::prelude::*;

/// A bead of each colour, as an outline in a square of 10 that starts from its corner. The shapes
/// differ too, for whoever cannot tell the colours apart.
const SHAPES: [&str; 5] = [
    "m.7 5a4.3 4.3 0 1 0 8.6 0a4.3 4.3 0 1 0-8.6 0z",
    "m1.2 1.2h7.6v7.6h-7.6z",
    "m5 .8l4.6 8.2h-9.2z",
    "m5 .2l4.8 4.8-4.8 4.8-4.8-4.8z",
    "m3.3 .6h3.4v2.7h2.7v3.4h-2.7v2.7h-3.4v-2.7h-2.7v-3.4h2.7z",
];
/// The beads that a cup shows, across and down. A fuller one shows each colour's share of them.
const ACROSS: u32 = 4;
const DOWN: u32 = 6;

fn bead(colour: usize) -> impl IntoView {
    view! {
        <svg class="bead" viewBox="0 0 10 10" aria-hidden="true">
            <path class=format!("colour-{colour}") d=format!("M0 0{}", SHAPES[colour % SHAPES.len()])></path>
        </svg>
    }
}

/// Which bead stands for which amount.
pub fn legend(amounts: &[u8]) -> impl IntoView + use<> {
    let entry = |(colour, &amount): (usize, &u8)| {
        view! { <span>{bead(colour)}<span>{t!(BeadTakes { amount })}</span></span> }
    };
    view! { <p class="bead-legend">{amounts.iter().enumerate().map(entry).erased()}</p> }
}

#[component]
pub fn CupRow(store: Store<Machine>) -> impl IntoView {
    let cups = store.memo(|machine| CupView::all(&machine.run));
    let in_use = part(cups, |cups| cups.iter().position(|cup| cup.is_in_use));
    let follow = || _ = dom::find(".cups .in-use").inspect(|cup| scroll::into_view(cup));
    Effect::new(move || in_use.with(|_| dom::after_redraw(follow)));
    let place = |cup: Memo<Option<CupView>>| {
        let cup = part(cup, |it| it.clone().unwrap_or_default());
        view! {
            <li class:in-use=move || cup.read().is_in_use>
                <span class="unseen">{move || text(&cup.read().name())}</span>
                {dynamic(move || [picture(&cup.read())])}
            </li>
        }
    };
    view! {
        <div class="cup-area">
            <ul class="cups" role="list" aria-label=t!(CupsName) style=("--cups", move || cups.read().len().to_string())>
                {by_place(cups, place)}
            </ul>
        </div>
    }
}

fn picture(CupView { size, beads, drawn, adjustment, .. }: &CupView) -> impl IntoView + use<> {
    let change = adjustment.map(|Adjustment { is_reward, count, is_refilled, .. }| {
        let (sign, again) = (if is_reward { '+' } else { '−' }, if is_refilled { "↺" } else { "" });
        let class = class_list(&[("change", true), ("punished", !is_reward)]);
        view! { <span class=class>{format!("{sign}{count}{again}")}</span> }
    });
    let count = |(colour, (_, count)): (usize, &(u8, u32))| {
        view! { <span>{bead(colour)}<span>{count.to_string()}</span></span> }
    };
    let heap = |(colour, outline): (usize, String)| view! { <path class=format!("colour-{colour}") d=outline></path> };
    let heaps = outlines(&beads.iter().map(|it| it.1).collect::<Vec<_>>());
    view! {
        <div aria-hidden="true">
            <p class="drawn">{drawn.map(bead).erased()}{change.erased()}</p>
            <svg class="cup" viewBox=format!("-2 -2 {} {}", ACROSS * 10 + 4, DOWN * 10 + 4)>
                {heaps.into_iter().enumerate().map(heap).erased()}
            </svg>
            <b>{size.to_string()}</b>
            <p class="bead-counts">{beads.iter().enumerate().map(count).erased()}</p>
        </div>
    }
}

/// The beads of each colour, laid in rows from the bottom of the cup. A colour that has any shows one.
fn outlines(counts: &[u32]) -> Vec<String> {
    let (total, room) = (counts.iter().sum::<u32>(), ACROSS * DOWN);
    let spare = room - counts.iter().filter(|&&count| count > 0).count() as u32;
    let shown =
        |count: u32| if total <= room || count == 0 { count } else { 1 + count * spare / total };
    let mut places = (0..room).map(|at| (at % ACROSS * 10, (DOWN - 1 - at / ACROSS) * 10));
    let outline = |(&count, shape): (&u32, &str)| {
        let own = places.by_ref().take(shown(count) as usize);
        own.map(|(x, y)| format!("M{x} {y}{shape}")).collect()
    };
    counts.iter().zip(SHAPES).map(outline).collect()
}

/// The pile of the game by hand. It keeps its room between games, so that nothing moves.
#[component]
pub fn Pile(store: Store<Machine>) -> impl IntoView {
    let pile = store.memo(|machine| machine.run.settings().pile);
    let left = store.memo(|Machine { run, .. }| {
        run.round.as_ref().filter(|it| it.is_by_hand).map_or(run.settings().pile, |it| it.left)
    });
    let strokes = |count: u8, stroke: &str| -> String {
        (0..u32::from(count)).map(|at| format!("M{}{stroke}", at * 4 + 2)).collect()
    };
    view! {
        <svg class="pile" viewBox=move || format!("0 0 {} 14", u32::from(pile.get()) * 4) aria-hidden="true">
            <path class="gone" d=move || strokes(pile.get(), " 2v11")></path>
            <path d=move || strokes(left.get(), " 2v11")></path>
            <path class="tips" d=move || strokes(left.get(), " 1.5v1")></path>
        </svg>
    }
}

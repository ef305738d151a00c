//! Earlier games: what each move left, for a class to mark as traps.

use super::{ActionButton, Erased, aria, dynamic, t, text};
use crate::session::present::{PresentAction, Stop, Trail};
use leptos::prelude::*;

#[component]
pub fn Trails<A>(
    trails: Memo<Vec<Trail>>,
    can_check: Memo<bool>,
    send: Callback<A>,
) -> impl IntoView
where
    A: From<PresentAction> + Clone + Send + Sync + 'static,
{
    let trail = move |Trail { name, stops }| {
        view! {
            <h3>{text(&name)}</h3>
            <div class="trail">{stops.into_iter().map(|stop| stop_button(stop, send)).erased()}</div>
        }
    };
    let check = move || {
        view! {
            <div class="actions">
                <ActionButton send action=PresentAction::Check label=t!(CheckTraps) />
            </div>
        }
    };
    view! {
        <section class="card trails" aria-label=t!(EarlierGames)>
            <p class="aside">{t!(TrailsHelp)}</p>
            <p id="by-winner" hidden>{t!(StopWinners)}</p>
            {dynamic(move || trails.get().into_iter().map(trail))}
            {dynamic(move || can_check.get().then(check))}
        </section>
    }
}

fn stop_button<A: From<PresentAction> + 'static>(stop: Stop, send: Callback<A>) -> impl IntoView {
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

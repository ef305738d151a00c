//! Explain, which follows the game and nothing else.

use crate::app::explain;
use crate::app::game::Game;
use crate::app::play::PlayAction;
use crate::ui::controls::Checkbox;
use crate::ui::prose::{LedParagraph, List};
use crate::ui::store::use_store;
use crate::ui::t;
use crate::ui::tables::{Chart, Sum};
use leptos::html::Details;
use leptos::prelude::*;

#[component]
pub fn Explain() -> impl IntoView {
    let store = use_store();
    let game = store.select(|app| app.session().game().clone());
    let can_group = store.select(|app| app.play.can_group());
    let (is_open, panel) =
        (store.select(|app| !app.play.explain_folded), NodeRef::<Details>::new());
    let toggle = move |_: web_sys::Event| {
        if let Some(panel) = panel.get() {
            store.send(PlayAction::FoldExplain(!panel.open()));
        }
    };
    let verdict = move || {
        let (lead, rest) = explain::verdict(&game.read());
        view! { <LedParagraph lead rest /> }
    };
    let plot = move || game.with(|game| game.setup().kind.rulebook().plot(game));
    view! {
        <details class="card explain-panel" open=is_open node_ref=panel on:toggle=toggle>
            <summary>{t!(Explain)}</summary>
            <div class="explain prose">
                <Sum table=Memo::new(move |_| explain::table(&game.read())) />
                {verdict}
                {move || plot().map(|plot| view! { <Chart plot /> })}
                <Derivations game />
            </div>
            <Show when=move || can_group.get()>
                <Checkbox
                    label=t!(GroupTheStones)
                    checked=|app| app.play.grouped
                    action=|on| PlayAction::Group(on).into()
                />
            </Show>
        </details>
    }
}

#[component]
pub fn Derivations(game: Memo<Game>) -> impl IntoView {
    move || {
        let items = explain::derivations(&game.read());
        (!items.is_empty()).then(|| {
            view! {
                <details>
                    <summary>{t!(Derivations)}</summary>
                    <List items />
                </details>
            }
        })
    }
}

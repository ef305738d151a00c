//! The frame that every view stands in.

use super::controls::{Notice, sayable};
use super::games::GamesView;
use super::languages::{LanguageOffer, LanguageSwitch};
use super::learn::LearnView;
use super::play::{PlayView, PresentView};
use super::sharing::QrDialog;
use super::solve::SolveView;
use super::store::{Store, after_redraw, text, use_store};
use super::t;
use super::worksheet::WorksheetView;
use crate::app::App;
use crate::app::route::View;
use crate::app::setup::Choice;
use crate::browser::{events, root};
use crate::text::Catalogue;
use leptos::prelude::*;

#[component]
pub fn Page(
    app: App,
    catalogue: Catalogue,
    /// The Guide's HTML. It is only ever in the file, so the wasm does without it.
    #[prop(optional)]
    guide: String,
    /// The HTML of the page's own prose: the gallery's list, the lesson plans, or what it says of its game.
    article: String,
) -> impl IntoView {
    let store = Store::provide(app, catalogue);
    let shown = store.select(|app| app.route.view);
    let help = store.select(|app| app.play.setup().help.key());
    let title = store.select(App::title);
    let is_waiting = RwSignal::new(true);
    Effect::new(move || {
        root::set("data-view", shown.get().key());
        root::set("data-help", help.get());
        document().set_title(&text(&title.read()));
    });
    Effect::new(move || {
        untrack(|| events::listen(move |action| store.send(action)));
        is_waiting.set(false);
        after_redraw(root::declare_ready);
    });

    view! {
        <Header />
        <main>
            <Show when=move || is_waiting.get()>
                <Waiting />
            </Show>
            <div class="view">
                <Notice message=store.select(|app| Some(app.link_notice())) />
                {move || match shown.get() {
                    View::Play => view! { <PlayView article=article.clone() /> }.into_any(),
                    View::Games => view! { <GamesView article=article.clone() /> }.into_any(),
                    View::Learn => view! { <LearnView /> }.into_any(),
                    View::Solve => view! { <SolveView /> }.into_any(),
                    View::Present => view! { <PresentView /> }.into_any(),
                    View::Worksheet => view! { <WorksheetView /> }.into_any(),
                    View::Teachers => {
                        view! { <article class="long-read card" inner_html=article.clone()></article> }.into_any()
                    }
                    View::Guide => ().into_any(),
                }}
            </div>
            <article class="guide long-read card" inner_html=guide></article>
            <Speech />
            <QrDialog />
        </main>
        <footer>
            <LanguageSwitch />
            <a class="answers" href=store.peek(|app| app.site().teachers())>{t!(ViewTeachers)}</a>
            <p>{t!(Footer)}</p>
            {Some(t!(TranslationNote)).filter(|note| !note.is_empty()).map(|note| view! { <p>{note}</p> })}
        </footer>
    }
}

#[component]
fn Header() -> impl IntoView {
    let store = use_store();
    let shown = store.select(App::section);
    let link = move |&view: &View| {
        view! {
            <a
                href=store.select(move |app| app.link_to(view))
                class:answers=view.gives_answers()
                aria-current=move || (shown.get() == view).then_some("page")
            >
                {text(&view.label())}
            </a>
        }
    };
    view! {
        <header class:offering=store.select(|app| app.offered_language.is_some())>
            <h1 translate="no">{t!(SiteName)}</h1>
            <LanguageOffer />
            <nav aria-label=t!(Views)>{View::MAIN.iter().map(link).collect_view()}</nav>
        </header>
    }
}

/// What is said until the game is ready, or instead of it. The styles choose which part shows.
#[component]
fn Waiting() -> impl IntoView {
    view! {
        <div class="waiting">
            <p class="if-loading">{t!(Loading)}</p>
            <p class="if-no-script">{t!(NeedsScript)}</p>
            <p class="if-unsupported">{t!(NeedsWasm)}</p>
            <p class="if-old">{t!(TooOld)}</p>
            <p class="if-no-script if-unsupported if-old">
                <a href="#guide">{t!(ReadTheGuide)}</a>
            </p>
            <div class="if-failed if-damaged" role="alert">
                <p class="if-failed">{t!(LoadFailed)}</p>
                <p class="if-damaged">{t!(LoadDamaged)}</p>
                <button type="button" id="retry">
                    {t!(Retry)}
                </button>
            </div>
        </div>
        <p id="heard">{t!(LoadingHeard)}</p>
    }
}

/// The one polite live region.
#[component]
fn Speech() -> impl IntoView {
    let speech = use_store().speech;
    let said = move || speech.with(|(message, count)| sayable(message, *count));
    view! {
        <div id="speech" class="unseen" aria-live="polite" aria-atomic="true" prop:textContent=said>
        </div>
    }
}

//! The header, the footer and all else that stands around the views. `browser/frame.rs` and
//! `browser/languages.rs` keep it up to date.

use super::Language;
use crate::components::{t, text, use_runtime};
use crate::notation::Choice;
use crate::shell::{Frame, LoadFault, View};
use crate::text::msg;
use leptos::prelude::*;

#[component]
pub fn PageFrame(
    frame: Frame,
    /// The code of the page's language.
    own: String,
    /// Each with its root as seen from this page.
    languages: Vec<Language>,
    guide: String,
    /// The address of the source code.
    source: Option<String>,
    children: Children,
) -> impl IntoView {
    let site = use_runtime().site.get_value();
    let link = |&view: &View| {
        view! {
            <a
                href=frame.link_to(view, &site)
                class:answers=view.gives_answers()
                aria-current=(frame.view.section() == view).then_some("page")
            >
                {text(&view.label())}
            </a>
        }
    };
    let language_link = |language: &Language, label: &str| {
        view! {
            <a
                href=site.translate(&site.page, &language.root)
                data-root=language.root.clone()
                hreflang=language.code.clone()
                lang=language.code.clone()
                translate="no"
                aria-current=(language.code == own).then_some("true")
            >
                {label.to_owned()}
            </a>
        }
    };
    // An offer stands in the header, so that the board does not move.
    let offer = |language: &Language| {
        view! {
            <template lang=language.code.clone()>
                <p class="language-offer">
                    {language_link(language, &language.offer)}
                    <button type="button">{t!(Close)}</button>
                </p>
            </template>
        }
    };
    let offers = languages.iter().filter(|it| it.code != own).map(offer).collect_view();
    let switch = languages.iter().map(|it| view! { <li>{language_link(it, &it.name)}</li> });
    let (switch, links) = (switch.collect_view(), View::MAIN.iter().map(link).collect_view());
    view! {
        <header>
            <h1 translate="no">{t!(SiteName)}</h1>
            {offers}
            <nav aria-label=t!(Views)>{links}</nav>
        </header>
        <main>
            <Waiting />
            <div id="view" class="view">
                <p id="link-notice" class="notice" role="alert"></p>
                {children()}
            </div>
            <article class="guide long-read card" inner_html=guide></article>
            <div id="speech" class="unseen" aria-live="polite" aria-atomic="true"></div>
        </main>
        <footer>
            <ul class="languages" aria-label=t!(Languages)>{switch}</ul>
            <a class="answers" href=site.address_of(View::Teachers)>{t!(ViewTeachers)}</a>
            {source.map(|address| view! { <a href=address>{t!(SourceCode)}</a> })}
            <p>{t!(Footer)}</p>
            {Some(t!(TranslationNote)).filter(|note| !note.is_empty()).map(|note| view! { <p>{note}</p> })}
        </footer>
    }
}

/// What is said until the game is ready, or instead of it. The styles choose which part shows.
#[component]
fn Waiting() -> impl IntoView {
    let cause = |fault: LoadFault| text(&fault.message(msg!(LoadFailed)));
    view! {
        <div id="waiting" class="waiting">
            <p class="if-loading">{t!(Loading)}</p>
            <p class="if-no-script">{t!(NeedsScript)}</p>
            <p class="if-unsupported">{t!(NeedsWasm)}</p>
            <p class="if-old">{t!(TooOld)}</p>
            <p class="if-no-script if-unsupported if-old">
                <a href="#guide">{t!(ReadTheGuide)}</a>
            </p>
            <div class="if-retry" role="alert">
                <p class="if-offline">{cause(LoadFault::Offline)}</p>
                <p class="if-host">{cause(LoadFault::Host)}</p>
                <p class="if-damaged">{cause(LoadFault::Damaged)}</p>
                <p class="if-outdated">{cause(LoadFault::Outdated)}</p>
                <p class="if-slow">{t!(LoadSlow)}</p>
                <p class="if-altered">{t!(PageAltered)}</p>
                <button type="button" id="retry">
                    <span class="if-offline if-host if-damaged if-slow">{t!(Retry)}</span>
                    <span class="if-outdated if-altered">{t!(Reload)}</span>
                </button>
            </div>
        </div>
        <p id="heard">{t!(LoadingHeard)}</p>
    }
}

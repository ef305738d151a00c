//! A whole HTML file.

use super::frame::PageFrame;
use super::language::{self, THEME_COLOUR, way_up};
use super::source::{PageMeta, rooted};
use super::{Assets, Language, PageSource};
use crate::components::{Runtime, t};
use crate::games::Random;
use crate::notation::{Choice, Vocabulary};
use crate::programs;
use crate::progress::Now;
use crate::setup::Help;
use crate::shell::{Frame, Location, Program, Route, Services, Site, View, markup};
use crate::storage::NoStorage;
use crate::text::Catalogue;
use leptos::prelude::*;
use rand::SeedableRng;
use std::collections::BTreeMap;

#[component]
pub fn Document(source: PageSource, assets: Assets) -> impl IntoView {
    let PageSource { language, languages, catalogue, guide, subject, folder, picture } = source;
    let (play, root) = (way_up(&folder), way_up(&format!("{}{folder}", language.root)));
    let PageMeta { kind, title, preview_title, description, picture_text, article } =
        subject.meta(play.clone(), catalogue.clone());
    let files = format!("{root}{}/", assets.version);
    // Chat apps and search engines want whole addresses.
    let site = assets.address.as_ref().unwrap_or(&root);
    let picture = format!("{site}{picture}");
    let address = assets.address.as_ref().map(|site| format!("{site}{}{folder}", language.root));
    let alternates = languages.iter().map(|it| (it.code.as_str(), it.root.as_str()));
    let alternates = alternates.chain([("x-default", "")]).map(|(code, own)| {
        view! { <link rel="alternate" hreflang=code.to_owned() href=format!("{site}{own}{folder}") /> }
    });
    // As a child it would get Leptos's marker after it, which a title shows as text.
    let escaped_title = html_escape::encode_text(&title).into_owned();
    let is_workbench = kind.own_view().is_some_and(View::is_workbench);
    let own_style = if is_workbench { &assets.workbench_style } else { "" };
    let head = view! {
        <head>
            <meta charset="utf-8" />
            <meta name="viewport" content="width=device-width, initial-scale=1" />
            <title inner_html=escaped_title></title>
            <meta name="description" content=description.clone() />
            {alternates.collect_view()}
            <meta name="theme-color" content=THEME_COLOUR />
            // The site has a dark theme of its own, and this extension's would hide the pieces.
            <meta name="darkreader-lock" />
            <OpenGraph name="type" content="website" />
            <OpenGraph name="title" content=preview_title />
            <OpenGraph name="description" content=description />
            <OpenGraph name="image" content=picture />
            <OpenGraph name="image:alt" content=picture_text />
            <meta name="twitter:card" content="summary_large_image" />
            {assets.has_worker.then(|| {
                view! { <meta name="offline-worker" content=format!("{root}worker.js") /> }
            })}
            <link rel="icon" type="image/svg+xml" href=format!("{root}icon.svg") />
            <link rel="apple-touch-icon" href=format!("{root}icon-192.png") />
            <link rel="manifest" href=format!("{play}manifest.webmanifest") />
            // Inline, so that the first response is enough to paint and to take a tap. The scripts come
            // first, since one of them starts the download.
            {assets.scripts.into_iter().map(|code| view! { <script inner_html=code></script> }).collect_view()}
            <style inner_html=assets.style + own_style + &language::style(&catalogue)></style>
        </head>
    };
    let guide = rooted(&guide, &play);
    let site = Site {
        page: format!("{play}{folder}"),
        root: play.clone(),
        kind,
        title,
        ..Site::default()
    };
    let location = Location::of_page(&site);
    let from_here = |it: Language| Language { root: format!("{root}{}", it.root), ..it };
    let languages: Vec<_> = languages.into_iter().map(from_here).collect();
    let roots = [(Program::Play, programs::play as fn(_) -> _), (Program::Study, programs::study)];
    let roots = roots.map(|(program, views)| {
        let html = Owner::new().with(|| {
            Runtime::provide(program, services(&site, &catalogue), catalogue.clone());
            views(article.clone()).to_html()
        });
        let shape = markup::shape(&html);
        view! { <div id=format!("{}-root", program.name()) data-program=program.name() data-shape=shape inner_html=html></div> }
    });
    Runtime::provide(Program::Play, services(&site, &catalogue), catalogue);
    view! {
        <html
            lang=language.code.clone()
            dir=t!(LanguageDirection)
            data-root=play
            data-files=files
            data-canonical=address.unwrap_or("./".to_owned())
            data-programs=program_table(location.route.view, Help::On)
            data-programs-without-help=program_table(location.route.view, Help::Off)
            data-page=site.kind.write()
            data-title=site.title.clone()
            data-setup=location.query.clone()
            data-boardless=!location.has_board && !is_workbench
        >
            {head}
            <body>
                <PageFrame frame=Frame::at(&location, &site) own=language.code.clone() languages guide source=assets.source>
                    {roots.into_iter().collect_view()}
                </PageFrame>
            </body>
        </html>
    }
}

/// For `site/boot.js`, as JSON: the program of each view by its name, and under "" that of the `own` view.
fn program_table(own: View, help: Help) -> String {
    let named = View::ALL.iter().filter(|view| !Route::to(**view).fragment().is_empty());
    let shown = named.filter(|view| help == Help::On || !view.gives_answers());
    let views = shown.map(|view| (view.key(), *view)).chain([("", own)]);
    let table: BTreeMap<_, _> = views.map(|(name, view)| (name, view.program().name())).collect();
    serde_json::to_string(&table).unwrap_or_default()
}

/// A page's file depends on nothing but the page.
fn services(site: &Site, catalogue: &Catalogue) -> Services {
    Services {
        random: Random::seed_from_u64(0),
        storage: Box::new(NoStorage),
        tab: Box::new(NoStorage),
        vocabulary: Vocabulary::new(catalogue),
        site: site.clone(),
        clock: Box::new(Now::default),
        new_id: u32::default,
    }
}

#[component]
fn OpenGraph(name: &'static str, #[prop(into)] content: String) -> impl IntoView {
    leptos::html::meta().attr("property", format!("og:{name}")).content(content)
}

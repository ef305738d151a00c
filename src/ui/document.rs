//! A whole HTML file. Only the site generator draws this.

use super::page::Page;
use crate::app::notation::{Vocabulary, link};
use crate::app::storage::Nowhere;
use crate::app::{App, Services};
use crate::text::{Catalogue, Message, msg};
use leptos::prelude::*;

pub struct PageSource {
    pub language: String,
    pub catalogue: Catalogue,
    pub guide: String,
    /// The query of the game that the page opens with.
    pub setup: String,
    /// Its place within the site: nothing for the root, or folders that each end in a slash.
    pub folder: String,
}

/// What the pages of a site share.
#[derive(Clone)]
pub struct Assets {
    pub style: String,
    pub scripts: Vec<String>,
    /// The folder of the wasm and the files that go with it.
    pub version: String,
    /// The site's whole address, where the host has given it.
    pub address: Option<String>,
    pub has_worker: bool,
}

#[component]
pub fn Document(source: PageSource, assets: Assets) -> impl IntoView {
    let PageSource { language, catalogue, guide, setup, folder } = source;
    let text = |message: Message| message.text(&catalogue);
    let root =
        if folder.is_empty() { "./".to_owned() } else { "../".repeat(folder.matches('/').count()) };
    let versioned = |name: &str| format!("{root}{}/{name}", assets.version);
    // Chat apps want whole addresses.
    let picture = format!("{}preview.png", assets.address.as_ref().unwrap_or(&root));
    let address = assets.address.as_ref().map(|site| format!("{site}{folder}"));
    // As a child it would get Leptos's marker after it, which a title shows as text.
    let title = text(msg!(SiteTitle)).replace('&', "&amp;").replace('<', "&lt;");
    let head = view! {
        <head>
            <meta charset="utf-8" />
            <meta name="viewport" content="width=device-width, initial-scale=1" />
            <title inner_html=title></title>
            <meta name="description" content=text(msg!(SiteDescription)) />
            <meta name="theme-color" content="#1d4a3b" />
            <OpenGraph name="type" content="website" />
            <OpenGraph name="title" content=text(msg!(PreviewTitle)) />
            <OpenGraph name="description" content=text(msg!(SiteDescription)) />
            <OpenGraph name="image" content=picture />
            <OpenGraph name="image:alt" content=text(msg!(PreviewPicture)) />
            {address.map(|content| view! { <OpenGraph name="url" content /> })}
            <meta name="twitter:card" content="summary_large_image" />
            {assets.has_worker.then(|| {
                view! { <meta name="offline-worker" content=format!("{root}worker.js") /> }
            })}
            <link rel="preload" r#as="fetch" crossorigin="anonymous" href=versioned("nim-web_bg.wasm") />
            <link rel="modulepreload" id="game-script" href=versioned("nim-web.js") />
            <link rel="icon" type="image/svg+xml" href=format!("{root}icon.svg") />
            <link rel="apple-touch-icon" href=format!("{root}icon-192.png") />
            <link rel="manifest" href=format!("{root}manifest.webmanifest") />
            // Inline, so that the first response is enough to paint and to take a tap.
            <style inner_html=assets.style></style>
            {assets.scripts.into_iter().map(|code| view! { <script inner_html=code></script> }).collect_view()}
        </head>
    };
    let services = Services::new(0, Box::new(Nowhere), Vocabulary::new(&catalogue), String::new());
    let app = App::new(services, &setup);
    let drawn = link::write(&link::read(&setup).setup);
    view! {
        <html lang=language data-setup=drawn>
            {head}
            <body>
                <div id="app">
                    <Page app catalogue guide />
                </div>
            </body>
        </html>
    }
}

#[component]
fn OpenGraph(name: &'static str, #[prop(into)] content: String) -> impl IntoView {
    leptos::html::meta().attr("property", format!("og:{name}")).content(content)
}

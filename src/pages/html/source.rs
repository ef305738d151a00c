//! What a page's file is written from.

use super::Language;
use super::about::About;
use super::gallery::GameList;
use super::teachers::Lessons;
use crate::pages::{FullPlan, GalleryText, GamePage, Listing};
use crate::shell::{PageKind, View};
use crate::text::{Catalogue, Message, msg};
use leptos::prelude::*;

pub struct PageSource {
    pub language: Language,
    /// All of the site's.
    pub languages: Vec<Language>,
    pub catalogue: Catalogue,
    pub guide: String,
    pub subject: Subject,
    /// Where the page stands within its language's folder.
    pub folder: String,
    /// The path of its link preview within the site.
    pub picture: String,
}

pub enum Subject {
    Play,
    Gallery(GalleryText, Vec<GamePage>),
    /// With the HTML that follows its plans.
    Teachers(Listing, Vec<FullPlan>, String),
    /// With its HTML.
    Theory(Listing, String),
    Tree,
    Machine,
    Game(GamePage),
}

/// What sets one page's file apart from the others.
pub(super) struct PageMeta {
    pub kind: PageKind,
    pub title: String,
    pub preview_title: String,
    pub description: String,
    pub picture_text: String,
    pub article: String,
}

impl Subject {
    pub(super) fn meta(self, root: String, catalogue: Catalogue) -> PageMeta {
        let text = |message: Message| message.text(&catalogue);
        let listing = |title, about| Listing { title: text(title), description: text(about) };
        let listed = |view, Listing { title, description }| PageMeta {
            kind: PageKind::Own(view),
            preview_title: title.clone(),
            title,
            description,
            picture_text: text(msg!(PreviewPicture)),
            article: String::new(),
        };
        match self {
            Self::Play => PageMeta {
                kind: PageKind::Play,
                title: text(msg!(SiteTitle)),
                preview_title: text(msg!(PreviewTitle)),
                description: text(msg!(SiteDescription)),
                picture_text: text(msg!(PreviewPicture)),
                article: String::new(),
            },
            Self::Gallery(GalleryText { title, description, more }, games) => PageMeta {
                kind: PageKind::Own(View::Games),
                preview_title: title.clone(),
                title,
                description,
                picture_text: text(msg!(GalleryPicture)),
                article: view! { <GameList games more root catalogue /> }.to_html(),
            },
            Self::Teachers(listing, plans, html) => {
                let (meta, after) = (listed(View::Teachers, listing), rooted(&html, &root));
                PageMeta {
                    article: view! { <Lessons plans root catalogue /> }.to_html() + &after,
                    ..meta
                }
            }
            Self::Theory(listing, html) => {
                PageMeta { article: rooted(&html, &root), ..listed(View::Theory, listing) }
            }
            Self::Tree => listed(View::Tree, listing(msg!(TreeTitle), msg!(TreeDescription))),
            Self::Machine => {
                listed(View::Machine, listing(msg!(MachineTitle), msg!(MachineDescription)))
            }
            Self::Game(page) => PageMeta {
                kind: PageKind::Game {
                    name: page.prose.name.clone(),
                    versions: page.versions.iter().map(|it| it.setup.clone()).collect(),
                },
                title: page.prose.title.clone(),
                preview_title: page.prose.title.clone(),
                description: page.prose.description.clone(),
                picture_text: text(msg!(PagePicture { name: &page.prose.name })),
                article: view! { <About page root catalogue /> }.to_html(),
            },
        }
    }
}

/// What the pages of a site share.
#[derive(Clone)]
pub struct Assets {
    pub style: String,
    /// What only the game tree and the machine need.
    pub workbench_style: String,
    pub scripts: Vec<String>,
    /// The folder of the wasm and the files that go with it.
    pub version: String,
    /// The site's whole address, where the host has given it.
    pub address: Option<String>,
    /// The address of the source code, where the host has given it.
    pub source: Option<String>,
    pub has_worker: bool,
}

/// In prose, a link that begins with `./` starts from Play's address.
pub(super) fn rooted(html: &str, play: &str) -> String {
    html.replace("href=\"./", &format!("href=\"{play}"))
}

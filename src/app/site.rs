//! The page that the app runs in, and the addresses that follow from it. See `docs/links.md`.

use crate::app::language::Language;
use crate::app::notation::link;
use crate::app::route::{Route, View};
use crate::app::setup::{Opponent, Setup};
use serde::{Deserialize, Serialize};

/// The folders of the two pages that have no game.
pub const GALLERY: &str = "games/";
pub const TEACHERS: &str = "teachers/";

/// What a page is about. Its file carries this to the wasm.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Home {
    #[default]
    Play,
    Gallery {
        title: String,
    },
    Teachers {
        title: String,
    },
    Game {
        title: String,
        name: String,
        /// The query of each version of the game. The page opens with the first.
        versions: Vec<String>,
    },
}

impl Home {
    /// The view and the title of a page that has no game.
    pub fn own_view(&self) -> Option<(View, &str)> {
        match self {
            Self::Gallery { title } => Some((View::Games, title)),
            Self::Teachers { title } => Some((View::Teachers, title)),
            Self::Play | Self::Game { .. } => None,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Site {
    /// The page's own address, up to its query.
    pub page: String,
    /// The address of the folder that Play stands in.
    pub root: String,
    pub home: Home,
    /// The code of the page's own language, which is among `languages`.
    pub language: String,
    pub languages: Vec<Language>,
    versions: Vec<Setup>,
}

impl Site {
    pub fn new(page: String, root: String, home: Home) -> Self {
        let versions = match &home {
            Home::Game { versions, .. } => versions.iter().map(|it| link::read(it).setup).collect(),
            _ => Vec::new(),
        };
        Self { page, root, home, versions, ..Self::default() }
    }

    pub fn speaking(self, language: String, languages: Vec<Language>) -> Self {
        Self { language, languages, ..self }
    }

    /// Play's address, up to its query.
    pub fn play(&self) -> &str {
        if self.home == Home::Play { &self.page } else { &self.root }
    }

    pub fn gallery(&self) -> String {
        format!("{}{GALLERY}", self.root)
    }

    pub fn teachers(&self) -> String {
        format!("{}{TEACHERS}", self.root)
    }

    /// Whether this file can show what belongs at `page`.
    pub fn draws(&self, page: &str) -> bool {
        page == self.page || page == self.play()
    }

    pub fn leaves_page(&self, from: &str, to: &str) -> bool {
        from.starts_with(&self.page) && !to.starts_with(&self.page)
    }

    pub fn is_pages_game(&self, setup: &Setup) -> bool {
        self.version_of(setup).is_some()
    }

    pub fn version_of(&self, setup: &Setup) -> Option<usize> {
        // The page's trick would be an answer, and those are hidden from a game by link.
        self.versions
            .iter()
            .position(|version| version.is_same_game(setup) && setup.opponent != Opponent::Link)
    }

    /// What `query` means at `page`, as it would be written at Play's address.
    pub fn query(&self, page: &str, query: &str) -> String {
        match self.versions.first() {
            Some(own) if page == self.page => link::on_page(query, own),
            _ => query.to_owned(),
        }
    }

    pub fn route(&self, page: &str, fragment: &str) -> Route {
        match (Route::read(fragment), self.home.own_view()) {
            (Route { view: View::Play, rest }, Some((view, _))) if page == self.page => {
                Route { view, rest }
            }
            (route, _) => route,
        }
    }

    /// The address of `setup`, which `query` names at Play's. The page keeps only its own game.
    pub fn address(&self, setup: &Setup, query: &str) -> String {
        match self.versions.first().filter(|_| self.is_pages_game(setup)) {
            Some(own) if query == link::write(setup) && setup.start == own.start => {
                format!("{}{}", self.page, link::write_settings(setup, own))
            }
            // Any other query stays on the page only if it means the same there.
            Some(_) if self.query(&self.page, query) == query => format!("{}{query}", self.page),
            _ => format!("{}{query}", self.play()),
        }
    }
}

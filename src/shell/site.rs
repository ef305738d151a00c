//! The page that the app runs in, and the addresses that follow from it. See `docs/links.md`.

use super::{Route, View};
use crate::classroom::LessonAddress;
use crate::nim_core::Level;
use crate::notation::Choice;
use crate::setup::{Help, Opponent, Setup, link};

/// What a page is about.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum PageKind {
    #[default]
    Play,
    /// One that has no game, and a view of its own.
    Own(View),
    Game {
        name: String,
        /// Each version of the game. The page opens with the first.
        versions: Vec<Setup>,
    },
}

impl PageKind {
    /// The view of a page that has no game.
    pub fn own_view(&self) -> Option<View> {
        if let Self::Own(view) = self { Some(*view) } else { None }
    }

    /// As a page's file carries it to the wasm: a view's key, or a game's name and then the query
    /// of each version, a line each.
    pub fn write(&self) -> String {
        match self {
            Self::Game { name, versions } => {
                versions.iter().fold(name.clone(), |text, it| text + "\n" + &link::write(it))
            }
            _ => self.own_view().unwrap_or(View::Play).key().to_owned(),
        }
    }

    pub fn read(text: &str) -> Self {
        match (text.split_once('\n'), View::read(text)) {
            (Some((name, queries)), _) => Self::Game {
                name: name.to_owned(),
                versions: queries.split('\n').map(|query| link::read(query).setup).collect(),
            },
            (None, Ok(view)) if view.is_page() => Self::Own(view),
            (None, _) => Self::Play,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Site {
    /// The page's own address, up to its query.
    pub page: String,
    /// The address of the folder that Play stands in.
    pub root: String,
    pub kind: PageKind,
    /// The title that the page's file has.
    pub title: String,
    /// Which frame of another page this is, or nothing.
    pub frame: String,
}

impl Site {
    /// Play's address, up to its query.
    pub fn play(&self) -> &str {
        if self.kind == PageKind::Play { &self.page } else { &self.root }
    }

    fn versions(&self) -> &[Setup] {
        if let PageKind::Game { versions, .. } = &self.kind { versions } else { &[] }
    }

    /// `address` in the language whose Play stands in the folder `root`.
    pub fn translate(&self, address: &str, root: &str) -> String {
        format!("{root}{}", address.strip_prefix(&self.root).unwrap_or_default())
    }

    /// That of a view which is a page of its own.
    pub fn address_of(&self, view: View) -> String {
        format!("{}{}", self.root, view.folder())
    }

    /// The whole address of a class lesson. With no help, it is the pupils'.
    pub fn class_lesson(&self, lesson: &LessonAddress, help: Help) -> String {
        let route = Route { view: View::Class, rest: lesson.write() };
        format!("{}{}{}", self.play(), help.in_query(""), route.fragment())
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
        self.versions()
            .iter()
            .position(|version| version.is_same_game(setup) && setup.opponent != Opponent::Link)
    }

    /// What results are tallied under. A page's own game has a score of its own.
    pub fn score_key(&self, setup: &Setup) -> String {
        let Setup { kind, rules, opponent, level, .. } = setup;
        let against = if *opponent == Opponent::Computer { level.key() } else { opponent.key() };
        let start = |at: usize| Setup { level: Level::Medium, ..self.versions()[at].clone() };
        let own = self.version_of(setup).map(|at| format!("/{}", link::write(&start(at))));
        format!("{}/{}/{against}{}", kind.key(), rules.key(), own.unwrap_or_default())
    }

    /// The name of the page's game, if `setup` is that game, whoever plays it.
    pub fn name_of(&self, setup: &Setup) -> Option<&String> {
        let PageKind::Game { name, versions } = &self.kind else { return None };
        versions.iter().any(|version| version.is_same_game(setup)).then_some(name)
    }

    /// What `query` means at `page`, as it would be written at Play's address.
    pub fn query(&self, page: &str, query: &str) -> String {
        match self.versions().first() {
            Some(own) if page == self.page => link::on_page(query, own),
            _ => query.to_owned(),
        }
    }

    /// The address of `setup`, which `query` names at Play's. The page keeps only its own game.
    pub fn address(&self, setup: &Setup, query: &str) -> String {
        match self.versions().first().filter(|_| self.is_pages_game(setup)) {
            Some(own) if query == link::write(setup) && setup.start == own.start => {
                format!("{}{}", self.page, link::write_settings(setup, own))
            }
            // Any other query stays on the page only if it means the same there.
            Some(_) if self.query(&self.page, query) == query => format!("{}{query}", self.page),
            _ => format!("{}{query}", self.play()),
        }
    }
}

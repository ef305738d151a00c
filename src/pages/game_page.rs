//! The game pages as data: an entry of `site/pages.json`, its prose, and what the mathematics adds.
//! `docs/content.md` gives the formats.

use super::Version;
use crate::text::Catalogue;
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub folder: String,
    /// The query of each version of the game.
    pub versions: Vec<String>,
    /// The slug of the lesson that leads to its trick.
    pub lesson: String,
}

/// A language's `pages.json`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PageTexts {
    pub gallery: GalleryText,
    pub teachers: Listing,
    pub theory: Option<Listing>,
    /// By folder.
    pub games: BTreeMap<String, GameText>,
}

/// How search engines list a page.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Listing {
    pub title: String,
    pub description: String,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GalleryText {
    pub title: String,
    pub description: String,
    /// Games that have no page: the name and the query of each.
    pub more: Vec<(String, String)>,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GameText {
    pub name: String,
    pub tagline: String,
    pub title: String,
    pub description: String,
    pub rules: String,
    pub history: Option<String>,
    pub versions: Vec<Trick>,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trick {
    pub name: String,
    pub trick: String,
    /// What to do from a lost position.
    pub lost: String,
    pub why: String,
}

#[derive(Clone)]
pub struct GamePage {
    pub folder: String,
    pub lesson: String,
    /// With every figure filled in.
    pub prose: GameText,
    pub versions: Vec<Version>,
}

impl GamePage {
    /// Fails with a sentence for whoever is writing the page.
    pub fn new(entry: &Entry, texts: &PageTexts, catalogue: &Catalogue) -> Result<Self, String> {
        let Entry { folder, lesson, .. } = entry;
        let versions: Vec<_> = entry.versions.iter().map(Version::new).collect::<Result<_, _>>()?;
        let mut prose = texts.games.get(folder).ok_or("it has no prose")?.clone();
        let (Some(first), true) = (versions.first(), versions.len() == prose.versions.len()) else {
            return Err("it needs a version, and a trick for each".to_owned());
        };
        if !folder.ends_with('/') {
            return Err("its folder must end in a slash".to_owned());
        }
        let GameText { name, tagline, title, description, rules, .. } = &mut prose;
        for text in [name, tagline, title, description, rules] {
            *text = first.fill(text, catalogue)?;
        }
        for (Trick { name, trick, lost, why }, version) in prose.versions.iter_mut().zip(&versions)
        {
            for text in [name, trick, lost, why] {
                *text = version.fill(text, catalogue)?;
            }
        }
        Ok(Self { folder: folder.clone(), lesson: lesson.clone(), prose, versions })
    }
}

//! The pages and the languages, both of which are data.

use crate::{Files, html};
use anyhow::{Context, Result, ensure};
use nim::app::learn::lesson::Lesson;
use nim::app::notation::link;
use nim::app::setup::Start;
use nim::ui::{Assets, PageSource};
use nim_catalogue::Catalogue;
use nim_catalogue::fluent::{Signatures, Source};
use serde::Deserialize;
use std::{fs, path::Path};

/// The language whose pages stand at the root, and whose messages the wasm was built from.
const ENGLISH: &str = "en";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Page {
    folder: String,
    setup: String,
}

struct Language {
    code: String,
    catalogue: Catalogue,
    guide: String,
    lessons: String,
}

pub struct Content {
    pages: Vec<Page>,
    languages: Vec<Language>,
}

impl Content {
    /// Reads `site/pages.json` and `locales/` under `root`.
    pub fn read(root: &Path) -> Result<Self> {
        let pages: Vec<Page> = serde_json::from_str(&read(&root.join("site/pages.json"))?)?;
        for Page { folder, setup } in &pages {
            let link = link::read(setup);
            ensure!(folder.is_empty() || folder.ends_with('/'), "“{folder}” must end in a slash");
            // The wasm must begin from the very board that the file holds.
            let is_fixed = link.setup.start != Start::Random && link.moves.is_empty();
            ensure!(is_fixed && link.notices.is_empty(), "“{setup}” is not one fixed start");
        }
        let english = Source::read(&Path::new("locales").join(ENGLISH))?.signatures();
        let mut languages = Vec::new();
        for entry in fs::read_dir(root.join("locales"))? {
            let folder = entry?.path();
            if folder.is_dir() {
                let language = Language::read(&folder, &english);
                languages.push(language.with_context(|| format!("in {}", folder.display()))?);
            }
        }
        Ok(Self { pages, languages })
    }

    /// What a page fetches in its own language.
    pub fn downloads(&self) -> Result<Files> {
        let mut files = Files::new();
        for Language { code, catalogue, lessons, .. } in &self.languages {
            files.insert(format!("{code}/messages.json"), serde_json::to_vec(catalogue)?);
            files.insert(format!("{code}/lessons.json"), lessons.clone().into());
        }
        Ok(files)
    }

    pub fn pages(&self, assets: &Assets) -> Files {
        let mut files = Files::new();
        for language in &self.languages {
            for Page { folder, setup } in &self.pages {
                let source = PageSource {
                    folder: match language.code.as_str() {
                        ENGLISH => folder.clone(),
                        code => format!("{code}/{folder}"),
                    },
                    language: language.code.clone(),
                    catalogue: language.catalogue.clone(),
                    guide: language.guide.clone(),
                    setup: setup.clone(),
                };
                let path = format!("{}index.html", source.folder);
                files.insert(path, html::page(source, assets.clone()).into());
            }
        }
        files
    }
}

impl Language {
    fn read(folder: &Path, english: &Signatures) -> Result<Self> {
        let code = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let lessons = read(&folder.join("lessons.json"))?;
        serde_json::from_str::<Vec<Lesson>>(&lessons).context("in lessons.json")?;
        Ok(Self {
            catalogue: Source::read(folder)?.compile(&code, english)?,
            guide: read(&folder.join("guide.html"))?,
            lessons,
            code,
        })
    }
}

fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("reading {}", path.display()))
}

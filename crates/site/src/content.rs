//! The pages and the languages, both of which are data.

use crate::locale::{ENGLISH, Locale};
use crate::{Files, html, read};
use anyhow::{Context, Result};
use nim::classroom::PLANS_FILE;
use nim::pages::html::{Assets, Language, PageSource, Subject, manifest};
use nim::pages::{Entry, PlanEntry, plans_file};
use nim::shell::View;
use nim_catalogue::Catalogue;
use std::collections::BTreeMap;
use std::{fs, path::Path};

pub struct Content {
    /// English, and then the others by code.
    locales: Vec<Locale>,
}

impl Content {
    /// Reads `site/pages.json`, `site/plans.json` and `locales/` under `root`.
    pub fn read(root: &Path) -> Result<Self> {
        let entries: Vec<Entry> = serde_json::from_str(&read(&root.join("site/pages.json"))?)?;
        let plans: Vec<PlanEntry> = serde_json::from_str(&read(&root.join("site/plans.json"))?)?;
        let mut locales = Vec::new();
        for entry in fs::read_dir(root.join("locales"))? {
            let folder = entry?.path();
            if folder.is_dir() {
                let locale = Locale::read(&folder, &entries, &plans);
                locales.push(locale.with_context(|| format!("in {}", folder.display()))?);
            }
        }
        locales.sort_by_key(|it| (it.language.code != ENGLISH, it.language.code.clone()));
        Ok(Self { locales })
    }

    /// What a visitor fetches only in their own language, by its code.
    pub fn files(&self, assets: &Assets) -> Result<BTreeMap<String, Files>> {
        let files = |locale: &Locale| {
            let Locale { language, catalogue, lessons, plans, games, .. } = locale;
            let download = |name| format!("{}/{}/{name}", assets.version, language.code);
            let manifest = manifest(language, catalogue).to_string();
            let mut files = Files::from([
                (download("messages.json"), serde_json::to_vec(catalogue)?),
                (download("lessons.json"), lessons.clone().into()),
                (download(PLANS_FILE), serde_json::to_vec(&plans_file(plans, games))?),
                (format!("{}manifest.webmanifest", language.root), manifest.into()),
            ]);
            for source in self.sources(locale) {
                let path = format!("{}{}index.html", language.root, source.folder);
                files.insert(path, html::page(source, assets.clone())?.into());
            }
            Ok((language.code.clone(), files))
        };
        self.locales.iter().map(files).collect()
    }

    /// Each language, for the pages that are in all of them at once.
    pub fn languages(&self) -> Vec<(Language, Catalogue)> {
        self.locales.iter().map(|it| (it.language.clone(), it.catalogue.clone())).collect()
    }

    fn sources(&self, locale: &Locale) -> Vec<PageSource> {
        let source = |folder: &str, subject| PageSource {
            language: locale.language.clone(),
            languages: self.locales.iter().map(|it| it.language.clone()).collect(),
            catalogue: locale.catalogue.clone(),
            guide: locale.guide.clone(),
            subject,
            folder: folder.to_owned(),
            picture: picture(folder),
        };
        let gallery = Subject::Gallery(locale.gallery.clone(), locale.games.clone());
        let games = locale.games.iter().map(|it| source(&it.folder, Subject::Game(it.clone())));
        let (listing, prose) = locale.teachers.clone();
        let teachers = Subject::Teachers(listing, locale.plans.clone(), prose);
        let theory = Subject::Theory(locale.theory.0.clone(), locale.theory.1.clone());
        let own = [
            (View::Games, gallery),
            (View::Teachers, teachers),
            (View::Theory, theory),
            (View::Tree, Subject::Tree),
            (View::Machine, Subject::Machine),
        ];
        let own = own.map(|(view, subject)| source(&view.folder(), subject));
        [source("", Subject::Play)].into_iter().chain(own).chain(games).collect()
    }
}

/// A page has the site's picture until `scripts/pictures` has drawn its own.
fn picture(folder: &str) -> String {
    let own = format!("previews/{}.jpg", folder.trim_end_matches('/').replace('/', "-"));
    if Path::new("site").join(&own).exists() { own } else { "preview.png".to_owned() }
}

//! One folder of `locales/`. English stands in for whatever it lacks, with a warning.

use crate::read;
use anyhow::{Context, Result, anyhow};
use nim::pages::html::{Language, theory};
use nim::pages::{Entry, FullPlan, GalleryText, GamePage, Listing, PageTexts, PlanEntry, PlanText};
use nim::views::learn::lesson::Lesson;
use nim_catalogue::Catalogue;
use nim_catalogue::fluent::{Compiled, Source};
use std::{collections::BTreeMap, path::Path};

/// The language whose pages stand at the root, and whose messages the wasm was built from.
pub const ENGLISH: &str = "en";

/// A language that has just been begun lacks hundreds of messages.
const MOST_NAMED: usize = 10;

pub struct Locale {
    pub language: Language,
    pub catalogue: Catalogue,
    pub guide: String,
    pub lessons: String,
    pub gallery: GalleryText,
    pub teachers: (Listing, String),
    pub theory: (Listing, String),
    pub plans: Vec<FullPlan>,
    pub games: Vec<GamePage>,
}

impl Locale {
    pub fn read(folder: &Path, entries: &[Entry], plans: &[PlanEntry]) -> Result<Self> {
        let code = folder.file_name().unwrap_or_default().to_string_lossy();
        let english = folder.with_file_name(ENGLISH);
        let warn = |gap: &str| eprintln!("warning: in {}, {gap}", folder.display());
        let file = |name: &str| {
            let is_there = folder.join(name).exists();
            if !is_there {
                warn(&format!("{name} is missing"));
            }
            read(&if is_there { folder } else { &english }.join(name))
        };

        let Compiled { catalogue, gaps } =
            Source::read(folder)?.compile(&code, &Source::read(&english)?)?;
        gaps.iter().take(MOST_NAMED).for_each(|gap| warn(&gap.0));
        if gaps.len() > MOST_NAMED {
            warn(&format!("{} more messages need work", gaps.len() - MOST_NAMED));
        }

        let lessons = file("lessons.json")?;
        serde_json::from_str::<Vec<Lesson>>(&lessons).context("in lessons.json")?;

        let parse =
            |text: String| serde_json::from_str::<PageTexts>(&text).context("in pages.json");
        let mut texts = parse(file("pages.json")?)?;
        let english_texts = parse(read(&english.join("pages.json"))?)?;
        let listing = texts.theory.take().or_else(|| {
            warn("the theory's title is missing");
            english_texts.theory
        });
        for (page, prose) in english_texts.games {
            texts.games.entry(page).or_insert_with_key(|page| {
                warn(&format!("the prose of {page} is missing"));
                prose
            });
        }
        let game = |entry| {
            GamePage::new(entry, &texts, &catalogue)
                .map_err(|why| anyhow!("{}: {why}", entry.folder))
        };

        let parse = |text: String| {
            serde_json::from_str::<BTreeMap<String, PlanText>>(&text).context("in plans.json")
        };
        let (own_plans, english_plans) =
            (parse(file("plans.json")?)?, parse(read(&english.join("plans.json"))?)?);
        let plan = |entry: &PlanEntry| {
            let slug = &entry.slug;
            let text = own_plans.get(slug).or_else(|| {
                warn(&format!("the plan {slug} is missing"));
                english_plans.get(slug)
            });
            let text = text.with_context(|| format!("{slug} has no words"))?;
            FullPlan::new(entry, text, &catalogue).map_err(|why| anyhow!("{slug}: {why}"))
        };

        let theory = theory::fill(&file("theory.html")?, &catalogue);
        let theory = theory.map_err(|why| anyhow!("theory.html: {why}"))?;

        let root = if code == ENGLISH { String::new() } else { format!("{code}/") };
        Ok(Self {
            language: Language::new(&code, &root, &catalogue),
            games: entries.iter().map(game).collect::<Result<_>>()?,
            plans: plans.iter().map(plan).collect::<Result<_>>()?,
            gallery: texts.gallery,
            teachers: (texts.teachers, file("teachers.html")?),
            theory: (listing.context("the theory has no title")?, theory),
            guide: file("guide.html")?,
            catalogue,
            lessons,
        })
    }
}

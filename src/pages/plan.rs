//! The lesson plans as data: an entry of `site/plans.json`, and its words in one language.
//! `docs/content.md` gives the formats.

use super::GamePage;
use crate::classroom::{ClassLesson, ClassStep, Plan, Plans, StepPage};
use crate::setup::link;
use crate::text::{Catalogue, claims};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlanEntry {
    pub slug: String,
    pub steps: Vec<StepEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StepEntry {
    pub minutes: u32,
    pub starts: Vec<String>,
    pub sheet: Option<String>,
    #[serde(default)]
    pub grouped: bool,
    pub page: Option<StepPage>,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlanText {
    pub title: String,
    pub aim: String,
    pub steps: Vec<StepText>,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StepText {
    pub name: String,
    pub question: String,
    /// With its claims marked.
    pub note: String,
}

/// A plan with what only the page for teachers says of it.
#[derive(Clone)]
pub struct FullPlan {
    pub plan: Plan,
    pub aim: String,
    /// The name of each step, and its minutes.
    pub headings: Vec<(String, u32)>,
}

impl FullPlan {
    /// Fails with a sentence for whoever is writing the plan.
    pub fn new(entry: &PlanEntry, text: &PlanText, catalogue: &Catalogue) -> Result<Self, String> {
        if entry.steps.len() != text.steps.len() {
            return Err("it needs words for each step".to_owned());
        }
        let step = |(entry, text): (&StepEntry, &StepText)| {
            let step = ClassStep {
                starts: entry.starts.clone(),
                question: text.question.clone(),
                note: claims::shown(&text.note),
                sheet: entry.sheet.clone(),
                is_grouped: entry.grouped,
                page: entry.page.clone(),
            };
            step.check().map(|()| step).map_err(|fault| fault.text(catalogue))
        };
        let pairs = || entry.steps.iter().zip(&text.steps);
        let lesson = ClassLesson {
            title: text.title.clone(),
            steps: pairs().map(step).collect::<Result<_, _>>()?,
        };
        Ok(Self {
            plan: Plan { slug: entry.slug.clone(), lesson },
            aim: text.aim.clone(),
            headings: pairs().map(|(entry, text)| (text.name.clone(), entry.minutes)).collect(),
        })
    }
}

/// What a class lesson and the editor fetch.
pub fn plans_file(plans: &[FullPlan], games: &[GamePage]) -> Plans {
    let page =
        |game: &GamePage| Some((game.folder.clone(), link::write(&game.versions.first()?.setup)));
    Plans {
        plans: plans.iter().map(|full| full.plan.clone()).collect(),
        game_pages: games.iter().filter_map(page).collect(),
    }
}

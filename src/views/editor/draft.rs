//! A lesson as it is being typed, faults and all, and as it is stored.

use super::pasted;
use crate::classroom::{ClassLesson, ClassStep, Plans, Words};
use crate::setup::Help;
use crate::shell::{Route, Site, View};
use crate::storage::{ChangeLog, Record, Version};
use crate::text::{Message, msg};
use serde::{Deserialize, Serialize};

pub const KEY: &str = "nim.draft";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Draft {
    version: Version<1>,
    pub title: String,
    pub steps: Vec<DraftStep>,
    #[serde(default, skip_serializing_if = "ChangeLog::is_empty")]
    changes: ChangeLog,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DraftStep {
    /// To games, a sheet, and the tree or the machine, as they were pasted.
    pub links: String,
    pub question: String,
    pub note: String,
    pub is_grouped: bool,
}

/// One field of a step, with its new value.
#[derive(Clone, Debug, PartialEq)]
pub enum StepField {
    Links(String),
    Question(String),
    Note(String),
    Grouped(bool),
}

/// One empty step.
impl Default for Draft {
    fn default() -> Self {
        let steps = vec![DraftStep::default()];
        Self { version: Version, title: String::new(), steps, changes: ChangeLog::default() }
    }
}

impl Record for Draft {
    fn log(&mut self) -> &mut ChangeLog {
        &mut self.changes
    }

    /// Two drafts cannot be joined, so the other wins if it has anything.
    fn merge(&mut self, other: &Self) {
        if *other != Self::default() {
            (self.title, self.steps) = (other.title.clone(), other.steps.clone());
        }
    }
}

impl Draft {
    pub fn of(lesson: &ClassLesson, site: &Site) -> Self {
        let step = |step: &ClassStep| {
            let ClassStep { starts, question, note, sheet, is_grouped, page } = step.clone();
            let page = page.map(|page| site.root.clone() + &page.address(Help::On));
            let sheet = sheet.map(|rest| Route { view: View::Worksheet, rest }.fragment());
            let links: Vec<_> = starts
                .into_iter()
                .chain(sheet)
                .map(|it| site.play().to_owned() + &it)
                .chain(page)
                .collect();
            DraftStep { links: links.join("\n"), question, note, is_grouped }
        };
        Self {
            title: lesson.title.clone(),
            steps: lesson.steps.iter().map(step).collect(),
            ..Self::default()
        }
    }

    /// The lesson, or its first fault.
    pub fn lesson(&self, site: &Site, plans: &Plans) -> Result<ClassLesson, Message> {
        let title = self.title.trim().to_owned();
        Words::Title.check(&title)?;
        let step = |(number, step): (usize, &DraftStep)| {
            step.read(site, plans).map_err(|fault| msg!(DraftStepFault { number, fault }))
        };
        let steps: Vec<_> = (1..).zip(&self.steps).map(step).collect::<Result<_, _>>()?;
        if steps.is_empty() { Err(msg!(DraftNeedsStep)) } else { Ok(ClassLesson { title, steps }) }
    }
}

impl DraftStep {
    pub fn set(&mut self, field: StepField) {
        match field {
            StepField::Links(text) => self.links = text,
            StepField::Question(text) => self.question = text,
            StepField::Note(text) => self.note = text,
            StepField::Grouped(on) => self.is_grouped = on,
        }
    }

    pub fn read(&self, site: &Site, plans: &Plans) -> Result<ClassStep, Message> {
        let step = ClassStep {
            question: self.question.trim().to_owned(),
            note: self.note.trim().to_owned(),
            is_grouped: self.is_grouped,
            ..pasted::read(&self.links, site, plans)?
        };
        step.check().map(|()| step)
    }
}

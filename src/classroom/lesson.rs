//! A lesson and its limits.

use super::{StepPage, start};
use crate::text::{Message, Value, msg};
use serde::{Deserialize, Serialize};

pub const MOST_STEPS: usize = 12;
const MOST_STARTS: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ClassLesson {
    pub title: String,
    pub steps: Vec<ClassStep>,
}

/// One that a link has lost has no start.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ClassStep {
    /// The query of each game on offer.
    pub starts: Vec<String>,
    pub question: String,
    /// For the teacher alone, as the sheet is.
    pub note: String,
    /// What follows `#worksheet/` in the address of a sheet to print.
    pub sheet: Option<String>,
    pub is_grouped: bool,
    /// The tree or the machine, for the teacher and the pupils alike.
    pub page: Option<StepPage>,
}

/// What a teacher writes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Words {
    Title,
    Question,
    Note,
}

impl Words {
    pub fn check(self, text: &str) -> Result<(), Message> {
        let (what, most) = match self {
            Self::Title => ("title", 80),
            Self::Question => ("question", 200),
            Self::Note => ("note", 1_000),
        };
        match text.chars().count() {
            count if count > most => {
                Err(msg!(WordsTooLong { what: Value::key(what), count, most }))
            }
            _ => Ok(()),
        }
    }
}

impl ClassLesson {
    /// Without what is for the teacher alone.
    pub fn for_pupils(&self) -> Self {
        let step =
            |step: &ClassStep| ClassStep { note: String::new(), sheet: None, ..step.clone() };
        Self { title: self.title.clone(), steps: self.steps.iter().map(step).collect() }
    }
}

impl ClassStep {
    pub fn check(&self) -> Result<(), Message> {
        match self.starts.len() {
            0 => return Err(msg!(StepNeedsGame)),
            count if count > MOST_STARTS => {
                return Err(msg!(TooManyStarts { count, most: MOST_STARTS }));
            }
            _ => {}
        }
        self.starts.iter().try_for_each(|query| start::read(query).map(drop))?;
        Words::Question.check(&self.question)?;
        Words::Note.check(&self.note)
    }
}

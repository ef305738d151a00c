//! One step of the path: its address and its words.

use super::contest::Contest;
use super::lesson::Lesson;
use super::puzzle::DrillQuestion;
use super::value_question::ValueQuestion;
use crate::nim_core::{Habit, Rules};
use crate::notation::Choice;
use crate::shell::Route;
use crate::text::{Message, Value, msg};

/// How many right answers in a row finish a drill.
pub const DRILL_STREAK: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PathStep {
    /// With its slug in `lessons.json`.
    Lesson(&'static str),
    Drill(DrillQuestion, Rules),
    /// A drill on Grundy values.
    Values(ValueQuestion),
    Contest(Contest),
}

impl PathStep {
    /// Its wins are stored under the `rest` of this, so a released one must not change.
    pub fn route(self) -> Route {
        match self {
            Self::Lesson(slug) => Route::lesson(slug),
            Self::Drill(question, Rules::Normal) => Route::lesson(question.key()),
            Self::Drill(question, rules) => {
                Route::lesson(&format!("{}/{}", question.key(), rules.key()))
            }
            Self::Values(question) => Route::lesson(question.key()),
            Self::Contest(contest) => contest.route(),
        }
    }

    pub fn is_rung(self) -> bool {
        matches!(self, Self::Contest(contest) if contest.is_rung())
    }

    pub fn face(self) -> Option<Habit> {
        if let Self::Contest(contest) = self { contest.habit() } else { None }
    }

    /// `lessons` may be yet to arrive.
    pub fn title(self, lessons: &[Lesson]) -> Message {
        match self {
            Self::Lesson(slug) => {
                let lesson = lessons.iter().find(|lesson| lesson.slug == slug);
                lesson.map_or(msg!(StepLesson), |lesson| Message::verbatim(&lesson.title))
            }
            Self::Drill(question, _) => question.label(),
            Self::Values(question) => question.label(),
            Self::Contest(contest) => contest.title(),
        }
    }

    /// The line under its title on the path.
    pub fn remark(self, is_done: bool) -> Message {
        match self {
            Self::Lesson(_) => msg!(StepLesson),
            Self::Drill(_, rules) => {
                msg!(StepDrill { count: DRILL_STREAK, rules: Value::key(rules.key()) })
            }
            Self::Values(_) => msg!(StepValues),
            Self::Contest(contest) => contest.remark(is_done),
        }
    }
}

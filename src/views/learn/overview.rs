//! The path as it is shown, with the player's place on it.

use super::Progress;
use super::lesson::Lesson;
use super::path::{self, Chapter, PATH};
use super::step::PathStep;
use crate::nim_core::Habit;
use crate::shell::Route;
use crate::text::{Message, Value, msg};

#[derive(Clone, Debug, PartialEq)]
pub struct ChapterView {
    pub title: Message,
    pub steps: Vec<StepView>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StepView {
    /// In its chapter, from 1.
    pub number: usize,
    pub route: Route,
    pub title: Message,
    pub remark: Message,
    pub face: Option<Habit>,
    pub is_done: bool,
    /// Whether it is the first that is not done.
    pub is_current: bool,
}

impl ChapterView {
    pub fn done(&self) -> usize {
        self.steps.iter().filter(|step| step.is_done).count()
    }

    pub fn is_done(&self) -> bool {
        self.done() == self.steps.len()
    }

    pub fn current(&self) -> Option<&StepView> {
        self.steps.iter().find(|step| step.is_current)
    }

    /// A chapter is folded unless the player is part of the way through it.
    pub fn is_open(&self) -> bool {
        self.current().is_some() || (self.done() > 0 && !self.is_done())
    }
}

pub fn chapters(progress: &Progress, lessons: &[Lesson]) -> Vec<ChapterView> {
    let current = path::steps().find(|&step| !progress.is_done(step));
    let step = |(number, &step): (usize, &PathStep)| StepView {
        number,
        route: step.route(),
        title: step.title(lessons),
        remark: step.remark(progress.is_done(step)),
        face: step.face(),
        is_done: progress.is_done(step),
        is_current: current == Some(step),
    };
    let chapter = |chapter: &Chapter| ChapterView {
        title: msg!(Chapter { key: Value::key(chapter.key) }),
        steps: (1..).zip(chapter.steps).map(step).collect(),
    };
    PATH.iter().map(chapter).collect()
}

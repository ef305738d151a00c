//! Which lesson an address names, and which of its steps: `nim/3`, or `own/3?…`.

use super::{ClassLesson, Plans, own_link};
use crate::notation::{excerpt, numbers};
use crate::setup::link;
use crate::text::{Message, msg};

const OWN: &str = "own";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LessonAddress {
    /// A plan's slug, or `own`.
    name: String,
    /// As it is written, counting from 1.
    step: String,
    /// With its `?`.
    query: String,
}

impl LessonAddress {
    /// `text` is what follows a view's name and its slash.
    pub fn read(text: &str) -> Self {
        let (path, query) = text.split_at(text.find(['?', '&']).unwrap_or(text.len()));
        let (name, step) = path.split_once('/').unwrap_or((path, ""));
        let step = step.trim_end_matches('/').to_owned();
        Self { name: name.to_ascii_lowercase(), step, query: query.to_owned() }
    }

    pub fn of_own(lesson: &ClassLesson) -> Self {
        Self { name: OWN.to_owned(), step: String::new(), query: own_link::write(lesson) }
    }

    pub fn write(&self) -> String {
        let Self { name, step, query } = self;
        if step.is_empty() { format!("{name}{query}") } else { format!("{name}/{step}{query}") }
    }

    pub fn is_own(&self) -> bool {
        self.name == OWN
    }

    /// `step` counts from 0. The first has no number, so that the lesson's address is short.
    pub fn at(&self, step: usize) -> Self {
        let step = if step == 0 { String::new() } else { (step + 1).to_string() };
        Self { step, ..self.clone() }
    }

    /// The step that it names among `count`, from 0.
    pub fn step(&self, count: usize) -> Result<usize, Message> {
        match numbers::digits(&self.step).and_then(|it| usize::try_from(it).ok()) {
            _ if self.step.is_empty() => Ok(0),
            Some(number) if (1..=count).contains(&number) => Ok(number - 1),
            _ => Err(msg!(NoSuchClassStep { text: excerpt(&self.step), count })),
        }
    }

    /// The lesson, which has no steps if there is none, and what is wrong with the address.
    pub fn lesson(&self, plans: &Plans) -> (ClassLesson, Message) {
        match plans.plans.iter().find(|plan| plan.slug == self.name) {
            _ if self.is_own() => own_link::read(&self.query),
            Some(plan) => {
                (plan.lesson.clone(), Message::sentences(link::fragment_notices(&self.query)))
            }
            None => {
                let notice = msg!(NoSuchClassLesson { text: excerpt(&self.name) });
                (ClassLesson::default(), notice.only_if(!self.name.is_empty()))
            }
        }
    }

    /// That of `lesson`, which is its own, from the first step and with no notes.
    pub fn for_pupils(&self, lesson: &ClassLesson) -> Self {
        if self.is_own() { Self::of_own(&lesson.for_pupils()) } else { Self::read(&self.name) }
    }
}

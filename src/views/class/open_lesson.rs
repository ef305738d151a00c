//! A lesson at one of its steps. The tab keeps every step's games, so that none is lost by moving on.

use super::table::{SavedTable, Table};
use crate::classroom::{ClassLesson, ClassStep, LessonAddress, start};
use crate::session::words;
use crate::setup::Help;
use crate::shell::Services;
use crate::storage::Refused;
use crate::storage::tab::{self, Field};
use crate::text::{Join, Message, msg, sentence};
use serde::{Deserialize, Serialize};

pub struct OpenLesson {
    pub address: LessonAddress,
    /// It has a step.
    pub lesson: ClassLesson,
    help: Help,
    /// The index of the step on show.
    pub at: usize,
    /// Nothing at a step that the link has lost.
    pub table: Option<Table>,
    pub shows_note: bool,
    record: Record,
}

/// The lesson's field of the tab's record.
#[derive(Default, Serialize, Deserialize)]
struct Record {
    /// Its whole address.
    lesson: String,
    /// The one that was used last stands last.
    tables: Vec<SavedTable>,
}

impl OpenLesson {
    pub fn new(
        address: LessonAddress,
        lesson: ClassLesson,
        help: Help,
        at: usize,
        services: &mut Services,
    ) -> Self {
        let name = services.site.class_lesson(&address.at(0), help);
        let record =
            tab::read(&*services.tab, Field::Class).filter(|it: &Record| it.lesson == name);
        let record = record.unwrap_or(Record { lesson: name, tables: Vec::new() });
        let lesson = if help == Help::Off { lesson.for_pupils() } else { lesson };
        let mut open = Self { address, lesson, help, at, table: None, shows_note: false, record };
        open.go_to(at, services);
        open
    }

    pub fn step(&self) -> &ClassStep {
        &self.lesson.steps[self.at]
    }

    pub fn previous(&self) -> Option<usize> {
        self.at.checked_sub(1)
    }

    pub fn next(&self) -> Option<usize> {
        Some(self.at + 1).filter(|&next| next < self.lesson.steps.len())
    }

    /// Finds the step as it was left.
    pub fn go_to(&mut self, at: usize, services: &mut Services) {
        (self.at, self.address, self.shows_note) = (at, self.address.at(at), false);
        let last = self.record.tables.iter().rfind(|saved| saved.step == at);
        self.choose_start(last.map_or(0, |saved| saved.start), services);
    }

    pub fn choose_start(&mut self, index: usize, services: &mut Services) {
        let saved = self.take_saved(index).and_then(Table::restored);
        self.table = self.step().starts.get(index).map(|query| {
            saved.unwrap_or_else(|| {
                Table::new(index, start::deal(query, self.help, &mut services.random))
            })
        });
    }

    pub fn new_game(&mut self, services: &mut Services) {
        if let Some(table) = &mut self.table {
            let query = &self.lesson.steps[self.at].starts[table.start];
            table.begin(start::deal(query, self.help, &mut services.random));
        }
    }

    fn take_saved(&mut self, start: usize) -> Option<SavedTable> {
        let place =
            self.record.tables.iter().position(|it| (it.step, it.start) == (self.at, start))?;
        Some(self.record.tables.remove(place))
    }

    pub fn save(&mut self, services: &Services) -> Result<(), Refused> {
        if let Some(saved) = self.table.as_ref().map(|table| table.saved(self.at)) {
            self.take_saved(saved.start);
            self.record.tables.push(saved);
        }
        tab::write(&*services.tab, Field::Class, &self.record)
    }

    /// "Step 2 of 6".
    pub fn place(&self) -> Message {
        msg!(ClassPlace { number: self.at + 1, count: self.lesson.steps.len() })
    }

    /// What marks the words of a teacher's own lesson as theirs.
    pub fn source(&self) -> Option<Message> {
        self.address.is_own().then(|| msg!(SendersWords))
    }

    pub fn spoken_step(&self) -> Message {
        let question = self.source().unwrap_or_default() + Message::verbatim(&self.step().question);
        Message::List(Join::Lines, vec![sentence(self.place()), question, self.spoken_game()])
    }

    pub fn spoken_game(&self) -> Message {
        self.table.as_ref().map(Table::game).map_or(msg!(StepIsLost), |game| {
            words::rule(game) + sentence(words::ending(game)) + words::situation(game)
        })
    }
}

//! The Learn view: lessons and drills. They never touch the tallies or the game on Play.

mod attempt;
pub mod drill;
pub mod lesson;

use crate::app::env::Env;
use crate::app::prose::Block;
use crate::app::read::{excerpt, json};
use crate::app::screen::Screen;
use crate::app::setup::Choice;
use crate::app::storage::Ledger;
use crate::app::table::Input;
use crate::nim_core::Rules;
use attempt::Attempt;
use drill::{Drill, Question};
use lesson::Lesson;

#[derive(Clone, Debug, PartialEq)]
pub enum LearnAction {
    /// The text of the lessons arrived, or failed to.
    Loaded(Option<String>),
    Reload,
    TryAgain,
    /// The next game of a lesson, or the next position of a drill.
    Next,
    NextLesson,
    Answer {
        won: bool,
    },
    Rules(String),
}

/// The lessons are fetched when Learn is first opened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fetch {
    Wanted,
    Failed,
    Done,
}

enum Practice {
    Lesson(Attempt),
    Drill(Drill),
}

/// A link in the list of lessons and drills.
#[derive(Clone, Debug, PartialEq)]
pub struct Stop {
    pub address: String,
    pub title: String,
    pub done: bool,
}

pub struct Learn {
    lessons: Vec<Lesson>,
    pub fetch: Fetch,
    pub progress: Ledger,
    /// The lesson or drill that the address names. Empty for the list.
    pub slug: String,
    practice: Option<Practice>,
}

impl Learn {
    pub fn new(env: &Env) -> Self {
        let progress = Ledger::open("nim.lessons", "finished lessons", &*env.storage);
        Self {
            lessons: Vec::new(),
            fetch: Fetch::Wanted,
            progress,
            slug: String::new(),
            practice: None,
        }
    }

    /// Coming back to the same lesson or drill finds it as it was left.
    pub fn enter(&mut self, slug: &str, env: &mut Env) {
        if !slug.eq_ignore_ascii_case(&self.slug) {
            self.open(slug, env);
        }
    }

    fn open(&mut self, slug: &str, env: &mut Env) {
        self.slug = slug.to_ascii_lowercase();
        let (name, rules) = slug.split_once('/').unwrap_or((slug, ""));
        self.practice = match (Question::read(name), self.index()) {
            (Ok(question), _) => Some(Practice::Drill(Drill::new(
                question,
                Rules::read(rules).unwrap_or(Rules::Normal),
                env,
            ))),
            (_, Some(index)) => {
                let has_next = index + 1 < self.lessons.len();
                Some(Practice::Lesson(Attempt::new(self.lessons[index].clone(), has_next, env)))
            }
            _ => None,
        };
    }

    fn index(&self) -> Option<usize> {
        self.lessons.iter().position(|lesson| lesson.slug == self.slug)
    }

    pub fn handle(&mut self, input: Input, env: &mut Env) {
        match &mut self.practice {
            Some(Practice::Lesson(attempt)) => {
                if attempt.handle(input, env) {
                    self.progress.add(&attempt.lesson.slug, &*env.storage);
                }
            }
            Some(Practice::Drill(drill)) => drill.handle(input, env),
            None => {}
        }
    }

    pub fn update(&mut self, action: LearnAction, env: &mut Env) {
        match (action, &mut self.practice) {
            (LearnAction::Loaded(text), _) => self.load(text.as_deref(), env),
            (LearnAction::NextLesson, _) => env.visit = Some(self.next_address()),
            (LearnAction::Reload, _) => self.fetch = Fetch::Wanted,
            (LearnAction::TryAgain, Some(Practice::Lesson(attempt))) => attempt.try_again(env),
            (LearnAction::Next, Some(Practice::Lesson(attempt))) => attempt.next_round(env),
            (LearnAction::Next, Some(Practice::Drill(drill))) => drill.next(env),
            (LearnAction::Answer { won }, Some(Practice::Drill(drill))) => drill.answer(won, env),
            (LearnAction::Rules(key), Some(Practice::Drill(drill))) => {
                let slug = format!("{}/{key}", drill.question.key());
                self.open(&slug, env);
            }
            _ => {}
        }
    }

    fn load(&mut self, text: Option<&str>, env: &mut Env) {
        self.lessons = text.and_then(json).unwrap_or_default();
        self.fetch = if self.lessons.is_empty() { Fetch::Failed } else { Fetch::Done };
        if self.practice.is_none() {
            self.open(&self.slug.clone(), env);
        }
    }

    pub fn screen(&self) -> Option<&dyn Screen> {
        Some(match self.practice.as_ref()? {
            Practice::Lesson(attempt) => attempt,
            Practice::Drill(drill) => drill,
        })
    }

    pub fn drill(&self) -> Option<&Drill> {
        match &self.practice {
            Some(Practice::Drill(drill)) => Some(drill),
            _ => None,
        }
    }

    pub fn heading(&self) -> String {
        match (self.drill(), self.index()) {
            (Some(drill), _) => drill.question.label().to_owned(),
            (_, Some(index)) => format!("{}. {}", index + 1, self.lessons[index].title),
            _ => "Learn".to_owned(),
        }
    }

    /// What stands under the heading.
    pub fn task(&self) -> Vec<Block> {
        match &self.practice {
            Some(Practice::Lesson(attempt)) => attempt.task(),
            Some(Practice::Drill(drill)) => {
                vec![Block::Text(
                    format!("Streak: {}.", drill.streak),
                    format!("Best: {}.", drill.best),
                )]
            }
            None => vec![Block::plain(
                "Win short games against a computer that never slips, and find its secret for \
                 yourself. The Nim lessons take about fifteen minutes, and need no maths beyond counting.",
            )],
        }
    }

    pub fn notice(&self) -> String {
        match self.fetch {
            Fetch::Failed if self.drill().is_none() => {
                "The lessons could not be loaded.".to_owned()
            }
            Fetch::Done if self.practice.is_none() && !self.slug.is_empty() => {
                format!("There is no lesson “{}”. Choose one from the list.", excerpt(&self.slug))
            }
            _ => self.progress.notice(),
        }
    }

    /// The fragment of the lesson after this one, or of the list.
    fn next_address(&self) -> String {
        let next = self.index().and_then(|index| self.lessons.get(index + 1));
        next.map_or_else(|| "#learn".to_owned(), |lesson| format!("#learn/{}", lesson.slug))
    }

    /// The chapters in order, and the drills last.
    pub fn contents(&self) -> Vec<(String, Vec<Stop>)> {
        let stop = |slug: &str, title: String| Stop {
            address: format!("#learn/{slug}"),
            title,
            done: self.progress.count(slug) > 0,
        };
        let mut chapters: Vec<(String, Vec<Stop>)> = Vec::new();
        for (index, lesson) in self.lessons.iter().enumerate() {
            let stop = stop(&lesson.slug, format!("{}. {}", index + 1, lesson.title));
            match chapters.last_mut() {
                Some((chapter, stops)) if *chapter == lesson.chapter => stops.push(stop),
                _ => chapters.push((lesson.chapter.clone(), vec![stop])),
            }
        }
        let drills = Question::NAMES.iter().map(|&(slug, title)| stop(slug, title.to_owned()));
        chapters.push(("Drills".to_owned(), drills.collect()));
        chapters
    }
}

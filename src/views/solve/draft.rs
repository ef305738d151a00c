//! What has been typed, as the tab keeps it through other views, other pages and a reload.

use super::address;
use crate::notation::rule_words;
use crate::shell::Services;
use crate::solver::wire::{Line, MOST_LINES, Request, SolveGame};
use crate::storage::tab::{self, Field};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Draft {
    pub request: Request,
    /// The address bar's fragment, if that had not caught up with the typing.
    pub overrules: Option<String>,
}

/// What version 1 of the tab's record kept.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Scene {
    Solve { lines: Vec<Line>, is_misere: bool },
}

impl Draft {
    pub fn read(services: &Services) -> Option<Self> {
        let migrated = |Scene::Solve { lines, is_misere }| Self {
            request: Request { lines, is_misere, ..Request::default() },
            overrules: None,
        };
        let draft = tab::read(&*services.tab, Field::Solve);
        let draft = draft.or_else(|| tab::read(&*services.tab, Field::Scene).map(migrated));
        let mut draft = draft.filter(|it| (1..=MOST_LINES).contains(&it.request.lines.len()))?;
        for line in draft.request.lines.iter_mut().filter(|it| it.game == SolveGame::Own) {
            line.setting = rule_words::in_own_words(&line.setting, &services.vocabulary);
        }
        Some(draft)
    }

    pub fn write(mut self, services: &Services) {
        // The next page may be in another language.
        for Line { game, setting, .. } in &mut self.request.lines {
            *setting = match game {
                SolveGame::Subtraction => address::in_any_language(setting, &services.vocabulary),
                SolveGame::Own => rule_words::in_english(setting, &services.vocabulary),
                _ => continue,
            };
        }
        tab::write(&*services.tab, Field::Solve, &self).ok();
    }
}

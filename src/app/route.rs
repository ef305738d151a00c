//! Which view an address names.

use crate::app::learn::CHALLENGES;
use crate::app::notation::query;
use crate::app::setup::{Choice, choice};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View {
    Play,
    /// The gallery.
    Games,
    Learn,
    Solve,
    Guide,
    Present,
    Worksheet,
    Teachers,
}

choice!(View {
    Play => ("play", ViewPlay),
    Games => ("games", ViewGames),
    Learn => ("learn", ViewLearn),
    Solve => ("solve", ViewSolve),
    Guide => ("guide", ViewGuide),
    Present => ("present", ViewPresent),
    Worksheet => ("worksheet", ViewWorksheet),
    Teachers => ("teachers", ViewTeachers),
});

impl View {
    /// The header's entries.
    pub const MAIN: [Self; 5] = [Self::Play, Self::Games, Self::Learn, Self::Solve, Self::Guide];

    /// Whether it is a page of its own, which no fragment names.
    pub fn is_page(self) -> bool {
        matches!(self, Self::Games | Self::Teachers)
    }

    /// Whether it shows Play's game.
    pub fn is_play(self) -> bool {
        matches!(self, Self::Play | Self::Present)
    }

    /// Whether `help=off` hides it.
    pub fn gives_answers(self) -> bool {
        !self.is_play() && self != Self::Guide
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    pub view: View,
    /// What follows the view's name and a slash: a lesson, a position or a section.
    pub rest: String,
}

impl Route {
    /// Anything that names no view is Play.
    pub fn read(fragment: &str) -> Self {
        let fragment = query::trim(fragment.trim_start_matches('#'));
        let (name, rest) = fragment.split_once(['/', '?', '&']).unwrap_or((fragment, ""));
        match View::read(name) {
            _ if CHALLENGES.iter().any(|it| it.eq_ignore_ascii_case(name)) => {
                Self { view: View::Learn, rest: name.to_ascii_lowercase() }
            }
            Ok(view) if view != View::Play && !view.is_page() => {
                Self { view, rest: rest.to_owned() }
            }
            _ => Self { view: View::Play, rest: String::new() },
        }
    }

    pub fn fragment(&self) -> String {
        match self.view {
            view if view == View::Play || view.is_page() => String::new(),
            View::Learn if CHALLENGES.contains(&self.rest.as_str()) => format!("#{}", self.rest),
            view if self.rest.is_empty() => format!("#{}", view.key()),
            view => format!("#{}/{}", view.key(), self.rest),
        }
    }
}

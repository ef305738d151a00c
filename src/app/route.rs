//! Which view an address names.

use crate::app::read::query;
use crate::app::setup::{Choice, Help};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View {
    Play,
    Learn,
    Solve,
    Guide,
}

impl Choice for View {
    const VALUES: &[Self] = &[Self::Play, Self::Learn, Self::Solve, Self::Guide];
    const NAMES: &[(&str, &str)] =
        &[("play", "Play"), ("learn", "Learn"), ("solve", "Solve"), ("guide", "Guide")];
}

#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    pub view: View,
    /// What follows the view's name and a slash: a lesson, a position or a section.
    pub rest: String,
}

impl Route {
    /// Anything that names no view, or a view that `help` hides, is Play.
    pub fn read(fragment: &str, help: Help) -> Self {
        let fragment = query::trim(fragment.trim_start_matches('#'));
        let (name, rest) = fragment.split_once(['/', '?']).unwrap_or((fragment, ""));
        match (View::read(name), help) {
            (Ok(view @ View::Guide), _) | (Ok(view @ (View::Learn | View::Solve)), Help::On) => {
                Self { view, rest: rest.to_owned() }
            }
            _ => Self { view: View::Play, rest: String::new() },
        }
    }

    pub fn fragment(&self) -> String {
        match self.view {
            View::Play => String::new(),
            view if self.rest.is_empty() => format!("#{}", view.key()),
            view => format!("#{}/{}", view.key(), self.rest),
        }
    }
}

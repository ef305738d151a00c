//! The path: every step, in the order that they build on each other.

use super::contest::{Contest, Rung};
use super::puzzle::DrillQuestion::{FindMove, FirstOrSecond};
use super::step::PathStep::{self, Drill, Lesson, Values};
use super::value_question::ValueQuestion;
use crate::games::Size;
use crate::nim_core::Habit;
use crate::nim_core::Rules::{self, Misere, Normal};
use crate::session::ExplanationLevel;
use crate::shell::Route;

pub struct Chapter {
    /// Chooses its name from the message `chapter`.
    pub key: &'static str,
    pub steps: &'static [PathStep],
}

/// The first two chapters are the short way to beating Perfect.
pub const PATH: &[Chapter] = &[
    Chapter {
        key: "two-heaps",
        steps: &[
            Lesson("one-heap"),
            rung(1, Size::new(1, 6, 9), Normal, "one-heap"),
            Lesson("equal-heaps"),
            Lesson("unequal-heaps"),
            rung(2, Size::new(2, 1, 4), Normal, "unequal-heaps"),
            rival(Habit::Fox, &[&[3, 3], &[4, 4], &[5, 5]]),
            rung(3, Size::new(2, 3, 7), Normal, "unequal-heaps"),
        ],
    },
    Chapter {
        key: "three-heaps",
        steps: &[
            Lesson("one-two-three"),
            rival(Habit::Heron, &[&[1, 2, 3], &[2, 4, 6], &[3, 5, 6]]),
            rung(4, Size::new(3, 1, 4), Normal, "one-two-three"),
            GROUPS,
            PathStep::Contest(Contest::Perfect { start: &[3, 4, 5], lesson: "pairing-groups" }),
        ],
    },
    Chapter {
        key: "method",
        steps: &[
            rung(5, Size::new(3, 1, 6), Normal, "pairing-groups"),
            rival(Habit::Badger, &[&[1, 2, 3], &[2, 4, 6], &[3, 4, 7]]),
            Lesson("binary"),
            Drill(FirstOrSecond, Normal),
            rung(6, Size::new(3, 2, 7), Normal, "binary"),
            Lesson("finding-the-move"),
            Drill(FindMove, Normal),
            rival(Habit::Owl, &[&[2, 4, 6], &[3, 4, 7], &[3, 5, 6]]),
            rung(7, Size::new(4, 1, 7), Normal, "finding-the-move"),
        ],
    },
    Chapter {
        key: "misere",
        steps: &[
            Lesson("misere"),
            Drill(FirstOrSecond, Misere),
            Drill(FindMove, Misere),
            rung(8, Size::new(4, 1, 7), Misere, "misere"),
        ],
    },
    Chapter {
        key: "larger",
        steps: &[
            rung(9, Size::new(4, 3, 11), Normal, "finding-the-move"),
            rung(10, Size::new(4, 3, 15), Misere, "misere"),
            rung(11, Size::new(5, 4, 15), Normal, "finding-the-move"),
            rung(12, Size::new(5, 5, 20), Misere, "misere"),
        ],
    },
    Chapter {
        key: "beyond",
        steps: &[
            Lesson("one-or-two"),
            Lesson("grundy-values"),
            Values(ValueQuestion::Table),
            Lesson("adding-games"),
            Values(ValueQuestion::Sum),
        ],
    },
];

/// Before this lesson, nothing speaks of groups.
const GROUPS: PathStep = Lesson("pairing-groups");

const fn rung(number: usize, size: Size, rules: Rules, lesson: &'static str) -> PathStep {
    PathStep::Contest(Contest::Rung(Rung { number, size, rules, lesson }))
}

const fn rival(habit: Habit, starts: &'static [&'static [u64]]) -> PathStep {
    PathStep::Contest(Contest::Rival { habit, starts })
}

pub fn steps() -> impl Iterator<Item = PathStep> {
    PATH.iter().flat_map(|chapter| chapter.steps).copied()
}

pub fn after(step: PathStep) -> Option<PathStep> {
    steps().skip_while(|&other| other != step).nth(1)
}

/// The theory that someone at `step` has met.
pub fn explanation_at(step: PathStep) -> ExplanationLevel {
    match steps().take_while(|&other| other != step).any(|earlier| earlier == GROUPS) {
        true => ExplanationLevel::Groups,
        false => ExplanationLevel::Stones,
    }
}

/// A step as it is opened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Visit {
    pub step: PathStep,
    /// The step that offered this lesson, and that it leads back to.
    pub from: Option<PathStep>,
}

impl Visit {
    /// A step's own address, which for a lesson may go on to another's: `#learn/misere/ladder/8`.
    pub fn read(route: &Route) -> Option<Self> {
        let find = |route: Route| steps().find(|step| step.route() == route);
        let (first, rest) = route.rest.split_once('/').unwrap_or((&route.rest, ""));
        match find(route.clone()) {
            Some(step) => Some(Self { step, from: None }),
            None => Some(Self {
                step: find(Route { view: route.view, rest: first.to_owned() })?,
                from: find(Route::read(rest)),
            }),
        }
    }

    pub fn route(self) -> Route {
        let mut route = self.step.route();
        route.rest.extend(self.from.map(|from| from.route().fragment().replace('#', "/")));
        route
    }
}

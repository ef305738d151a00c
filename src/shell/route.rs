//! The views, the fragment that names each, and the program that runs it.

use crate::notation::{Choice, choice, query};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View {
    Play,
    /// The gallery.
    Games,
    Learn,
    Ladder,
    Daily,
    Solve,
    Guide,
    Present,
    /// A class lesson, on the projector or on a pupil's screen.
    Class,
    /// Where a teacher makes one.
    Editor,
    Worksheet,
    Teachers,
    Theory,
    /// The game tree.
    Tree,
    /// The machine that learns.
    Machine,
}

choice!(View {
    Play => ("play", ViewPlay),
    Games => ("games", ViewGames),
    Learn => ("learn", ViewLearn),
    Ladder => ("ladder", Ladder),
    Daily => ("daily", Daily),
    Solve => ("solve", ViewSolve),
    Guide => ("guide", ViewGuide),
    Present => ("present", ViewPresent),
    Class => ("class", ViewClass),
    Editor => ("editor", ViewEditor),
    Worksheet => ("worksheet", ViewWorksheet),
    Teachers => ("teachers", ViewTeachers),
    Theory => ("theory", ViewTheory),
    Tree => ("tree", ViewTree),
    Machine => ("machine", ViewMachine),
});

/// The two downloads that the views are shared among.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Program {
    Play,
    Study,
}

impl Program {
    /// Its files are `nim-<name>.js` and `nim-<name>_bg.wasm`, and it draws into `#<name>-root`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Play => "play",
            Self::Study => "study",
        }
    }
}

impl View {
    /// The header's entries.
    pub const MAIN: [Self; 5] = [Self::Play, Self::Games, Self::Learn, Self::Solve, Self::Guide];

    pub fn program(self) -> Program {
        match self {
            Self::Play | Self::Present | Self::Guide => Program::Play,
            _ => Program::Study,
        }
    }

    /// The header's entry that it belongs under.
    pub fn section(self) -> Self {
        match self {
            Self::Ladder | Self::Tree | Self::Machine => Self::Learn,
            Self::Daily => Self::Games,
            _ => self,
        }
    }

    /// Whether it is the path or one of Learn's exercises.
    pub fn is_learn(self) -> bool {
        matches!(self, Self::Learn | Self::Ladder | Self::Daily)
    }

    /// Whether it is a page of its own, which no fragment names.
    pub fn is_page(self) -> bool {
        matches!(self, Self::Games | Self::Teachers | Self::Theory) || self.is_workbench()
    }

    /// Whether it is a page whose query is its own, and not Play's game.
    pub fn is_workbench(self) -> bool {
        matches!(self, Self::Tree | Self::Machine)
    }

    /// Where such a page stands, within its language's folder.
    pub fn folder(self) -> String {
        format!("{}/", self.key())
    }

    /// Whether it shows Play's game.
    pub fn is_play(self) -> bool {
        matches!(self, Self::Play | Self::Present)
    }

    /// Whether `help=off` hides it.
    pub fn gives_answers(self) -> bool {
        !self.is_play() && !matches!(self, Self::Guide | Self::Class)
    }

    /// Whether it is shown without the header and the footer.
    pub fn fills_window(self) -> bool {
        matches!(self, Self::Present | Self::Class)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    pub view: View,
    /// What follows the view's name and a slash: a lesson, a position or a section.
    pub rest: String,
}

impl Route {
    pub fn to(view: View) -> Self {
        Self { view, rest: String::new() }
    }

    /// That of any step of the path but a rung.
    pub fn lesson(slug: &str) -> Self {
        Self { view: View::Learn, rest: slug.to_owned() }
    }

    /// Anything that names no view is Play.
    pub fn read(fragment: &str) -> Self {
        let fragment = query::trim(fragment.trim_start_matches('#'));
        let (name, rest) =
            fragment.split_at(fragment.find(['/', '?', '&']).unwrap_or(fragment.len()));
        match View::read(name) {
            Ok(view) if view != View::Play && !view.is_page() => {
                Self { view, rest: rest.strip_prefix('/').unwrap_or_default().to_owned() }
            }
            _ => Self::to(View::Play),
        }
    }

    pub fn fragment(&self) -> String {
        match self.view {
            view if view == View::Play || view.is_page() => String::new(),
            view if self.rest.is_empty() => format!("#{}", view.key()),
            view => format!("#{}/{}", view.key(), self.rest),
        }
    }
}

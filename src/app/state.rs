//! The whole state of the page, and the one function that changes it.

use crate::app::action::{Action, Clearing};
use crate::app::env::{Env, Focus};
use crate::app::game::Revision;
use crate::app::learn::{Fetch, Learn};
use crate::app::play::Play;
use crate::app::route::{Route, View};
use crate::app::screen::Screen;
use crate::app::setup::{Choice, Help};
use crate::app::solve::Solve;
use crate::app::storage::Ledger;
use crate::app::table::{Input, Table};

pub struct App {
    pub env: Env,
    pub route: Route,
    pub play: Play,
    pub learn: Learn,
    pub solve: Solve,
    /// What came of the last try at copying.
    pub copy_note: String,
    /// Text that the clipboard refused, to be copied by hand.
    pub uncopied: String,
    /// Whether the player has been asked to confirm clearing what is stored.
    pub clearing: bool,
}

impl App {
    /// `stored` is what [`Play::record`] last gave in this tab.
    pub fn open(mut env: Env, query: &str, fragment: &str, stored: Option<&str>) -> Self {
        let play = Play::open(query, stored, &mut env);
        let mut app = Self {
            route: Route::read(fragment, play.setup().help),
            play,
            learn: Learn::new(&env),
            solve: Solve::default(),
            env,
            copy_note: String::new(),
            uncopied: String::new(),
            clearing: false,
        };
        app.enter();
        app
    }

    pub fn update(&mut self, action: Action) {
        if !matches!(
            action,
            Action::Table(Input::Reply(_) | Input::Rest(_)) | Action::StorageChanged
        ) {
            self.copy_note.clear();
            self.uncopied.clear();
        }
        match action {
            Action::Table(Input::Reply(revision)) => self.reply(revision),
            Action::Table(input) => match self.route.view {
                View::Play => self.play.handle(input, &mut self.env),
                View::Learn => self.learn.handle(input, &mut self.env),
                View::Solve | View::Guide => {}
            },
            Action::Play(action) => self.play.update(action, &mut self.env),
            Action::Learn(action) => self.learn.update(action, &mut self.env),
            Action::Solve(action) => self.solve.update(action, &mut self.env),
            Action::Navigate { query, fragment } => self.navigate(&query, &fragment),
            Action::OpenGame(query) => {
                self.play.follow(&query, &mut self.env);
                self.navigate(&query, "");
            }
            Action::StorageChanged => {
                self.play.wins.reload(&*self.env.storage);
                self.learn.progress.reload(&*self.env.storage);
            }
            Action::Copied { what, accepted: true, .. } => {
                self.note_copy(format!("{what} copied."))
            }
            Action::Copied { text, .. } => {
                self.uncopied = text;
                self.note_copy(
                    "The browser refused to copy. The text is selected for you.".to_owned(),
                );
            }
            Action::QrCodeFailed => {
                self.note_copy("The QR code could not be loaded. Check the connection.".to_owned());
            }
            Action::Clear(step) => self.clear(step),
        }
    }

    fn note_copy(&mut self, note: String) {
        self.env.say(&note);
        self.copy_note = note;
    }

    /// A game goes on while another view is open, but keeps quiet.
    fn reply(&mut self, revision: Revision) {
        let is_shown = self.table().awaited_reply() == Some(revision)
            && matches!(self.route.view, View::Play | View::Learn);
        let before = (self.env.speech.clone(), self.env.focus);
        self.play.handle(Input::Reply(revision), &mut self.env);
        self.learn.handle(Input::Reply(revision), &mut self.env);
        if !is_shown {
            (self.env.speech, self.env.focus) = before;
        }
    }

    fn navigate(&mut self, query: &str, fragment: &str) {
        let before = self.route.clone();
        self.route = Route::read(fragment, self.play.setup().help);
        // Going back to an older setup shows it. Passing through another view keeps the game.
        let is_back = self.play.take_back(query, &mut self.env);
        if !is_back && self.route.view == View::Play && !self.play.is_at(query) {
            self.play.follow(query, &mut self.env);
        }
        if self.route != before || self.route.view == View::Solve {
            self.clearing = false;
            self.enter();
            self.env.focus = Some(Focus::Heading);
        }
    }

    fn enter(&mut self) {
        match self.route.view {
            View::Learn => self.learn.enter(&self.route.rest, &mut self.env),
            View::Solve => self.solve.open(&self.route.rest),
            View::Play | View::Guide => {}
        }
    }

    fn clear(&mut self, step: Clearing) {
        self.clearing = step == Clearing::Ask;
        if step == Clearing::Confirm {
            let ledger = if self.route.view == View::Learn {
                &mut self.learn.progress
            } else {
                &mut self.play.wins
            };
            let cleared = ledger.clear(&*self.env.storage);
            self.env.say(if cleared {
                "Cleared."
            } else {
                "The browser refused, so nothing was cleared."
            });
        }
    }

    /// What the view on show has stored.
    pub fn ledger(&self) -> &Ledger {
        if self.route.view == View::Learn { &self.learn.progress } else { &self.play.wins }
    }

    /// What the tray is showing.
    pub fn screen(&self) -> &dyn Screen {
        self.learn.screen().filter(|_| self.route.view == View::Learn).unwrap_or(&self.play)
    }

    pub fn table(&self) -> &Table {
        self.screen().table()
    }

    pub fn wants_lessons(&self) -> bool {
        self.route.view == View::Learn && self.learn.fetch == Fetch::Wanted
    }

    pub fn has_help(&self) -> bool {
        self.play.setup().help == Help::On
    }

    /// The query and the fragment that the address bar should show.
    pub fn address(&self) -> String {
        let fragment = match self.route.view {
            View::Solve => self.solve.fragment(),
            view @ View::Learn => Route { view, rest: self.learn.slug.clone() }.fragment(),
            _ => self.route.fragment(),
        };
        format!("{}{fragment}", self.play.query())
    }

    pub fn title(&self) -> String {
        match self.route.view {
            View::Play => "Nim: play it, then learn why it works".to_owned(),
            View::Learn => format!("{} · Nim", self.learn.heading()),
            view => format!("{} · Nim", view.label()),
        }
    }
}

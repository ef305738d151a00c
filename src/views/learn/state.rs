//! The list of lessons, and which exercise is open.

use super::attempt::Attempt;
use super::bookmark::Bookmark;
use super::daily::Daily;
use super::drill::Drill;
use super::exercise::Context;
use super::ladder::{self, Ladder};
use super::lesson::Lesson;
use super::places;
use super::puzzle::DrillQuestion;
use super::{Exercise, LearnAction, Progress};
use crate::nim_core::Rules;
use crate::notation::{Choice, excerpt};
use crate::session::{Cues, Focus, Input};
use crate::shell::{
    Command, Frame, LoadFault, Loaded, Location, Outbox, PageEvent, Route, Services, ShareNote,
    Site, View, ViewState,
};
use crate::text::{Block, Message, msg};

/// The lessons are fetched when Learn is first opened.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Fetch {
    #[default]
    NotAsked,
    Pending,
    Failed(LoadFault),
    Done,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Chapter {
    pub title: Message,
    pub entries: Vec<ListEntry>,
}

/// A link in the list of lessons and drills.
#[derive(Clone, Debug, PartialEq)]
pub struct ListEntry {
    pub address: String,
    pub title: Message,
    pub done: bool,
}

pub struct Learn {
    location: Location,
    lessons: Vec<Lesson>,
    pub fetch: Fetch,
    pub progress: Progress,
    /// The address of the exercise that is open, or of the list. It outlasts a visit to another view.
    pub route: Route,
    exercise: Option<Box<dyn Exercise>>,
    bookmark: Bookmark,
    pub share_note: Option<ShareNote>,
}

type Out = Outbox<LearnAction>;

impl ViewState for Learn {
    type Action = LearnAction;

    fn update(&mut self, action: LearnAction, services: &mut Services, out: &mut Out) {
        if !matches!(action, LearnAction::Input(Input::Rest(_))) {
            self.share_note = None;
        }
        let only_moves_cursor =
            matches!(action, LearnAction::Input(Input::Step(_) | Input::Rest(_)));
        match action {
            LearnAction::Fetched(text) => self.load(text, services),
            LearnAction::FetchAgain => self.fetch(out),
            LearnAction::Reload => out.push(Command::Reload),
            LearnAction::Clear => {
                out.cues.say(self.progress.clear(self.route.view, services));
                self.open(self.route.clone(), services);
            }
            LearnAction::Share(what) => {
                let text = self.exercise().and_then(|it| it.shared(&services.site));
                out.commands.extend(text.map(|it| Command::Share(what, it, LearnAction::Shared)));
            }
            LearnAction::Shared(of, result) => {
                self.share_note = ShareNote::tell(result, of, &mut out.cues);
            }
            LearnAction::Switch(rest) => self.open(Route::lesson(&rest), services),
            LearnAction::Visit(route) => {
                self.open(route, services);
                out.push(Command::AddHistoryEntry);
                out.cues.focus(Focus::Heading);
            }
            action => {
                // A game goes on while another view is on show, but keeps quiet.
                let cues = if self.is_shown() { &mut out.cues } else { &mut Cues::default() };
                if let Some(exercise) = &mut self.exercise {
                    let (progress, id) = (&mut self.progress, self.bookmark.id);
                    exercise.update(action, Context { progress, services, cues, id });
                }
            }
        }
        if !only_moves_cursor {
            self.after_update(services, out);
        }
    }

    fn notify(&mut self, event: &PageEvent, services: &mut Services, out: &mut Out) {
        match event {
            PageEvent::Opened(location) => {
                self.progress.reload(&*services.storage);
                for (name, place) in places::from_version_1(&*services.tab, services.new_id()) {
                    self.progress.set_place(&name, Some(place), services);
                }
                self.go_to(location, services, out);
            }
            PageEvent::Navigated(location) => self.go_to(location, services, out),
            PageEvent::Restored | PageEvent::StorageChanged => {
                self.progress.reload(&*services.storage);
                self.refresh(services);
            }
            PageEvent::Escape if self.is_shown() => {
                return self.update(Input::Clear.into(), services, out);
            }
            PageEvent::Escape => return,
        }
        self.after_update(services, out);
    }

    fn frame(&self, site: &Site) -> Option<Frame> {
        self.is_shown().then(|| Frame {
            view: self.route.view,
            title: msg!(PageTitle { view: self.heading() }),
            is_game_over: self.exercise().is_some_and(|it| it.session().game().winner().is_some()),
            ..Frame::at(&self.location, site)
        })
    }
}

impl Learn {
    pub fn new(site: &Site) -> Self {
        Self {
            location: Location::of_page(site),
            lessons: Vec::new(),
            fetch: Fetch::default(),
            progress: Progress::new(site),
            route: Route::to(View::Learn),
            exercise: None,
            bookmark: Bookmark::default(),
            share_note: None,
        }
    }

    fn is_shown(&self) -> bool {
        self.location.route.view.is_learn()
    }

    pub fn exercise(&self) -> Option<&dyn Exercise> {
        self.exercise.as_deref()
    }

    /// Coming back to the same exercise finds it as it was left.
    fn go_to(&mut self, location: &Location, services: &mut Services, out: &mut Out) {
        (self.location, self.share_note) = (location.clone(), None);
        if !self.is_shown() {
            return;
        }
        if self.fetch == Fetch::NotAsked {
            self.fetch(out);
        }
        let route = match location.route.view {
            view @ View::Learn => Route { view, rest: location.route.rest.to_ascii_lowercase() },
            view => Route::to(view),
        };
        if route == self.route { self.refresh(services) } else { self.open(route, services) }
    }

    fn refresh(&mut self, services: &mut Services) {
        if self.exercise().is_some_and(|it| self.bookmark.is_behind(it, &self.progress)) {
            self.open(self.route.clone(), services);
        } else if let Some(exercise) = &mut self.exercise {
            exercise.refresh(&self.progress, services);
        }
    }

    fn fetch(&mut self, out: &mut Out) {
        self.fetch = Fetch::Pending;
        out.push(Command::FetchLessons(LearnAction::Fetched));
    }

    fn load(&mut self, text: Loaded, services: &mut Services) {
        let read = |text: String| serde_json::from_str(&text).map_err(|_| LoadFault::Damaged);
        match text.and_then(read) {
            Ok(lessons) => (self.lessons, self.fetch) = (lessons, Fetch::Done),
            Err(fault) => self.fetch = Fetch::Failed(fault),
        }
        if self.exercise.is_none() {
            self.open(self.route.clone(), services);
        }
    }

    fn open(&mut self, route: Route, services: &mut Services) {
        self.route = route;
        self.exercise = self.deal(services);
        if let Some(exercise) = &mut self.exercise {
            self.bookmark = Bookmark::open(&mut **exercise, &self.progress, services);
        }
    }

    /// The exercise that the route names.
    fn deal(&self, services: &mut Services) -> Option<Box<dyn Exercise>> {
        let Self { route, progress, .. } = self;
        let (now, random) = (services.now(), &mut services.random);
        let (name, rules) = route.rest.split_once('/').unwrap_or((&route.rest, ""));
        Some(match (route.view, DrillQuestion::read(name)) {
            (View::Daily, _) => Box::new(Daily::new(now.date(), progress.daily.get(), now)),
            (View::Ladder, _) => Box::new(Ladder::new(progress, random)),
            (_, Ok(question)) => {
                let rules = Rules::read(rules).unwrap_or(Rules::Normal);
                Box::new(Drill::new(question, rules, progress, random))
            }
            _ => {
                let index = self.lessons.iter().position(|lesson| lesson.slug == route.rest)?;
                Box::new(Attempt::new(&self.lessons, index, progress, random))
            }
        })
    }

    /// Asks for the computer's reply, and saves the learner's place.
    fn after_update(&mut self, services: &mut Services, out: &mut Out) {
        if let Some(exercise) = &mut self.exercise {
            if let Some(revision) = exercise.plan_reply(&mut services.random) {
                out.after_pause(LearnAction::Reply(revision));
            }
            self.bookmark.save(&**exercise, &mut self.progress, services);
        }
        if self.is_shown() {
            out.set_fragment(self.route.fragment());
        }
    }

    pub fn heading(&self) -> Message {
        self.exercise().map_or(msg!(ViewLearn), Exercise::heading)
    }

    /// The name and the address of the link that leaves an exercise.
    pub fn way_back(&self, site: &Site) -> Option<(Message, String)> {
        self.exercise().map(|_| match self.route.view {
            View::Learn if ladder::offers(&self.route.rest, &self.progress) => {
                (msg!(BackToLadder), Route::to(View::Ladder).fragment())
            }
            View::Learn => (msg!(AllLessons), Route::to(View::Learn).fragment()),
            _ => (msg!(AllGames), site.gallery()),
        })
    }

    /// What stands under the heading.
    pub fn task(&self) -> Block {
        self.exercise().map_or(Block::Paragraph(msg!(LearnIntroduction)), Exercise::task)
    }

    pub fn notice(&self) -> Message {
        match self.fetch {
            _ if self.exercise.is_some() => self.progress.notice(self.route.view),
            Fetch::Failed(fault) => fault.message(msg!(LessonsFailed)),
            Fetch::Done if !self.route.rest.is_empty() => {
                msg!(NoSuchLesson { text: excerpt(&self.route.rest) })
            }
            _ => self.progress.notice(self.route.view),
        }
    }

    /// The chapters in order, and the drills last.
    pub fn contents(&self) -> Vec<Chapter> {
        let entry = |slug: &str, title| ListEntry {
            address: format!("#learn/{slug}"),
            title,
            done: self.progress.lessons.get().count(slug) > 0,
        };
        let mut chapters: Vec<Chapter> = Vec::new();
        for (index, lesson) in self.lessons.iter().enumerate() {
            let (title, entry) =
                (Message::verbatim(&lesson.chapter), entry(&lesson.slug, lesson.heading(index)));
            match chapters.last_mut() {
                Some(chapter) if chapter.title == title => chapter.entries.push(entry),
                _ => chapters.push(Chapter { title, entries: vec![entry] }),
            }
        }
        let drills =
            DrillQuestion::ALL.iter().map(|question| entry(question.key(), question.label()));
        chapters.push(Chapter { title: msg!(Drills), entries: drills.collect() });
        chapters
    }
}

//! The path, and which exercise is open.

use super::attempt::Attempt;
use super::bookmark::Bookmark;
use super::daily::Daily;
use super::drill::Drill;
use super::exercise::Context;
use super::lesson::Lesson;
use super::overview::{self, ChapterView};
use super::path::{self, Visit};
use super::places;
use super::quiz::Quiz;
use super::series::Series;
use super::step::PathStep;
use super::value_drill::ValueDrill;
use super::{Exercise, LearnAction, Progress};
use crate::notation::excerpt;
use crate::session::{Button, Cues, Focus, Input, Panel};
use crate::shell::{
    Command, Fetch, Frame, Loaded, Location, Outbox, PageEvent, Route, Services, ShareNote, Site,
    View, ViewState,
};
use crate::text::{Block, Message, msg};

pub struct Learn {
    location: Location,
    lessons: Vec<Lesson>,
    pub fetch: Fetch,
    pub progress: Progress,
    /// The address of the exercise that is open, or of the path. It outlasts a visit to another view.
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
        let Route { view, rest } = &location.route;
        let route = match (view, self.progress.next_rung()) {
            (View::Daily, _) => Route::to(View::Daily),
            (View::Ladder, Some(rung)) if rest.is_empty() => rung.route(),
            _ => Route { view: *view, rest: rest.to_ascii_lowercase() },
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
        out.push(Command::Fetch("lessons.json", LearnAction::Fetched));
    }

    fn load(&mut self, text: Loaded, services: &mut Services) {
        self.lessons = self.fetch.finish(text).unwrap_or_default();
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
        let (progress, now, random) = (&self.progress, services.now(), &mut services.random);
        if self.route.view == View::Daily {
            return Some(Box::new(Daily::new(now.date(), progress.daily.get(), now)));
        }
        Some(match self.step()? {
            step @ PathStep::Lesson(slug) => {
                let lesson = self.lessons.iter().find(|lesson| lesson.slug == slug)?;
                Box::new(Attempt::new(step, lesson.clone(), progress, random))
            }
            PathStep::Drill(question, rules) => {
                Box::new(Drill::new(question, rules, progress, random))
            }
            PathStep::Values(question) => Box::new(ValueDrill::new(question, progress, random)),
            PathStep::Contest(contest) => Box::new(Series::new(contest, progress, random)),
        })
    }

    /// The step that the route names.
    pub fn step(&self) -> Option<PathStep> {
        Some(Visit::read(&self.route)?.step)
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
        self.exercise().map_or(msg!(PathTitle), Exercise::heading)
    }

    pub fn panel(&self) -> Option<Panel<LearnAction>> {
        let mut panel = self.exercise()?.panel();
        panel.buttons.splice(..0, self.next_step());
        Some(panel)
    }

    pub fn quiz(&self) -> Option<Quiz> {
        let mut quiz = self.exercise()?.quiz()?;
        quiz.buttons.splice(..0, self.next_step());
        Some(quiz)
    }

    /// The button that goes on along the path, once the exercise is finished.
    fn next_step(&self) -> Option<Button<LearnAction>> {
        let is_finished = self.exercise()?.is_finished();
        let Visit { step, from } = Visit::read(&self.route).filter(|_| is_finished)?;
        let (title, route) = match from.or(path::after(step)) {
            Some(next) => (next.title(&self.lessons), next.route()),
            None => (msg!(ThePath), Route::to(View::Learn)),
        };
        Some(Button::main(msg!(NextStep { title }), LearnAction::Visit(route)))
    }

    /// The name and the address of the link that leaves an exercise.
    pub fn way_back(&self, site: &Site) -> Option<(Message, String)> {
        self.exercise().map(|_| match Visit::read(&self.route).map(|visit| visit.from) {
            Some(Some(from)) => (from.title(&self.lessons), from.route().fragment()),
            Some(None) => (msg!(ThePath), Route::to(View::Learn).fragment()),
            None => (msg!(AllGames), site.address_of(View::Games)),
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
                msg!(NoSuchStep { text: excerpt(&self.route.rest) })
            }
            _ => self.progress.notice(self.route.view),
        }
    }

    pub fn chapters(&self) -> Vec<ChapterView> {
        overview::chapters(&self.progress, &self.lessons)
    }
}

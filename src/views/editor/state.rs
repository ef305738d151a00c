//! The draft, what changes it, and the two links that it gives.

use super::draft::{self, Draft, DraftStep, StepField};
use crate::classroom::{LessonAddress, MOST_STEPS, PLANS_FILE, Plans, StepPage, own_link, start};
use crate::session::{Cues, Focus};
use crate::setup::Help;
use crate::shell::{
    Command, Fetch, Frame, Loaded, Location, Outbox, PageEvent, Route, Services, ShareNote,
    ShareResult, Shared, Site, View, ViewState,
};
use crate::storage::Stored;
use crate::text::{Message, msg};
use std::mem::take;

/// A step is named by its index.
#[derive(Clone, Debug, PartialEq)]
pub enum EditorAction {
    Title(String),
    Edit(usize, StepField),
    Add,
    Move {
        from: usize,
        to: usize,
    },
    Remove(usize),
    /// Puts back the step that was removed last.
    PutBack,
    /// Asks first, if that would replace anything.
    StartFrom(Draft),
    /// The same, from a lesson's link as it was pasted.
    StartFromLink(String),
    /// The answer to that question.
    Replace(bool),
    Copy(String),
    Copied(Shared, ShareResult),
    Fetched(Loaded),
    FetchAgain,
    Reload,
}

pub struct Editor {
    location: Location,
    pub fetch: Fetch,
    pub plans: Plans,
    draft: Stored<Draft>,
    /// What will take the draft's place if the teacher agrees.
    pub offer: Option<Draft>,
    /// Each with the index that it had, in the order of their removal.
    pub removed: Vec<(usize, DraftStep)>,
    /// What was wrong with the lesson that the address named.
    link_notice: Message,
    pub share_note: Option<ShareNote>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct StepView {
    pub index: usize,
    pub is_last: bool,
    pub typed: DraftStep,
    /// Its links said back in words.
    pub readings: Vec<Message>,
    pub fault: Option<Message>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Links {
    pub teacher: String,
    pub pupils: String,
    pub advice: Option<Message>,
}

type Out = Outbox<EditorAction>;

impl ViewState for Editor {
    type Action = EditorAction;

    fn update(&mut self, action: EditorAction, services: &mut Services, out: &mut Out) {
        self.share_note = None;
        match action {
            EditorAction::Fetched(text) => {
                self.plans = self.fetch.finish(text).unwrap_or_default();
                self.follow_address(services, out);
            }
            EditorAction::FetchAgain => self.fetch(out),
            EditorAction::Reload => out.push(Command::Reload),
            EditorAction::Copy(link) => {
                out.push(Command::Share(
                    Shared::Link,
                    Message::Verbatim(link),
                    EditorAction::Copied,
                ));
            }
            EditorAction::Copied(of, result) => {
                self.share_note = ShareNote::tell(result, of, &mut out.cues)
            }
            EditorAction::StartFrom(draft) => self.start_from(draft, services, &mut out.cues),
            EditorAction::StartFromLink(text) => {
                match Route::read(text.split_once('#').unwrap_or_default().1) {
                    Route { view: View::Class | View::Editor, rest } if !rest.is_empty() => {
                        self.start_from_address(&rest, services, &mut out.cues)
                    }
                    _ => self.link_notice = msg!(NotALessonLink),
                }
            }
            EditorAction::Replace(is_agreed) => {
                if let Some(draft) = self.offer.take().filter(|_| is_agreed) {
                    self.replace(draft, services, &mut out.cues);
                }
                out.cues.focus(Focus::Heading);
            }
            action => {
                let draft = self.edited(action, &mut out.cues);
                self.save(draft, services);
            }
        }
    }

    fn notify(&mut self, event: &PageEvent, services: &mut Services, out: &mut Out) {
        if let PageEvent::Opened(location) | PageEvent::Navigated(location) = event {
            (self.location, self.offer, self.link_notice) =
                (location.clone(), None, Message::default());
        }
        if self.is_shown() {
            self.draft.reload(&*services.storage);
            self.follow_address(services, out);
        }
    }

    fn frame(&self, site: &Site) -> Option<Frame> {
        self.is_shown().then(|| Frame::at(&self.location, site))
    }
}

impl Editor {
    pub fn new(site: &Site) -> Self {
        Self {
            location: Location::of_page(site),
            fetch: Fetch::default(),
            plans: Plans::default(),
            draft: Stored::new(draft::KEY),
            offer: None,
            removed: Vec::new(),
            link_notice: Message::default(),
            share_note: None,
        }
    }

    fn is_shown(&self) -> bool {
        self.location.route.view == View::Editor
    }

    pub fn draft(&self) -> &Draft {
        self.draft.get()
    }

    fn fetch(&mut self, out: &mut Out) {
        self.fetch = Fetch::Pending;
        out.push(Command::Fetch(PLANS_FILE, EditorAction::Fetched));
    }

    /// A lesson that the address names is started from once, and then leaves the address.
    fn follow_address(&mut self, services: &mut Services, out: &mut Out) {
        match self.fetch {
            Fetch::NotAsked => self.fetch(out),
            Fetch::Done if self.is_shown() && !self.location.route.rest.is_empty() => {
                let rest = take(&mut self.location.route.rest);
                out.set_fragment(Route::to(View::Editor).fragment());
                self.start_from_address(&rest, services, &mut out.cues);
            }
            _ => {}
        }
    }

    fn start_from_address(&mut self, rest: &str, services: &Services, cues: &mut Cues) {
        let lesson;
        (lesson, self.link_notice) = LessonAddress::read(rest).lesson(&self.plans);
        if !lesson.steps.is_empty() {
            self.start_from(Draft::of(&lesson, &services.site), services, cues);
        }
    }

    fn start_from(&mut self, draft: Draft, services: &Services, cues: &mut Cues) {
        if self.draft.is_empty() || *self.draft() == draft {
            self.replace(draft, services, cues);
        } else {
            self.offer = Some(draft);
            cues.say(msg!(DraftReplaceQuestion));
        }
    }

    fn replace(&mut self, draft: Draft, services: &Services, cues: &mut Cues) {
        (self.offer, self.removed) = Default::default();
        cues.say(msg!(DraftBegun { count: draft.steps.len() }));
        self.save(draft, services);
    }

    fn save(&mut self, draft: Draft, services: &Services) {
        if draft != *self.draft() {
            services.change(&mut self.draft, move |stored| stored.clone_from(&draft));
        }
    }

    fn edited(&mut self, action: EditorAction, cues: &mut Cues) -> Draft {
        let mut draft = self.draft().clone();
        let count = draft.steps.len();
        match action {
            EditorAction::Title(title) => draft.title = title,
            EditorAction::Edit(at, field) if at < count => draft.steps[at].set(field),
            EditorAction::Add | EditorAction::PutBack if count >= MOST_STEPS => {
                cues.say(msg!(TooManySteps { most: MOST_STEPS }));
            }
            EditorAction::Add => {
                draft.steps.push(DraftStep::default());
                cues.focus(Focus::DraftStep(count));
            }
            EditorAction::PutBack => {
                if let Some((at, step)) = self.removed.pop() {
                    draft.steps.insert(at.min(count), step);
                    cues.focus(Focus::DraftStep(at.min(count)));
                }
            }
            EditorAction::Move { from, to } if from.max(to) < count => {
                draft.steps.swap(from, to);
                cues.say(msg!(DraftStepMoved { from: from + 1, to: to + 1 }));
                cues.focus(Focus::DraftStep(to));
            }
            EditorAction::Remove(at) if at < count => {
                self.removed.push((at, draft.steps.remove(at)));
                cues.say(msg!(DraftStepRemoved { number: at + 1 }));
                cues.focus(if count > 1 {
                    Focus::DraftStep(at.min(count - 2))
                } else {
                    Focus::Heading
                });
            }
            _ => {}
        }
        draft
    }

    pub fn steps(&self, site: &Site) -> Vec<StepView> {
        let steps = &self.draft().steps;
        let view = |(index, typed): (usize, &DraftStep)| {
            let read = typed.read(site, &self.plans);
            let readings = read.iter().flat_map(|step| {
                step.starts
                    .iter()
                    .map(|query| start::in_full(query))
                    .chain(step.sheet.as_ref().map(|_| msg!(ClassSheet)))
                    .chain(step.page.as_ref().map(StepPage::label))
            });
            StepView {
                index,
                is_last: index + 1 == steps.len(),
                typed: typed.clone(),
                readings: readings.collect(),
                // Nothing is wrong with a step that has not been begun.
                fault: read.err().filter(|_| *typed != DraftStep::default()),
            }
        };
        steps.iter().enumerate().map(view).collect()
    }

    /// Or what stands in their way.
    pub fn links(&self, site: &Site) -> Result<Links, Message> {
        let lesson = self.draft().lesson(site, &self.plans)?;
        let address = LessonAddress::of_own(&lesson);
        let pupils = site.class_lesson(&address.for_pupils(&lesson), Help::Off);
        Ok(Links {
            teacher: site.class_lesson(&address, Help::On),
            advice: own_link::advice(&pupils),
            pupils,
        })
    }

    pub fn notice(&self) -> Message {
        let fault = self.fetch.fault().map(|fault| fault.message(msg!(LessonsFailed)));
        fault.unwrap_or_default() + self.link_notice.clone() + self.draft.notice()
    }
}

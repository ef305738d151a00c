//! Which lesson is open, and the link that takes the pupils to it.

use super::{ClassAction, OpenLesson, Table};
use crate::classroom::{LessonAddress, PLANS_FILE, Plans, own_link};
use crate::session::{Cues, Focus, Input, words};
use crate::setup::Help;
use crate::shell::{
    Command, Fetch, Frame, LoadFault, Location, Outbox, PageEvent, QrCode, Route, Services,
    ShareNote, Shared, Site, View, ViewState,
};
use crate::text::{Message, msg, sentence};

pub struct Class {
    location: Location,
    pub fetch: Fetch,
    pub plans: Plans,
    /// Nothing while another view is on show, or the address names no lesson.
    pub open: Option<OpenLesson>,
    /// What is wrong with the lesson's address.
    pub lesson_notice: Message,
    step_notice: Message,
    is_save_refused: bool,
    /// Of the pupils' link, while that is on show.
    pub qr_code: Option<QrCode>,
    pub share_note: Option<ShareNote>,
}

type Out = Outbox<ClassAction>;

impl ViewState for Class {
    type Action = ClassAction;

    fn update(&mut self, action: ClassAction, services: &mut Services, out: &mut Out) {
        let only_moves_cursor =
            matches!(action, ClassAction::Input(Input::Step(_) | Input::Rest(_)));
        match action {
            ClassAction::Fetched(text) => {
                self.plans = self.fetch.finish(text).unwrap_or_default();
                self.follow_address(services, out);
            }
            ClassAction::FetchAgain => self.fetch(out),
            ClassAction::Reload => out.push(Command::Reload),
            ClassAction::FullScreen => out.push(Command::FullScreen(true)),
            ClassAction::Previous => {
                self.turn(OpenLesson::previous, msg!(NoPreviousStep), services, out)
            }
            ClassAction::Next => self.turn(OpenLesson::next, msg!(NoNextStep), services, out),
            ClassAction::ShowLink => self.show_link(&services.site, out),
            ClassAction::CloseLink => (self.qr_code, self.share_note) = (None, None),
            ClassAction::CopyLink => {
                let link = self.qr_code.as_ref().map(|code| Message::verbatim(&code.link));
                out.commands
                    .extend(link.map(|it| Command::Share(Shared::Link, it, ClassAction::Copied)));
            }
            ClassAction::Copied(of, result) => {
                self.share_note = ShareNote::tell(result, of, &mut out.cues)
            }
            ClassAction::QrCodeDrawn(of, image) => {
                if let Some(code) = self.qr_code.as_mut().filter(|code| code.link == of) {
                    code.image = Some(image);
                }
            }
            action => {
                if let Some(open) = &mut self.open {
                    play(open, action, services, &mut out.cues);
                }
            }
        }
        if !only_moves_cursor {
            self.after_update(services, out);
        }
    }

    fn notify(&mut self, event: &PageEvent, services: &mut Services, out: &mut Out) {
        match event {
            PageEvent::Opened(location) | PageEvent::Navigated(location) => {
                if self.is_shown() && location.route.view != View::Class {
                    out.push(Command::FullScreen(false));
                }
                (self.location, self.qr_code) = (location.clone(), None);
                self.follow_address(services, out);
                self.after_update(services, out);
            }
            PageEvent::Escape => self.update(Input::Clear.into(), services, out),
            PageEvent::StorageChanged | PageEvent::Restored => {}
        }
    }

    fn frame(&self, site: &Site) -> Option<Frame> {
        let is_game_over = self.table().is_some_and(|table| table.game().winner().is_some());
        self.is_shown().then(|| Frame { is_game_over, ..Frame::at(&self.location, site) })
    }
}

/// What is done within a step.
fn play(open: &mut OpenLesson, action: ClassAction, services: &mut Services, cues: &mut Cues) {
    match (action, &mut open.table) {
        (ClassAction::Start(index), _) => {
            open.choose_start(index, services);
            cues.say(open.spoken_game());
        }
        (ClassAction::NewGame, Some(table)) => {
            if table.game().winner().is_some() {
                cues.focus(Focus::Control);
            }
            open.new_game(services);
            let situation = open.table.as_ref().map(|table| words::situation(table.game()));
            cues.say(sentence(msg!(NewGame)) + situation.unwrap_or_default());
        }
        (ClassAction::ShowNote(on), _) => {
            open.shows_note = on;
            cues.say(Message::verbatim(&open.step().note).only_if(on));
        }
        (ClassAction::ShowTraps(on), Some(table)) => {
            table.show_traps(on);
            cues.say(table.traps().unwrap_or_default());
        }
        (ClassAction::Input(input), Some(table)) => {
            table.session.handle(input, &services.vocabulary, cues);
        }
        (ClassAction::Reply(revision), Some(table)) => _ = table.session.reply(revision, cues),
        (ClassAction::Present(action), Some(table)) => {
            table.present.update(action, table.session.game(), cues);
        }
        _ => {}
    }
}

impl Class {
    pub fn new(site: &Site) -> Self {
        Self {
            location: Location::of_page(site),
            fetch: Fetch::default(),
            plans: Plans::default(),
            open: None,
            lesson_notice: Message::default(),
            step_notice: Message::default(),
            is_save_refused: false,
            qr_code: None,
            share_note: None,
        }
    }

    fn is_shown(&self) -> bool {
        self.location.route.view == View::Class
    }

    pub fn is_teachers(&self) -> bool {
        self.location.help == Help::On
    }

    pub fn table(&self) -> Option<&Table> {
        self.open.as_ref()?.table.as_ref()
    }

    fn fetch(&mut self, out: &mut Out) {
        self.fetch = Fetch::Pending;
        out.push(Command::Fetch(PLANS_FILE, ClassAction::Fetched));
    }

    fn follow_address(&mut self, services: &mut Services, out: &mut Out) {
        let address = LessonAddress::read(&self.location.route.rest);
        (self.open, self.lesson_notice, self.step_notice) = Default::default();
        match self.fetch {
            _ if !self.is_shown() => {}
            Fetch::NotAsked if !address.is_own() => self.fetch(out),
            Fetch::Failed(fault) if !address.is_own() => {
                self.lesson_notice = fault.message(msg!(LessonsFailed))
            }
            Fetch::Pending if !address.is_own() => {}
            _ => self.open(address, services),
        }
    }

    fn open(&mut self, address: LessonAddress, services: &mut Services) {
        let lesson;
        (lesson, self.lesson_notice) = address.lesson(&self.plans);
        if !lesson.steps.is_empty() {
            let step = address.step(lesson.steps.len());
            self.step_notice = step.clone().err().unwrap_or_default();
            let (help, at) = (self.location.help, step.unwrap_or(0));
            self.open = Some(OpenLesson::new(address, lesson, help, at, services));
        }
    }

    /// Each step is an entry in the history, so Back stays within the lesson.
    fn turn(
        &mut self,
        to: fn(&OpenLesson) -> Option<usize>,
        refusal: Message,
        services: &mut Services,
        out: &mut Out,
    ) {
        let Some(open) = self.open.as_mut().filter(|_| self.qr_code.is_none()) else { return };
        let Some(at) = to(open) else { return out.cues.say(refusal) };
        open.go_to(at, services);
        (self.location.route.rest, self.step_notice) = (open.address.write(), Message::default());
        out.push(Command::AddHistoryEntry);
        out.set_fragment(self.location.route.fragment());
        out.cues.say(open.spoken_step());
    }

    fn show_link(&mut self, site: &Site, out: &mut Out) {
        let Some(open) = &self.open else { return };
        let link = site.class_lesson(&open.address.for_pupils(&open.lesson), Help::Off);
        let image = own_link::qr_fault(&link).map(|_| Err(LoadFault::TooLong));
        if image.is_none() {
            out.push(Command::DrawQrCode(link.clone(), ClassAction::QrCodeDrawn));
        }
        self.qr_code = Some(QrCode { link, image });
    }

    /// Asks for the computer's reply, and saves the games.
    fn after_update(&mut self, services: &mut Services, out: &mut Out) {
        let Some(open) = &mut self.open else { return };
        if let Some(revision) =
            open.table.as_mut().and_then(|it| it.session.plan_reply(&mut services.random))
        {
            out.after_pause(ClassAction::Reply(revision));
        }
        self.is_save_refused = open.save(services).is_err();
    }

    pub fn notice(&self) -> Message {
        self.lesson_notice.clone()
            + self.step_notice.clone()
            + msg!(GameNotSaved).only_if(self.is_save_refused)
    }

    /// The address at which the lesson on show can be changed.
    pub fn editor(&self) -> Option<String> {
        let rest = self.open.as_ref()?.address.at(0).write();
        Some(Route { view: View::Editor, rest }.fragment())
    }
}

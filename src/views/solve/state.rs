//! What has been typed, the solver's last reply to it, and how both change.

use super::address::{self, SolveLink};
use super::draft::Draft;
use crate::nim_core::Rules;
use crate::notation::{Vocabulary, rule_words};
use crate::session::{Focus, ScrollTarget};
use crate::shell::{
    Command, Frame, LoadFault, Loaded, Location, Outbox, PageEvent, Services, ShareNote,
    ShareResult, Shared, Site, View, ViewState,
};
use crate::solver::wire::{Line, MOST_LINES, Reply, Request, SolveGame};
use crate::text::{Message, msg};
use std::time::Duration;

/// The most characters in a field.
const LONGEST_TEXT: usize = 100_000;
/// Enough for the most moves, a line each, with the longest names.
const LONGEST_GRAPH: usize = 500_000;
/// How long typing must rest before the address follows. Browsers list each address in their history.
const REST: Duration = Duration::from_millis(600);

#[derive(Clone, Debug, PartialEq)]
pub enum SolveAction {
    /// Each of these is for the line at an index.
    Game(usize, SolveGame),
    Setting(usize, String),
    /// Fill the field with this rule, which is in English.
    Example(usize, &'static str),
    Position(usize, String),
    Remove(usize),
    Add,
    Rules(Rules),
    Reading(usize),
    /// A change of game or rules that the text suggested, by a button that then goes.
    Switch(Box<Self>),
    Case(usize),
    Probe(String),
    ShowAll,
    /// Solve what is there, after a failure or in spite of a doubt.
    Retry,
    /// The solver's reply to the request with this number.
    Answered(u32, Loaded),
    /// Nothing has been typed for a while since the request with this number.
    Rested(u32),
    CopyLink,
    Copied(Shared, ShareResult),
    Reload,
}

pub struct Solve {
    location: Location,
    pub request: Request,
    pub reply: Reply,
    /// The rules and graphs that were typed before another game was chosen, each with its line's index.
    set_aside: Vec<(usize, Line)>,
    /// The number of the latest request.
    serial: u32,
    /// Whether that is unanswered, so that `reply` is out of date.
    pub is_working: bool,
    is_typing: bool,
    shows_all: bool,
    /// The fragment that the address bar was last given.
    written: String,
    /// That fragment, while it lacks something that has been typed.
    overrules: Option<String>,
    pub fault: Option<LoadFault>,
    /// What was wrong with the link.
    notices: Vec<Message>,
    /// Whether some of the link's position may be missing, so that it waits to be confirmed.
    pub is_unconfirmed: bool,
    pub share_note: Option<ShareNote>,
}

type Out = Outbox<SolveAction>;

impl ViewState for Solve {
    type Action = SolveAction;

    fn update(&mut self, action: SolveAction, services: &mut Services, out: &mut Out) {
        if !matches!(action, SolveAction::Answered(..) | SolveAction::Rested(_)) {
            self.share_note = None;
        }
        match action {
            SolveAction::CopyLink => {
                let link = Message::Verbatim(services.site.play().to_owned() + &self.fragment());
                out.push(Command::Share(Shared::Link, link, SolveAction::Copied));
            }
            SolveAction::Copied(of, result) => {
                self.share_note = ShareNote::tell(result, of, &mut out.cues);
            }
            SolveAction::Reload => out.push(Command::Reload),
            SolveAction::Rested(serial) => self.is_typing &= serial != self.serial,
            SolveAction::ShowAll => {
                if let Some(whole) = self.reply.whole.take() {
                    (self.reply.blocks, self.shows_all) = (whole, true);
                }
            }
            SolveAction::Example(at, rule) => {
                let rule = rule_words::in_own_words(rule, &services.vocabulary);
                out.cues.say(Message::verbatim(&rule));
                self.change(SolveAction::Setting(at, rule), out);
            }
            action => self.change(action, out),
        }
        self.after_update(services, out);
    }

    fn notify(&mut self, event: &PageEvent, services: &mut Services, out: &mut Out) {
        let (PageEvent::Opened(location) | PageEvent::Navigated(location)) = event else { return };
        if matches!(event, PageEvent::Opened(_))
            && let Some(draft) = Draft::read(services)
        {
            (self.request, self.overrules) = (draft.request, draft.overrules);
        }
        (self.location, self.share_note) = (location.clone(), None);
        if self.is_shown() {
            (self.written, self.is_typing) = (location.route.fragment(), false);
            self.overrules.take_if(|old| *old != self.written);
            let is_stale = self.overrules.is_some();
            self.open(if is_stale { "" } else { &location.route.rest }, &services.vocabulary, out);
            self.after_update(services, out);
        }
    }

    fn frame(&self, site: &Site) -> Option<Frame> {
        self.is_shown().then(|| Frame::at(&self.location, site))
    }
}

impl Solve {
    pub fn new(site: &Site) -> Self {
        Self {
            location: Location::of_page(site),
            request: Request { lines: vec![Line::default()], ..Request::default() },
            reply: Reply::default(),
            set_aside: Vec::new(),
            serial: 0,
            is_working: false,
            is_typing: false,
            shows_all: false,
            written: String::new(),
            overrules: None,
            fault: None,
            notices: Vec::new(),
            is_unconfirmed: false,
            share_note: None,
        }
    }

    fn is_shown(&self) -> bool {
        self.location.route.view == View::Solve
    }

    /// Takes the position from what follows `#solve/`. With nothing there, what was typed stays.
    fn open(&mut self, rest: &str, vocabulary: &Vocabulary, out: &mut Out) {
        if !rest.is_empty() {
            let SolveLink { request, notices, is_whole } = address::read(rest, vocabulary);
            (self.request, self.notices, self.is_unconfirmed) = (request, notices, !is_whole);
            self.reply = Reply { query: Some(rest.to_owned()), ..Reply::default() };
            (self.fault, self.shows_all) = (None, false);
        }
        self.ask(out);
    }

    fn after_update(&mut self, services: &Services, out: &mut Out) {
        let is_unanswered = self.overrules.is_some() && (self.is_working || self.fault.is_some());
        if self.is_shown() && !self.is_typing && !is_unanswered {
            (self.written, self.overrules) = (self.fragment(), None);
            out.set_fragment(self.fragment());
        }
        // A link that may be cut short is not to come back later as if it were whole.
        if self.passed_limit().is_none() && !self.is_unconfirmed {
            Draft { request: self.request.clone(), overrules: self.overrules.clone() }
                .write(services);
        }
    }

    fn change(&mut self, action: SolveAction, out: &mut Out) {
        let is_typed = matches!(
            action,
            SolveAction::Setting(..) | SolveAction::Position(..) | SolveAction::Probe(_)
        );
        match action {
            SolveAction::Answered(serial, reply) if serial == self.serial => {
                return self.hear(reply, out);
            }
            SolveAction::Answered(..) => return,
            // The offers on show are those of an earlier text.
            SolveAction::Reading(_) if self.is_working => return,
            SolveAction::Reading(index) => {
                self.request.readings.push(index);
                out.cues.focus(Focus::Answer);
            }
            SolveAction::Case(index) => self.request.case = Some(index),
            SolveAction::Probe(text) => self.request.probe = text,
            SolveAction::Retry => {}
            SolveAction::Rules(rules) => {
                self.request.is_misere = rules == Rules::Misere;
                // A text may name the rules, so its readings and their order can change with them.
                self.request.readings.clear();
            }
            SolveAction::Switch(action) => {
                self.change(*action, out);
                return out.cues.focus(Focus::Answer);
            }
            edit => self.edit(edit),
        }
        (self.notices, self.is_unconfirmed) = (Vec::new(), false);
        self.ask(out);
        (self.is_typing, self.overrules) = (is_typed, Some(self.written.clone()));
        out.commands
            .extend(is_typed.then_some(Command::Later(REST, SolveAction::Rested(self.serial))));
    }

    fn edit(&mut self, action: SolveAction) {
        let request = &mut self.request;
        (request.readings, request.case, self.shows_all) = (Vec::new(), None, false);
        let count = request.lines.len();
        match action {
            SolveAction::Game(at, game) if at < count => {
                let old = &request.lines[at];
                self.set_aside.extend(old.game.is_custom().then(|| (at, old.clone())));
                let kept = self.set_aside.iter().position(|it| (it.0, it.1.game) == (at, game));
                let setting = match kept {
                    Some(place) => self.set_aside.remove(place).1.setting,
                    None => game.setting().map_or("", |setting| setting.1).to_owned(),
                };
                (request.lines[at].game, request.lines[at].setting) = (game, setting);
            }
            SolveAction::Setting(at, text) if at < count => request.lines[at].setting = text,
            SolveAction::Position(at, text) if at < count => request.lines[at].position = text,
            SolveAction::Remove(at) if at < count && count > 1 => {
                request.lines.remove(at);
                self.set_aside.retain(|it| it.0 != at);
                self.set_aside.iter_mut().filter(|it| it.0 > at).for_each(|it| it.0 -= 1);
            }
            SolveAction::Add if count < MOST_LINES => request.lines.push(Line::default()),
            _ => {}
        }
    }

    /// The limit that some field is over.
    fn passed_limit(&self) -> Option<usize> {
        let mut fields = self.request.lines.iter().flat_map(|line| {
            let longest = if line.game == SolveGame::Graph { LONGEST_GRAPH } else { LONGEST_TEXT };
            [(&line.position, LONGEST_TEXT), (&line.setting, longest)]
        });
        fields.find(|(text, most)| text.chars().nth(*most).is_some()).map(|it| it.1)
    }

    /// Even an empty request is sent, so that the solver loads before it is needed.
    fn ask(&mut self, out: &mut Out) {
        self.serial = self.serial.wrapping_add(1);
        let limit = self.passed_limit();
        self.is_working = limit.is_none() && !self.is_unconfirmed;
        if let Some(most) = limit {
            self.reply = Reply { problem: Some(msg!(TextTooLong { most })), ..Reply::default() };
        } else if self.is_working {
            out.push(Command::Solve(
                self.serial,
                serde_json::to_string(&self.request).unwrap_or_default(),
                SolveAction::Answered,
            ));
        }
    }

    fn hear(&mut self, reply: Loaded, out: &mut Out) {
        let reply =
            reply.and_then(|text| serde_json::from_str(&text).map_err(|_| LoadFault::Damaged));
        (self.is_working, self.fault) = (false, reply.as_ref().err().copied());
        let query = self.reply.query.take().filter(|_| reply.is_err());
        let before = std::mem::replace(
            &mut self.reply,
            reply.unwrap_or(Reply { query, ..Reply::default() }),
        );
        if let Some(whole) = self.reply.whole.take_if(|_| self.shows_all) {
            self.reply.blocks = whole;
        }
        if self.reply.headline != before.headline {
            // Typing changes the answer at every key, so only a new verdict or count is spoken.
            out.cues.say(self.reply.headline.clone());
        }
        if self.request.case.is_some()
            && self.reply.blocks != before.blocks
            && self.request.probe.is_empty()
        {
            out.cues.reveal(ScrollTarget::Answer);
        }
    }

    pub fn notice(&self) -> Message {
        let fault = self.fault.map(|fault| fault.message(msg!(SolverFailed)));
        Message::sentences(
            self.notices.iter().cloned().chain(fault).chain(self.reply.problem.clone()),
        )
    }

    pub fn fragment(&self) -> String {
        self.reply.query.as_ref().map_or("#solve".to_owned(), |query| format!("#solve/{query}"))
    }
}

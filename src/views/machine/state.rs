//! The run on show, and what each action does to it. Its link is all that is kept of it.

use super::{Change, Field, MachineAction, Question, Run, Script, Settings, Stall, address, words};
use crate::games::{Random, short_seed};
use crate::notation::Choice;
use crate::setup::Help;
use crate::shell::{
    Command, Frame, Location, Outbox, PageEvent, Services, ShareNote, Site, TextField, View,
    ViewState,
};
use crate::text::{Join, Message, Refusal, msg};
use std::time::Duration;

/// How many games are trained between one drawing of the page and the next.
const GAMES_A_TICK: usize = 250;
const TICK: Duration = Duration::from_millis(16);

pub struct Machine {
    location: Location,
    pub run: Run,
    pub question: Question,
    /// What was wrong with the link.
    notices: Vec<Message>,
    /// Of the form, with the change that was refused.
    pub refusal: Refusal,
    refused: Option<Change>,
    /// Why it cannot train or play as many games as were asked for.
    pub games_refusal: Refusal,
    pub share_note: Option<ShareNote>,
    is_tick_due: bool,
}

type Out = Outbox<MachineAction>;

impl ViewState for Machine {
    type Action = MachineAction;

    fn update(&mut self, action: MachineAction, services: &mut Services, out: &mut Out) {
        let before = self.run.script.clone();
        if !matches!(action, MachineAction::Tick | MachineAction::Reply) {
            self.share_note = None;
            self.games_refusal.clear();
        }
        match action {
            MachineAction::Train(games) => self.train(games as u64, out),
            MachineAction::TrainTyped(text) => match services.vocabulary.number(&text, u64::MAX) {
                Ok(games) => self.train(games, out),
                Err(error) => self.games_refusal.set(error.message()),
            },
            MachineAction::Tick => {
                self.is_tick_due = false;
                self.catch_up(out);
            }
            MachineAction::Play => self.play(out),
            MachineAction::Take(amount) if self.run.take(amount) => self.after_move(out),
            MachineAction::Reply if self.run.is_to_reply() => {
                self.run.reply();
                self.after_move(out);
            }
            MachineAction::GiveUp => {
                self.run.give_up();
                out.cues.say(msg!(MachineGivenUp));
            }
            MachineAction::Change(change) => self.change(change, services, out),
            MachineAction::StartAgain => {
                self.start(before.settings.clone(), &mut services.random, out)
            }
            MachineAction::Choose(cup) => self.question.choose(cup),
            MachineAction::Check => {
                self.question.check(&self.run);
                out.cues.say(self.question.reply.clone());
            }
            MachineAction::Tell if self.location.help == Help::On => {
                self.question.tell(&self.run);
                out.cues.say(self.question.reply.clone());
            }
            MachineAction::Print => out.push(Command::Print),
            MachineAction::CopyLink => {
                self.write_link(&services.site, out);
                out.push(self.location.copy_own(&services.site, MachineAction::Copied));
            }
            MachineAction::Copied(of, result) => {
                self.share_note = ShareNote::tell(result, of, &mut out.cues)
            }
            MachineAction::Take(_) | MachineAction::Reply | MachineAction::Tell => {}
        }
        if self.run.script != before && self.is_shown() {
            self.write_link(&services.site, out);
        }
    }

    fn notify(&mut self, event: &PageEvent, services: &mut Services, out: &mut Out) {
        let (PageEvent::Opened(location) | PageEvent::Navigated(location)) = event else { return };
        let is_new = event.has_new_query(&self.location);
        self.location = location.clone();
        if is_new && self.is_shown() {
            let (script, notices) =
                address::read(&location.own_query, short_seed(&mut services.random));
            *self = Self { notices, ..Self::of(location.clone(), script) };
            self.catch_up(out);
        }
    }

    fn frame(&self, site: &Site) -> Option<Frame> {
        self.is_shown().then(|| Frame::at(&self.location, site))
    }
}

impl Machine {
    pub fn new(site: &Site) -> Self {
        Self::of(Location::of_page(site), Script::default())
    }

    fn of(location: Location, script: Script) -> Self {
        Self {
            location,
            run: Run::new(script),
            question: Question::default(),
            notices: Vec::new(),
            refusal: Refusal::default(),
            refused: None,
            games_refusal: Refusal::default(),
            share_note: None,
            is_tick_due: false,
        }
    }

    fn is_shown(&self) -> bool {
        self.location.route.view == View::Machine
    }

    fn write_link(&mut self, site: &Site, out: &mut Out) {
        self.location.set_own_query(&address::write(&self.run.script), site, out);
    }

    /// A run that has had games keeps its entry in the history, so that Back returns to it.
    fn start(&mut self, settings: Settings, random: &mut Random, out: &mut Out) {
        if !self.run.results.is_empty() {
            out.push(Command::AddHistoryEntry);
        }
        let script = Script { settings, seed: short_seed(random), ..Script::default() };
        *self = Self::of(self.location.clone(), script);
        out.cues.say(msg!(MachineStarted) + self.stall().unwrap_or_default());
    }

    fn change(&mut self, change: Change, services: &mut Services, out: &mut Out) {
        let old = self.run.settings().clone();
        let new = match &change {
            Change::Typed(field, text) => old.with(*field, text, Some(&services.vocabulary)),
            &Change::Rules(rules) => Ok(Settings { rules, ..old }),
            &Change::Trainer(trainer) => Ok(Settings { trainer, ..old }),
            &Change::Seat(seat) => Ok(Settings { seat, ..old }),
        };
        match new {
            Ok(new) if new != *self.run.settings() => self.start(new, &mut services.random, out),
            Ok(_) => {
                self.refusal.clear();
                self.refused = None;
            }
            Err(fault) => {
                self.refusal.set(fault + msg!(GameUnchanged));
                self.refused = Some(change);
            }
        }
    }

    fn train(&mut self, games: u64, out: &mut Out) {
        let (most, left) = (Script::MOST_GAMES, Script::MOST_GAMES - self.run.script.games);
        if games > left as u64 {
            return self.games_refusal.set(msg!(TooManyGames { most, left }));
        }
        if self.run.is_playing() {
            return self.games_refusal.set(msg!(FinishGameFirst));
        }
        self.run.script.games += games as usize;
        self.catch_up(out);
    }

    fn catch_up(&mut self, out: &mut Out) {
        if self.is_tick_due || !self.run.is_behind() {
            return;
        }
        let before = self.run.results.len();
        if let Err(number) = self.run.catch_up(GAMES_A_TICK) {
            self.notices.push(msg!(LinkBadHandGame { number }));
        }
        self.is_tick_due = self.run.is_behind();
        let news = match self.run.results.len() - before {
            _ if self.is_tick_due => return out.push(Command::Later(TICK, MachineAction::Tick)),
            0 | 1 => words::status(&self.run),
            _ => {
                msg!(MachineGamesSoFar { games: self.run.results.len() }) + words::recent(&self.run)
            }
        };
        out.cues.say(news + self.stall().unwrap_or_default());
    }

    fn play(&mut self, out: &mut Out) {
        if self.run.script.by_hand.len() >= Script::MOST_BY_HAND {
            self.games_refusal.set(msg!(TooManyHandGames { most: Script::MOST_BY_HAND }));
        } else if !self.run.is_behind() && !self.run.is_playing() {
            self.run.begin_by_hand();
            self.after_move(out);
        }
    }

    /// A move is spoken together with the bead that answers it.
    fn after_move(&mut self, out: &mut Out) {
        match self.run.is_to_reply() {
            true => out.after_pause(MachineAction::Reply),
            false => out.cues.say(words::status(&self.run)),
        }
    }

    pub fn notice(&self) -> Message {
        Message::sentences(self.notices.clone())
    }

    /// Why it is not improving, if it is not.
    pub fn stall(&self) -> Option<Message> {
        Stall::of(&self.run).map(|stall| stall.message(self.run.settings()))
    }

    /// A field goes on showing the text that was refused.
    pub fn field(&self, field: Field) -> TextField {
        let text = match &self.refused {
            Some(Change::Typed(refused, text)) if *refused == field => Message::verbatim(text),
            _ => Message::list(Join::Commas, self.run.settings().get(field)),
        };
        TextField { label: field.label(), text, help: None }
    }
}

//! Which tree is on show, and what each action does to it.

use super::address::{Layout, TreeLink};
use super::{
    Change, Controls, Counts, Listing, Mark, MarkKind, Marking, Picture, TreeAction, Work,
};
use crate::games::Random;
use crate::nim_core::Rules;
use crate::session::{Game, words};
use crate::setup::Help;
use crate::shell::{
    Command, Frame, Location, Outbox, PageEvent, Services, ShareNote, Site, View, ViewState,
};
use crate::storage::{NoStorage, Storage};
use crate::text::{Message, Refusal, msg, sentence};
use rand::SeedableRng;

pub struct Tree {
    location: Location,
    /// Its position is the tree's start.
    pub game: Game,
    pub marking: Marking,
    pub counts: Option<Counts>,
    /// What was wrong with the link.
    notices: Vec<Message>,
    /// Whether the tab refused to store the marks.
    is_unsaved: bool,
    pub refusal: Refusal,
    refused: Option<Change>,
    pub share_note: Option<ShareNote>,
}

type Out = Outbox<TreeAction>;

impl ViewState for Tree {
    type Action = TreeAction;

    fn update(&mut self, action: TreeAction, services: &mut Services, out: &mut Out) {
        let (shows_answers, marking) = (self.shows_answers(), &mut self.marking);
        // The focus says where a key has gone, and what it has opened.
        let is_move = matches!(
            action,
            TreeAction::Select(_) | TreeAction::Step(_) | TreeAction::ToggleBranch
        );
        let before = marking.work.clone();
        marking.clear_feedback();
        self.share_note = None;
        match action {
            TreeAction::Select(index) => marking.select(index),
            TreeAction::Step(step) => marking.step(step),
            TreeAction::ToggleBranch => marking.toggle_branch(),
            TreeAction::Answer(mark) => marking.answer(mark),
            TreeAction::TypedValue(text) => match services.vocabulary.number(&text, u64::MAX) {
                Ok(value) => marking.answer(Mark::Value(value)),
                Err(error) => marking.feedback = error.message(),
            },
            TreeAction::ShowOne if shows_answers => marking.show_one(),
            TreeAction::MarkAll if shows_answers => marking.mark_all(),
            TreeAction::ShowOne | TreeAction::MarkAll => {}
            TreeAction::Clear => marking.clear(),
            TreeAction::Join(is_joined) => {
                marking.join(is_joined);
                self.write_link(&services.site, out);
            }
            TreeAction::Change(change) => return self.change(change, services, out),
            TreeAction::Print => match Picture::on_paper(marking) {
                Some(_) => return out.push(Command::Print),
                None => marking.feedback = msg!(TreeTooLargeToPrint),
            },
            TreeAction::CopyLink => {
                self.write_link(&services.site, out);
                return out.push(self.location.copy_own(&services.site, TreeAction::Copied));
            }
            TreeAction::Copied(of, result) => {
                self.share_note = ShareNote::tell(result, of, &mut out.cues);
                return;
            }
        }
        if self.marking.work != before || self.is_unsaved {
            let name = work_name(&self.link(), &self.location);
            self.is_unsaved = self.marking.work.write(name, &*services.tab).is_err();
        }
        if self.marking.feedback != Message::default() {
            out.cues.say(self.marking.feedback.clone() + self.marking.prompt().only_if(!is_move));
        }
    }

    fn notify(&mut self, event: &PageEvent, services: &mut Services, out: &mut Out) {
        let (PageEvent::Opened(location) | PageEvent::Navigated(location)) = event else { return };
        let is_new = event.has_new_query(&self.location);
        self.location = location.clone();
        if is_new && location.route.view == View::Tree {
            let (link, notices) = TreeLink::read(&location.own_query, &mut services.random);
            *self = Self::of(location.clone(), link, &*services.tab);
            self.notices.extend(notices);
            if self.game.setup().fixed_start().is_none() {
                self.write_link(&services.site, out);
            }
        }
    }

    fn frame(&self, site: &Site) -> Option<Frame> {
        (self.location.route.view == View::Tree).then(|| Frame::at(&self.location, site))
    }
}

/// Marks that were made with help do not show where the answers are hidden.
fn work_name(link: &TreeLink, location: &Location) -> String {
    location.help.in_query(&link.position())
}

impl Tree {
    pub fn new(site: &Site) -> Self {
        let (link, _) = TreeLink::read("", &mut Random::seed_from_u64(0));
        Self::of(Location::of_page(site), link, &NoStorage)
    }

    fn of(location: Location, link: TreeLink, tab: &dyn Storage) -> Self {
        let work = Work::read(&work_name(&link, &location), tab).unwrap_or_default();
        let TreeLink { game, mark_kind, layout } = link;
        let (start, rules) = (game.position(), game.setup().rules);
        let has_no_values = rules == Rules::Misere && mark_kind == MarkKind::Values;
        let mark_kind = if has_no_values { MarkKind::Outcomes } else { mark_kind };
        let mut marking = Marking::new(start.clone(), rules, mark_kind, work);
        if layout == Layout::Graph {
            marking.join(true);
        }
        Self {
            location,
            marking,
            counts: Counts::of(start),
            game,
            notices: vec![msg!(TreeNoValuesInMisere).only_if(has_no_values)],
            is_unsaved: false,
            refusal: Refusal::default(),
            refused: None,
            share_note: None,
        }
    }

    fn change(&mut self, change: Change, services: &mut Services, out: &mut Out) {
        let setup = match change.apply(&self.game, &services.vocabulary) {
            Ok(setup) => setup,
            Err(error) => {
                self.refusal.set(error.message() + msg!(GameUnchanged));
                self.refused = Some(change);
                return;
            }
        };
        if let (Change::MarkKind(mark_kind), Rules::Normal) = (&change, setup.rules) {
            self.marking.ask(*mark_kind);
        }
        if setup != self.game.drawn_setup() {
            let keeps_moves = matches!(change, Change::Rules(_));
            let moves: Vec<_> = self.game.moves().filter(|_| keeps_moves).collect();
            let game = Game::deal(setup, &mut services.random).linked(&moves);
            *self =
                Self::of(self.location.clone(), TreeLink { game, ..self.link() }, &*services.tab);
        }
        self.refusal.clear();
        self.refused = None;
        self.write_link(&services.site, out);
    }

    fn link(&self) -> TreeLink {
        let layout = if self.marking.drawing.is_joined() { Layout::Graph } else { Layout::Tree };
        TreeLink { game: self.game.clone(), mark_kind: self.marking.mark_kind, layout }
    }

    fn write_link(&mut self, site: &Site, out: &mut Out) {
        self.location.set_own_query(&self.link().write(), site, out);
    }

    pub fn shows_answers(&self) -> bool {
        self.location.help == Help::On
    }

    pub fn notice(&self) -> Message {
        Message::sentences(self.notices.clone()) + msg!(GameNotSaved).only_if(self.is_unsaved)
    }

    /// What a move is, and who wins.
    pub fn rule(&self) -> Message {
        words::rule(&self.game) + sentence(words::ending(&self.game))
    }

    pub fn controls(&self) -> Controls {
        Controls::new(&self.game, self.marking.mark_kind, self.refused.as_ref())
    }

    pub fn listing(&self) -> Listing {
        Listing::new(&self.game, self.counts.as_ref())
    }
}

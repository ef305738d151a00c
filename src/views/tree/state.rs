//! Which tree is on show, and what each action does to it.

use super::address::{Layout, TreeLink};
use super::{Asking, Change, Controls, Counts, Listing, Mark, Marking, Picture, TreeAction};
use crate::games::Random;
use crate::nim_core::Rules;
use crate::session::{Game, words};
use crate::setup::Help;
use crate::shell::{
    Command, Frame, Location, Outbox, PageEvent, Services, ShareNote, Site, View, ViewState,
};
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
        marking.hush();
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
        if self.marking.feedback != Message::default() {
            out.cues.say(self.marking.feedback.clone() + self.marking.prompt().only_if(!is_move));
        }
    }

    fn notify(&mut self, event: &PageEvent, services: &mut Services, out: &mut Out) {
        let (PageEvent::Opened(location) | PageEvent::Navigated(location)) = event else { return };
        if location.route.view != View::Tree || location.own_query == self.location.own_query {
            self.location = location.clone();
            return;
        }
        *self = Self::at(location.clone(), &mut services.random);
        if self.game.setup().fixed_start().is_none() {
            self.write_link(&services.site, out);
        }
    }

    fn frame(&self, site: &Site) -> Option<Frame> {
        (self.location.route.view == View::Tree).then(|| Frame::at(&self.location, site))
    }
}

impl Tree {
    pub fn new(site: &Site) -> Self {
        Self::at(Location::of_page(site), &mut Random::seed_from_u64(0))
    }

    fn at(location: Location, random: &mut Random) -> Self {
        let (link, notices) = TreeLink::read(&location.own_query, random);
        let mut tree = Self::of(location, link);
        tree.notices.extend(notices);
        tree
    }

    fn of(location: Location, TreeLink { game, asking, layout }: TreeLink) -> Self {
        let (start, rules) = (game.position(), game.setup().rules);
        let has_no_values = rules == Rules::Misere && asking == Asking::Values;
        let asking = if has_no_values { Asking::Outcomes } else { asking };
        let mut marking = Marking::new(start.clone(), rules, asking);
        if layout == Layout::Graph {
            marking.join(true);
        }
        Self {
            location,
            marking,
            counts: Counts::of(start),
            game,
            notices: vec![msg!(TreeNoValuesInMisere).only_if(has_no_values)],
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
        if let (Change::Asking(asking), Rules::Normal) = (&change, setup.rules) {
            self.marking.ask(*asking);
        }
        if setup != self.game.drawn_setup() {
            let keeps_moves = matches!(change, Change::Rules(_));
            let moves: Vec<_> = self.game.moves().filter(|_| keeps_moves).collect();
            let game = Game::deal(setup, &mut services.random).linked(&moves);
            *self = Self::of(self.location.clone(), TreeLink { game, ..self.link() });
        }
        self.refusal.clear();
        self.refused = None;
        self.write_link(&services.site, out);
    }

    fn link(&self) -> TreeLink {
        let layout = if self.marking.drawing.is_joined() { Layout::Graph } else { Layout::Tree };
        TreeLink { game: self.game.clone(), asking: self.marking.asking, layout }
    }

    fn write_link(&mut self, site: &Site, out: &mut Out) {
        self.location.set_own_query(&self.link().write(), site, out);
    }

    pub fn shows_answers(&self) -> bool {
        self.location.help == Help::On
    }

    pub fn notice(&self) -> Message {
        Message::sentences(self.notices.clone())
    }

    /// What a move is, and who wins.
    pub fn rule(&self) -> Message {
        words::rule(&self.game) + sentence(words::ending(&self.game))
    }

    pub fn controls(&self) -> Controls {
        Controls::new(&self.game, self.marking.asking, self.refused.as_ref())
    }

    pub fn listing(&self) -> Listing {
        Listing::new(&self.game, self.counts.as_ref())
    }
}

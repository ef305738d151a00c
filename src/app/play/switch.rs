//! Leaving one game for another, and having it back.

use super::Play;
use crate::app::game::{Game, Standing};
use crate::app::notation::link::{self, Link};
use crate::app::session::Session;
use crate::app::setup::{Help, Opponent, Setup};
use crate::app::storage::{resume, tab::LeftGame};
use crate::app::{Outbox, Services, words};
use crate::text::msg;

impl Play {
    /// Opens the page at `query`. The tab's `stored` game goes on, or else is set aside.
    pub fn take_up(&mut self, query: &str, stored: &str, services: &mut Services) {
        if let Some(address) = resume::address_of(stored) {
            let left =
                LeftGame { query: address, record: stored.to_owned(), swapped: self.kept.swapped };
            self.open(&left.query, Some(&left), services);
            if left.query == query {
                return;
            }
            self.set_aside();
        }
        self.open(query, None, services);
    }

    /// Takes up the game of `query`: afresh, or where it was `left`.
    fn open(&mut self, query: &str, left: Option<&LeftGame>, services: &mut Services) {
        let Link { mut setup, moves, notices } = link::read(query);
        if setup.opponent == Opponent::Link {
            return self.open_letter(query, left.is_some(), services);
        }
        setup.swapped = left.is_some_and(|left| left.swapped);
        let resumed = left.and_then(|left| resume::read(&left.record, query, &setup, services));
        self.seat(resumed.unwrap_or_else(|| {
            let standing = if moves.is_empty() { Standing::Counts } else { Standing::Linked };
            services.new_game(setup).replayed(&moves, standing)
        }));
        (self.query, self.notices, self.custom) = (query.to_owned(), notices, false);
    }

    /// Starts the game of another address.
    pub fn follow(&mut self, query: &str, services: &mut Services, out: &mut Outbox) {
        self.switch(query, None, services, out);
    }

    /// Goes back to the game that was left at `query`, if there is one. Returns whether there was.
    pub fn take_back(&mut self, query: &str, services: &mut Services, out: &mut Outbox) -> bool {
        query != self.query && self.return_to(query, services, out)
    }

    /// As [`Self::take_back`], even if a new game has been opened at `query` since.
    pub fn return_to(&mut self, query: &str, services: &mut Services, out: &mut Outbox) -> bool {
        let is_it = |left: &mut LeftGame| left.query == query;
        let left = self.previous.take_if(is_it).or_else(|| self.kept.earlier.take_if(is_it));
        left.map(|left| self.switch(query, Some(&left), services, out)).is_some()
    }

    /// Whether the dock offers the game that was left. After a move in this one, or where the dock
    /// is full, the setup does.
    pub fn offers_earlier(&self) -> bool {
        self.kept.earlier.is_some()
            && !self.game().has_a_persons_move()
            && self.session.quick_amounts().is_empty()
    }

    pub(super) fn resume_earlier(&mut self, services: &mut Services, out: &mut Outbox) {
        if let Some(left) = self.kept.earlier.take() {
            self.switch(&left.query, Some(&left), services, out);
        }
    }

    fn switch(
        &mut self,
        query: &str,
        left: Option<&LeftGame>,
        services: &mut Services,
        out: &mut Outbox,
    ) {
        // A game is kept in one place only, or it could be finished and counted twice.
        self.previous = (!self.set_aside()).then(|| self.as_left());
        self.open(query, left, services);
        self.announce(out);
    }

    /// Keeps the present game if it is under way, and returns whether it is. One that has been
    /// played to its end puts the earlier game out of mind.
    fn set_aside(&mut self) -> bool {
        let (is_begun, is_over) =
            (self.game().has_a_persons_move(), self.game().winner().is_some());
        // A game by link is remembered with the others of its kind.
        let is_begun = is_begun && self.setup().opponent != Opponent::Link;
        if is_begun {
            self.kept.earlier = (!is_over).then(|| self.as_left());
        }
        is_begun && !is_over
    }

    fn as_left(&self) -> LeftGame {
        LeftGame { query: self.query.clone(), record: self.record(), swapped: self.setup().swapped }
    }

    /// Whether `query` asks for the setup in play, however it is spelt.
    pub fn is_at(&self, query: &str) -> bool {
        let link = link::read(query);
        query == self.query
            || (link.moves.is_empty() && link::write(&link.setup) == link::write(self.setup()))
    }

    pub(super) fn start(&mut self, game: Game, services: &mut Services, out: &mut Outbox) {
        self.set_aside();
        self.query = link::write(game.setup());
        match game.setup().opponent {
            Opponent::Link => self.seat_by_link(None, game, services),
            Opponent::Computer | Opponent::Friend => self.seat(game),
        }
        self.announce(out);
    }

    /// Goes on with the same game in other pieces.
    pub(super) fn redraw(&mut self, setup: Setup, services: &mut Services) {
        let old = self.game();
        let moves: Vec<_> = (0..old.listed()).map(|index| old.move_at(index)).collect();
        let game = services.game_from(setup, old.position_at(0).clone());
        let game = game.replayed(&moves, old.standing()).at(old.played()).sealed_at(old.sealed());
        self.query = link::write(game.setup());
        let (post, present) = (self.post.take(), std::mem::take(&mut self.present));
        self.seat(game);
        (self.post, self.present) = (post, present);
    }

    /// Goes on with the same game, without its answers.
    pub fn hide_help(&mut self, services: &mut Services) {
        if self.setup().help == Help::On {
            let notices = std::mem::take(&mut self.notices);
            self.redraw(Setup { help: Help::Off, ..self.setup().clone() }, services);
            (self.notices, self.present.shows_answers) = (notices, false);
        }
    }

    pub(super) fn seat(&mut self, game: Game) {
        self.present.turn_page(self.session.game(), &game);
        self.kept.swapped = game.setup().swapped;
        self.session = Session::new(game);
        (self.review, self.post) = (None, None);
        self.notices.clear();
        self.form_refusal.clear();
        self.refused_change = None;
    }

    pub(super) fn announce(&self, out: &mut Outbox) {
        let is_new = (self.game().played() == 0).then(|| words::sentence(msg!(NewGame)));
        out.say(is_new.unwrap_or_default() + words::situation(self.game()));
    }
}

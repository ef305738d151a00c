//! Leaving one game for another, and having it back.

use super::Play;
use crate::app::game::{Game, Standing};
use crate::app::notation::link::{self, Link};
use crate::app::session::Session;
use crate::app::setup::Opponent;
use crate::app::storage::resume;
use crate::app::{Outbox, Services, words};
use crate::text::msg;

impl Play {
    /// Takes up the game of `query`, where the `stored` record left it if that is its own.
    pub fn open(&mut self, query: &str, stored: Option<&str>, services: &mut Services) {
        let Link { mut setup, moves, notices } = self.link_of(query);
        let resumes = stored.is_some_and(|text| resume::belongs_to(text, query));
        setup.swapped = resumes && self.kept.swapped && setup.opponent == Opponent::Friend;
        let resumed = stored.and_then(|text| resume::read(text, query, &setup, services));
        self.seat(resumed.unwrap_or_else(|| {
            let standing = if moves.is_empty() { Standing::Counts } else { Standing::Linked };
            services.new_game(setup).replayed(&moves, standing)
        }));
        (self.query, self.notices, self.custom) = (query.to_owned(), notices, false);
    }

    fn link_of(&self, query: &str) -> Link {
        link::read(if link::names_a_game(query) { query } else { &self.home })
    }

    /// Starts the game of another address.
    pub fn follow(&mut self, query: &str, services: &mut Services, out: &mut Outbox) {
        self.switch(query, None, services, out);
    }

    /// Goes back to the game that was left at `query`, if there is one. Returns whether there was.
    pub fn take_back(&mut self, query: &str, services: &mut Services, out: &mut Outbox) -> bool {
        let is_it = |left: &mut (String, String)| left.0 == query && query != self.query;
        let left = self.previous.take_if(is_it).or_else(|| self.kept.earlier.take_if(is_it));
        left.map(|(_, record)| self.switch(query, Some(&record), services, out)).is_some()
    }

    /// Whether to offer the unfinished game that was left: until a move is made in this one.
    pub fn offers_earlier(&self) -> bool {
        self.kept.earlier.is_some() && !self.game().has_a_persons_move()
    }

    pub(super) fn resume_earlier(&mut self, services: &mut Services, out: &mut Outbox) {
        if let Some((query, record)) = self.kept.earlier.take() {
            self.switch(&query, Some(&record), services, out);
        }
    }

    fn switch(
        &mut self,
        query: &str,
        stored: Option<&str>,
        services: &mut Services,
        out: &mut Outbox,
    ) {
        // A game is in one place only, or it could be finished and counted twice.
        self.kept.earlier.take_if(|earlier| Some(&*earlier.1) == stored);
        self.previous = (!self.set_aside()).then(|| (self.query.clone(), self.record()));
        self.open(query, stored, services);
        self.announce(out);
    }

    /// Keeps the present game if it is under way. Returns whether it is.
    fn set_aside(&mut self) -> bool {
        let is_under_way = self.game().has_a_persons_move() && self.game().winner().is_none();
        if is_under_way {
            self.kept.earlier = Some((self.query.clone(), self.record()));
        }
        is_under_way
    }

    /// Whether `query` asks for the setup in play, however it is spelt.
    pub fn is_at(&self, query: &str) -> bool {
        let link = self.link_of(query);
        query == self.query
            || (link.moves.is_empty() && link::write(&link.setup) == link::write(self.setup()))
    }

    pub(super) fn start(&mut self, game: Game, out: &mut Outbox) {
        self.set_aside();
        self.query = self.query_for(game.setup());
        self.seat(game);
        self.announce(out);
    }

    fn seat(&mut self, game: Game) {
        self.kept.swapped = game.setup().swapped;
        self.session = Session::new(game);
        self.review = None;
        self.notices.clear();
        self.form_refusal.clear();
        self.refused_change = None;
    }

    fn announce(&self, out: &mut Outbox) {
        let is_new = (self.game().played() == 0).then(|| words::sentence(msg!(NewGame)));
        out.say(is_new.unwrap_or_default() + words::situation(self.game()));
    }
}

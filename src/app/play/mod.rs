//! The Play view: one game, its setup, its review and the tallies.

pub mod facts;
pub mod form;
pub mod review;
mod share;

use crate::app::activity::{Activity, Button};
use crate::app::board::Step;
use crate::app::game::{Game, Outcome, Revision, Standing};
use crate::app::notation::link::{self, Link};
use crate::app::prose::{Block, Refusal};
use crate::app::reason::Theory;
use crate::app::session::{Input, Session};
use crate::app::setup::{Help, Opponent, Seat, Setup};
use crate::app::storage::{self, Ledger, resume};
use crate::app::{Focus, Outbox, Services, words};
use crate::text::{Message, msg};
use facts::Scores;
use form::Change;

#[derive(Clone, Debug, PartialEq)]
pub enum PlayAction {
    NewGame,
    /// A new game from the end of the last, with the focus back on the board.
    PlayAgain,
    Change(Change),
    /// Before the first move, hand it to the computer.
    ComputerStarts,
    /// Play the same start from the other seat.
    OtherSeat,
    Review,
    /// Review the move at this index.
    ReviewAt(usize),
    ReviewStep(Step),
    CloseReview,
    TryAgain,
    Group(bool),
    ShareMoves(bool),
    HideAnswers(bool),
}

pub struct Play {
    session: Session,
    /// The finished game, turned back to the move under review.
    review: Option<Session>,
    /// The query of the page's own game, which an address without one means.
    home: String,
    /// The query as it was opened, until the setup changes.
    query: String,
    /// What was wrong with that query.
    pub notices: Vec<Message>,
    /// The query and the record of the last game that was left for another address.
    aside: Option<(String, String)>,
    pub wins: Ledger,
    scores: Scores,
    /// Whether Custom was chosen, even if the start still equals a preset.
    custom: bool,
    pub form_refusal: Refusal,
    pub grouped: bool,
    pub share_moves: bool,
    pub hide_answers: bool,
}

impl Play {
    pub fn new(home: &str, services: &mut Services) -> Self {
        Self {
            session: Session::new(services.new_game(link::read(home).setup)),
            review: None,
            home: home.to_owned(),
            query: String::new(),
            aside: None,
            notices: Vec::new(),
            wins: Ledger::new(storage::WINS),
            scores: Scores::default(),
            custom: false,
            form_refusal: Refusal::default(),
            grouped: false,
            share_moves: false,
            hide_answers: false,
        }
    }

    /// Takes up the game of `query`, where the `stored` record left it if that is its own.
    pub fn open(&mut self, query: &str, stored: Option<&str>, services: &mut Services) {
        let Link { setup, moves, notices } = self.link_of(query);
        let resumed = stored.and_then(|text| resume::read(text, query, &setup, services));
        self.seat(resumed.unwrap_or_else(|| match moves {
            Some(moves) => services.new_game(setup).replayed(&moves, Standing::Linked),
            None => services.new_game(setup),
        }));
        (self.query, self.notices, self.custom) = (query.to_owned(), notices, false);
    }

    fn link_of(&self, query: &str) -> Link {
        link::read(if query.is_empty() { &self.home } else { query })
    }

    /// Starts the game of another address, and sets the present one aside for Back.
    pub fn follow(&mut self, query: &str, services: &mut Services, out: &mut Outbox) {
        self.switch(query, None, services, out);
    }

    /// Goes back to the game that was set aside, if it is that of `query`. Returns whether it was.
    pub fn take_back(&mut self, query: &str, services: &mut Services, out: &mut Outbox) -> bool {
        let aside = self.aside.take_if(|aside| aside.0 == query && query != self.query);
        aside.map(|(_, record)| self.switch(query, Some(&record), services, out)).is_some()
    }

    fn switch(
        &mut self,
        query: &str,
        stored: Option<&str>,
        services: &mut Services,
        out: &mut Outbox,
    ) {
        self.aside = Some((self.query.clone(), self.record()));
        self.open(query, stored, services);
        self.announce(out);
    }

    /// Whether `query` asks for the setup in play, however it is spelt.
    pub fn is_at(&self, query: &str) -> bool {
        let link = self.link_of(query);
        query == self.query || (link.moves.is_none() && link.setup == *self.setup())
    }

    /// The game itself, whatever Review is showing.
    pub fn game(&self) -> &Game {
        self.session.game()
    }

    pub fn setup(&self) -> &Setup {
        self.game().setup()
    }

    pub fn query(&self) -> &str {
        &self.query
    }

    /// What to store so that a reload resumes the game.
    pub fn record(&self) -> String {
        resume::write(self.game(), &self.query)
    }

    pub fn offers_computer_start(&self) -> bool {
        self.setup().opponent == Opponent::Computer
            && self.game().played() == 0
            && self.session.is_live()
    }

    pub fn can_group(&self) -> bool {
        self.setup().help == Help::On && self.setup().kind.rulebook().theory() == Theory::Sizes
    }

    pub fn handle(&mut self, input: Input, services: &Services, out: &mut Outbox) {
        let outcome =
            self.review.as_mut().unwrap_or(&mut self.session).handle(input, services, out);
        self.tally(outcome, services);
    }

    pub fn reply(&mut self, revision: Revision, services: &mut Services, out: &mut Outbox) {
        let outcome = self.session.reply(revision, services, out);
        self.tally(outcome, services);
    }

    fn tally(&mut self, outcome: Outcome, services: &Services) {
        if let Outcome::Decided(winner) = outcome {
            let setup = self.session.game().setup();
            self.scores.record(setup, winner);
            if setup.is_own(winner) {
                self.wins.add(&setup.tally_key(), &*services.storage);
            }
        }
    }

    pub fn update(&mut self, action: PlayAction, services: &mut Services, out: &mut Outbox) {
        match action {
            PlayAction::NewGame => self.start(services.new_game(self.setup().clone()), out),
            PlayAction::PlayAgain => {
                self.start(services.new_game(self.setup().clone()), out);
                out.focus(Focus::Control);
            }
            PlayAction::Change(change) => self.change(change, services, out),
            PlayAction::ComputerStarts if self.offers_computer_start() => {
                // The same game with the seats swapped, so a hint that was taken still tells.
                let setup = Setup { seat: Seat::Second, ..self.setup().clone() };
                let game = services.game_from(setup, self.game().position().clone());
                self.start(game.replayed(&[], self.game().standing()), out);
                out.focus(Focus::Control);
            }
            PlayAction::ComputerStarts => {}
            PlayAction::OtherSeat => {
                let mut setup = self.game().drawn_setup();
                // Friends change seats in the room.
                if setup.opponent == Opponent::Computer {
                    setup.seat = setup.seat.other();
                }
                self.start(services.new_game(setup), out);
                out.focus(Focus::Control);
            }
            PlayAction::Review => {
                self.review_at(review::deciding_move(self.game()).unwrap_or(0), out);
                out.focus(Focus::Result);
            }
            PlayAction::ReviewAt(index) => self.review_at(index, out),
            PlayAction::ReviewStep(step) => {
                if let Some(index) = self.reviewed() {
                    self.review_at(review::step(index, step), out);
                }
            }
            PlayAction::CloseReview => {
                self.review = None;
                out.focus(Focus::Heading);
            }
            PlayAction::TryAgain => {
                if let Some(review) = self.review.take() {
                    self.session.retry(review.game().played(), out);
                }
            }
            PlayAction::Group(on) => self.grouped = on,
            PlayAction::ShareMoves(on) => self.share_moves = on,
            PlayAction::HideAnswers(on) => self.hide_answers = on,
        }
    }

    fn start(&mut self, game: Game, out: &mut Outbox) {
        self.query = link::write(game.setup());
        self.seat(game);
        self.announce(out);
    }

    fn seat(&mut self, game: Game) {
        self.session = Session::new(game);
        self.review = None;
        self.notices.clear();
        self.form_refusal.clear();
    }

    fn announce(&self, out: &mut Outbox) {
        let is_new = (self.game().played() == 0).then(|| words::sentence(msg!(NewGame)));
        out.say(is_new.unwrap_or_default() + words::situation(self.game()));
    }
}

impl Activity for Play {
    fn session(&self) -> &Session {
        self.review.as_ref().unwrap_or(&self.session)
    }

    fn title(&self) -> Message {
        match self.reviewed() {
            Some(index) => msg!(ReviewTitle { number: index + 1, count: self.game().played() }),
            None => words::turn(self.game()),
        }
    }

    fn buttons(&self) -> Vec<Button> {
        let again = || Button::main(msg!(PlayAgain), PlayAction::PlayAgain);
        match (self.reviewed(), self.game().winner(), self.setup().help) {
            (Some(index), ..) => review::buttons(self.game(), index),
            (_, None, _) => vec![Button::take(&self.session)],
            (.., Help::On) => vec![Button::new(msg!(Review), PlayAction::Review), again()],
            (.., Help::Off) => vec![again()],
        }
    }

    fn is_grouped(&self) -> bool {
        // Hints and reviews speak of groups, so they show them.
        (self.grouped || self.session.shows_hint() || self.review.is_some()) && self.can_group()
    }

    fn feedback(&self) -> Vec<Block> {
        self.reviewed().map(|index| review::comment(self.game(), index)).unwrap_or_default()
    }
}

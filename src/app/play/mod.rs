//! The Play view: one game, its setup, its review and the tallies.

pub mod by_link;
pub mod facts;
pub mod form;
pub mod present;
pub mod result;
pub mod review;
mod share;
mod switch;

use crate::app::activity::{Activity, Button};
use crate::app::board::Step;
use crate::app::game::{Game, Outcome, Revision};
use crate::app::notation::link;
use crate::app::prose::{Block, Refusal};
use crate::app::reason::Lens;
use crate::app::session::{Input, Session};
use crate::app::setup::{Opponent, Seat, Setup};
use crate::app::site::Home;
use crate::app::storage::{
    self, Clearable, Kept, Ledger,
    friends::{self, Friends},
    preferences::Preferences,
    resume,
    tab::{LeftGame, PlayRecord},
};
use crate::app::{Focus, Outbox, Services, Sight, words};
use crate::text::{Message, msg};
use by_link::Post;
use form::Change;
use present::{Present, PresentAction};

#[derive(Clone, Debug, PartialEq)]
pub enum PlayAction {
    NewGame,
    /// A new game from the end of the last, with the focus back on the board.
    PlayAgain,
    /// After a win, a harder game.
    Harder,
    /// Go back to the game that was left unfinished.
    ResumeEarlier,
    Change(Change),
    /// Before the first move, hand it to the computer.
    ComputerStarts,
    /// Play the same start from the other seat.
    OtherSeat,
    /// With a friend elsewhere, the same start with the seats swapped.
    Rematch,
    /// Go on from the game of a link that contradicts this browser.
    AcceptLink,
    Review,
    /// Review the move at this index.
    ReviewAt(usize),
    ReviewStep(Step),
    CloseReview,
    TryAgain,
    Present(PresentAction),
    FoldExplain(bool),
    Group(bool),
    ShareMoves(bool),
    HideAnswers(bool),
}

pub struct Play {
    session: Session,
    /// The finished game, turned back to the move under review.
    review: Option<Session>,
    /// The query as it was opened, in the form that it has at Play's address, until the setup changes.
    query: String,
    /// What was wrong with that query.
    pub notices: Vec<Message>,
    /// The game of the last address, for Back, unless it is under way.
    previous: Option<LeftGame>,
    /// Set while the game is with a friend elsewhere.
    post: Option<Post>,
    pub friends: Kept<Friends>,
    pub wins: Ledger,
    pub kept: PlayRecord,
    /// Whether Custom was chosen, even if the start still equals a preset.
    custom: bool,
    pub form_refusal: Refusal,
    /// What that refused, which its field goes on showing.
    refused_change: Option<Change>,
    pub present: Present,
    pub explain_folded: bool,
    pub grouped: bool,
    pub share_moves: bool,
    pub hide_answers: bool,
}

impl Play {
    pub fn new(query: String, services: &mut Services) -> Self {
        Self {
            session: Session::new(services.new_game(link::read(&query).setup)),
            review: None,
            query,
            previous: None,
            notices: Vec::new(),
            post: None,
            friends: Kept::new(friends::KEY),
            wins: Ledger::new(storage::WINS),
            kept: PlayRecord::default(),
            custom: false,
            form_refusal: Refusal::default(),
            refused_change: None,
            present: Present::default(),
            // Explain would give away the trick that a game's page keeps folded.
            explain_folded: matches!(services.site.home, Home::Game { .. }),
            grouped: false,
            share_moves: false,
            hide_answers: false,
        }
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

    /// Catches up with what other tabs have stored.
    pub fn reload(&mut self, services: &mut Services) {
        self.wins.reload(&*services.storage);
        self.friends.reload(&*services.storage);
        self.catch_up(services);
    }

    /// Forgets every game by link, and returns whether it could.
    pub fn clear_friends(&mut self, services: &mut Services) -> bool {
        if self.post.is_some() {
            self.follow("", services, &mut Outbox::default());
        }
        self.friends.clear(&*services.storage)
    }

    pub fn offers_computer_start(&self) -> bool {
        self.setup().opponent == Opponent::Computer
            && self.game().played() == 0
            && self.session.is_live()
    }

    pub fn can_group(&self) -> bool {
        self.game().shows_answers() && Lens::Groups.for_game(self.game()) == Lens::Groups
    }

    pub fn handle(&mut self, input: Input, services: &Services, out: &mut Outbox) {
        let outcome =
            self.review.as_mut().unwrap_or(&mut self.session).handle(input, services, out);
        self.tally(outcome, services);
    }

    pub fn consider(&mut self, services: &mut Services) -> Option<Revision> {
        self.session.consider(services)
    }

    pub fn reply(&mut self, revision: Revision, services: &Services, out: &mut Outbox) {
        let outcome = self.session.reply(revision, out);
        self.tally(outcome, services);
    }

    fn tally(&mut self, outcome: Outcome, services: &Services) {
        let (Outcome::Decided(winner) | Outcome::Reopened(winner)) = outcome else { return };
        let setup = self.session.game().setup();
        let score = self.kept.scores.entry(setup.tally_key()).or_default();
        let wins = &mut score[usize::from(winner != setup.home_seat())];
        *wins =
            wins.saturating_add_signed(if outcome == Outcome::Decided(winner) { 1 } else { -1 });
        if setup.is_own(winner) {
            self.wins.add(&setup.tally_key(), &*services.storage);
        }
    }

    pub fn update(&mut self, action: PlayAction, services: &mut Services, out: &mut Outbox) {
        match action {
            PlayAction::NewGame => {
                self.start(services.new_game(self.setup().clone()), services, out);
                out.reveal(Sight::Board);
            }
            PlayAction::Harder => {
                if let Some((_, setup)) = self.harder() {
                    self.custom = false;
                    self.start(services.new_game(setup), services, out);
                    out.focus(Focus::Control);
                }
            }
            PlayAction::ResumeEarlier => {
                self.resume_earlier(services, out);
                out.focus(Focus::Control);
            }
            PlayAction::PlayAgain => {
                self.start(services.new_game(self.setup().clone()), services, out);
                out.focus(Focus::Control);
            }
            PlayAction::Change(change) => self.change(change, services, out),
            PlayAction::ComputerStarts if self.offers_computer_start() => {
                // The same game with the seats swapped, so a hint that was taken still tells.
                let setup = Setup { seat: Seat::Second, ..self.setup().clone() };
                let game = services.game_from(setup, self.game().position().clone());
                self.start(game.replayed(&[], self.game().standing()), services, out);
                out.focus(Focus::Control);
            }
            PlayAction::ComputerStarts => {}
            PlayAction::OtherSeat => {
                let mut setup = self.game().drawn_setup();
                match setup.opponent {
                    Opponent::Computer | Opponent::Link => setup.seat = setup.seat.other(),
                    Opponent::Friend => setup.swapped = !setup.swapped,
                }
                self.start(services.new_game(setup), services, out);
                out.focus(Focus::Control);
            }
            PlayAction::Rematch => {
                self.rematch(services, out);
                out.focus(Focus::Control);
            }
            PlayAction::AcceptLink => self.accept_disputed(services, out),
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
            PlayAction::TryAgain if self.post.is_some() => {}
            PlayAction::TryAgain => {
                if let Some(review) = self.review.take() {
                    self.session.retry(review.game().played(), out);
                }
            }
            PlayAction::FoldExplain(folded) if folded == self.explain_folded => {}
            PlayAction::FoldExplain(folded) => {
                self.explain_folded = folded;
                Preferences::change(&*services.storage, |it| it.folded = folded);
            }
            PlayAction::Present(action) => self.present(action, out),
            PlayAction::Group(on) => self.grouped = on,
            PlayAction::ShareMoves(on) => self.share_moves = on,
            PlayAction::HideAnswers(on) => self.hide_answers = on,
        }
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
        if let (None, Some(buttons)) = (self.reviewed(), self.letter_buttons()) {
            return buttons;
        }
        match (self.reviewed(), self.game().winner(), self.game().shows_answers()) {
            (Some(index), ..) => review::buttons(self.game(), index),
            (_, None, _) if self.offers_earlier() => {
                vec![
                    Button::take(&self.session),
                    Button::new(msg!(ResumeEarlier), PlayAction::ResumeEarlier),
                ]
            }
            (_, None, _) => Button::moves(&self.session),
            (.., true) => vec![Button::new(msg!(Review), PlayAction::Review), again()],
            (.., false) => vec![again()],
        }
    }

    fn prompt(&self) -> Message {
        self.letter_prompt()
            .filter(|_| self.review.is_none())
            .unwrap_or_else(|| self.session().prompt())
    }

    fn is_grouped(&self) -> bool {
        // Hints, reviews and Present's answers speak of groups, so they show them.
        (self.grouped
            || self.present.shows_answers
            || self.session.shows_hint()
            || self.review.is_some())
            && self.can_group()
    }

    fn feedback(&self) -> Vec<Block> {
        self.reviewed().map(|index| review::comment(self.game(), index)).unwrap_or_default()
    }
}

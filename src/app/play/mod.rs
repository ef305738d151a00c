//! The Play view: one game, its setup, its review and the tallies.

pub mod facts;
mod form;
pub mod review;
mod share;

use crate::app::board::Step;
use crate::app::env::{Env, Focus, Message};
use crate::app::explain;
use crate::app::game::{Game, Outcome, Standing};
use crate::app::prose::Block;
use crate::app::screen::{Button, Screen};
use crate::app::setup::{Help, Kind, Opponent, Seat, Setting, Setup, link};
use crate::app::storage::{Ledger, resume};
use crate::app::table::{Input, Table};
use crate::app::words;
use facts::Session;

#[derive(Clone, Debug, PartialEq)]
pub enum PlayAction {
    NewGame,
    /// A new game from the end of the last, with the focus back on the board.
    PlayAgain,
    /// Take an option of a select in the setup form.
    Choose(Setting, String),
    /// Submit a text field of the setup form.
    Set(Setting, String),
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
    table: Table,
    /// The finished game, turned back to the move under review.
    review: Option<Table>,
    /// The query as it was opened, until the setup changes.
    query: String,
    /// What was wrong with that query.
    pub notices: Vec<String>,
    /// The query and the record of the last game that was left for another address.
    aside: Option<(String, String)>,
    pub wins: Ledger,
    session: Session,
    /// Whether Custom was chosen, even if the start still equals a preset.
    custom: bool,
    pub form_problem: Message,
    pub grouped: bool,
    pub share_moves: bool,
    pub hide_answers: bool,
}

impl Play {
    pub fn open(query: &str, stored: Option<&str>, env: &mut Env) -> Self {
        let (game, notices) = game_for(query, stored, env);
        Self {
            table: Table::new(game),
            review: None,
            query: query.to_owned(),
            aside: None,
            notices,
            wins: Ledger::open("nim.wins", "wins", &*env.storage),
            session: Session::default(),
            custom: false,
            form_problem: Message::default(),
            grouped: false,
            share_moves: false,
            hide_answers: false,
        }
    }

    /// Starts the game of another address, and sets the present one aside for Back.
    pub fn follow(&mut self, query: &str, env: &mut Env) {
        self.switch(query, None, env);
    }

    /// Goes back to the game that was set aside, if it is that of `query`. Returns whether it was.
    pub fn take_back(&mut self, query: &str, env: &mut Env) -> bool {
        let aside = self.aside.take_if(|aside| aside.0 == query && query != self.query);
        aside.map(|(_, record)| self.switch(query, Some(&record), env)).is_some()
    }

    fn switch(&mut self, query: &str, stored: Option<&str>, env: &mut Env) {
        self.aside = Some((self.query.clone(), self.record()));
        let (game, notices) = game_for(query, stored, env);
        self.start(game, env);
        (self.query, self.notices, self.custom) = (query.to_owned(), notices, false);
    }

    /// Whether `query` asks for the setup in play, however it is spelt.
    pub fn is_at(&self, query: &str) -> bool {
        let link = link::read(query);
        query == self.query
            || (link.moves.is_none() && link::write(&link.setup) == link::write(self.setup()))
    }

    /// The game itself, whatever Review is showing.
    pub fn game(&self) -> &Game {
        self.table.game()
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
            && self.table.is_live()
    }

    pub fn handle(&mut self, input: Input, env: &mut Env) {
        let outcome = self.review.as_mut().unwrap_or(&mut self.table).handle(input, env);
        if let Outcome::Decided(winner) = outcome {
            let setup = self.table.game().setup();
            self.session.record(setup, winner);
            if setup.is_own(winner) {
                self.wins.add(&setup.tally_key(), &*env.storage);
            }
        }
    }

    pub fn update(&mut self, action: PlayAction, env: &mut Env) {
        match action {
            PlayAction::NewGame => self.restart(self.setup().clone(), env),
            PlayAction::PlayAgain => {
                self.restart(self.setup().clone(), env);
                env.focus = Some(Focus::Control);
            }
            PlayAction::Choose(setting, key) => self.choose(setting, &key, env),
            PlayAction::Set(setting, text) => self.set(setting, &text, env),
            PlayAction::ComputerStarts if self.offers_computer_start() => {
                // The same game with the seats swapped, so a hint that was taken still tells.
                let setup = Setup { seat: Seat::Second, ..self.setup().clone() };
                let game = env
                    .game_from(setup, self.game().position().clone())
                    .replayed(&[], self.game().standing());
                self.start(game, env);
                env.focus = Some(Focus::Control);
            }
            PlayAction::ComputerStarts => {}
            PlayAction::OtherSeat => {
                let mut setup = self.game().drawn_setup();
                // Friends change seats in the room.
                if setup.opponent == Opponent::Computer {
                    setup.seat = setup.seat.other();
                }
                self.restart(setup, env);
                env.focus = Some(Focus::Control);
            }
            PlayAction::Review => {
                self.review_at(review::deciding_move(self.game()).unwrap_or(0), env);
                env.focus = Some(Focus::Result);
            }
            PlayAction::ReviewAt(index) => self.review_at(index, env),
            PlayAction::ReviewStep(step) => {
                if let Some(index) = self.reviewed() {
                    self.review_at(review::step(index, step), env);
                }
            }
            PlayAction::CloseReview => {
                self.review = None;
                env.focus = Some(Focus::Heading);
            }
            PlayAction::TryAgain => {
                if let Some(review) = self.review.take() {
                    self.table.retry(review.game().played(), env);
                }
            }
            PlayAction::Group(on) => self.grouped = on,
            PlayAction::ShareMoves(on) => self.share_moves = on,
            PlayAction::HideAnswers(on) => self.hide_answers = on,
        }
    }

    fn restart(&mut self, setup: Setup, env: &mut Env) {
        let game = env.new_game(setup);
        self.start(game, env);
    }

    fn start(&mut self, game: Game, env: &mut Env) {
        env.say(&format!(
            "{}{}",
            if game.played() == 0 { "New game. " } else { "" },
            words::situation(&game)
        ));
        self.query = link::write(game.setup());
        self.table = Table::new(game);
        self.review = None;
        self.notices.clear();
        self.form_problem.clear();
    }
}

fn game_for(query: &str, stored: Option<&str>, env: &mut Env) -> (Game, Vec<String>) {
    let link::Link { setup, moves, notices } = link::read(query);
    let resumed = stored.and_then(|text| resume::read(text, query, &setup, env));
    let game = resumed.unwrap_or_else(|| match moves {
        Some(moves) => env.new_game(setup).replayed(&moves, Standing::Linked),
        None => env.new_game(setup),
    });
    (game, notices)
}

impl Screen for Play {
    fn table(&self) -> &Table {
        self.review.as_ref().unwrap_or(&self.table)
    }

    fn title(&self) -> String {
        match self.reviewed() {
            Some(index) => format!("Move {} of {}", index + 1, self.game().played()),
            None => words::turn(self.game()),
        }
    }

    fn buttons(&self) -> Vec<Button> {
        let again = || Button::main("Play again", PlayAction::PlayAgain);
        match (self.reviewed(), self.game().winner(), self.setup().help) {
            (Some(index), ..) => review::buttons(self.game(), index),
            (_, None, _) => vec![Button::take(&self.table)],
            (.., Help::On) => vec![Button::new("Review", PlayAction::Review), again()],
            (.., Help::Off) => vec![again()],
        }
    }

    fn is_grouped(&self) -> bool {
        // Hints and reviews speak of groups, so they show them.
        let is_wanted = self.grouped || self.table.shows_hint() || self.review.is_some();
        is_wanted && self.setup().help == Help::On && self.setup().kind == Kind::Nim
    }

    fn feedback(&self) -> Vec<Block> {
        self.reviewed().map(|index| review::comment(self.game(), index)).unwrap_or_default()
    }

    fn working(&self) -> Vec<Block> {
        match self.setup().help {
            Help::On => explain::explain(self.table().game()),
            Help::Off => Vec::new(),
        }
    }
}

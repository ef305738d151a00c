//! The whole state of the page, and the one function that changes it.

use crate::app::game::Revision;
use crate::app::language::Language;
use crate::app::learn::Learn;
use crate::app::notation::link;
use crate::app::play::Play;
use crate::app::route::{Route, View};
use crate::app::session::Input;
use crate::app::setup::Help;
use crate::app::sharing::{ShareAction, Shared, Sharing};
use crate::app::solve::{Solve, SolveAction};
use crate::app::storage::{Clearable, preferences::Preferences, resume, tab};
use crate::app::worksheet::Worksheet;
use crate::app::{Action, Clearing, Command, Focus, Outbox, Records, Services};
use crate::text::{Message, msg};
use std::time::Duration;

/// Long enough to see one's own move land, and then the computer's pick.
const PAUSE: Duration = Duration::from_millis(800);

pub struct App {
    pub(super) services: Services,
    pub route: Route,
    pub play: Play,
    pub learn: Learn,
    pub solve: Solve,
    /// Once it has been opened.
    pub worksheet: Option<Worksheet>,
    pub sharing: Sharing,
    /// What was wrong with the address's query, for the views that do not show its game.
    pub(super) query_notices: Vec<Message>,
    /// What was wrong with the address's fragment, or why its view is not on show.
    pub(super) route_notice: Message,
    pub offered_language: Option<Language>,
    /// Whether the player has been asked to confirm clearing what is stored.
    pub clearing: bool,
    /// Whether the last move was typed.
    pub is_typing: bool,
    /// Grows with every change that reaches beyond the board: not with a pick or an arrow key.
    pub edition: usize,
    /// What was last written to the address bar, until the browser changes it.
    written_address: Option<String>,
    saved: Records,
    pub(super) is_save_refused: bool,
}

impl App {
    /// The state that a page's file is drawn in, which depends on nothing but the page.
    /// [`Action::Open`] brings in the address and what is stored.
    pub fn new(mut services: Services) -> Self {
        let (route, query) = (
            services.site.route(&services.site.page, ""),
            services.site.query(&services.site.page, ""),
        );
        Self {
            route,
            play: Play::new(query, &mut services),
            learn: Learn::default(),
            solve: Solve::default(),
            worksheet: None,
            sharing: Sharing::default(),
            query_notices: Vec::new(),
            route_notice: Message::default(),
            offered_language: None,
            clearing: false,
            is_typing: false,
            edition: 0,
            written_address: None,
            saved: Records::default(),
            is_save_refused: false,
            services,
        }
    }

    pub fn update(&mut self, action: Action) -> Vec<Command> {
        let mut out = Outbox::default();
        let shown = matches!(action, Action::Input(_)).then(|| self.board_state());
        let stage = self.stage();
        let help = self.help_after(&action);
        self.act(action, help, &mut out);
        if help == Help::Off {
            self.play.hide_help(&mut self.services);
        }
        // On a phone the offer hides the header's links, which the player may now want.
        if stage != self.stage() {
            self.offered_language = None;
        }
        if shown != Some(self.board_state()) {
            self.edition = self.edition.wrapping_add(1);
            self.follow_through(&mut out);
        }
        out.0
    }

    /// The view, and whether its game is over.
    fn stage(&self) -> (View, bool) {
        (self.route.view, self.session().game().winner().is_some())
    }

    /// What an input may change that matters beyond the board.
    fn board_state(&self) -> impl PartialEq + use<> {
        (self.session().game().state(), self.activity().title())
    }

    /// Asks for what any change may call for: the computer's reply, a save, a new address.
    fn follow_through(&mut self, out: &mut Outbox) {
        // There may be two, since the game on Play goes on while a lesson is open.
        let replies =
            [self.play.consider(&mut self.services), self.learn.consider(&mut self.services)];
        for revision in replies.into_iter().flatten() {
            out.push(Command::Wait(PAUSE, Box::new(Action::Reply(revision))));
        }
        self.play.keep_up(&self.services);
        let tab = tab::write(self.play.kept.clone(), self.learn.places(), self.scene());
        let records = Records { game: self.play.record(), tab };
        if records != self.saved {
            self.saved.clone_from(&records);
            out.push(Command::Save { records, was_refused: self.is_save_refused });
        }
        let address = self.address();
        let before = self.written_address.replace(address.clone());
        if before.as_ref() != Some(&address) {
            // Back returns to a game's page from the address of another game.
            let leaves_page =
                before.is_some_and(|before| self.site().leaves_page(&before, &address));
            if leaves_page && !out.0.contains(&Command::Visit) {
                out.push(Command::Visit);
            }
            out.push(Command::Rewrite(address));
        }
    }

    fn act(&mut self, action: Action, help: Help, out: &mut Outbox) {
        let is_unasked = matches!(
            action,
            Action::Reply(_)
                | Action::Input(Input::Rest(_))
                | Action::StorageChanged
                | Action::Solve(SolveAction::Answered(..))
                | Action::SaveRefused(_)
        );
        if !is_unasked {
            self.sharing.outcome = None;
        }
        match action {
            Action::Input(input) => self.handle(input, out),
            Action::Reply(revision) => self.reply(revision, out),
            Action::Play(action) => {
                self.route_notice = Message::default();
                self.play.update(action, &mut self.services, out);
            }
            Action::Learn(action) => self.learn.update(action, &mut self.services, out),
            Action::Solve(action) => self.solve.update(action, out),
            Action::Sheet(action) => {
                if let Some(worksheet) = &mut self.worksheet {
                    worksheet.update(action, &mut self.services, out);
                }
            }
            Action::Present(on) => {
                out.push(Command::Visit);
                out.push(Command::FullScreen(on));
                let (query, view) =
                    (self.play.query().to_owned(), if on { View::Present } else { View::Play });
                self.navigate(&query, Route { view, rest: String::new() }, out);
            }
            Action::Share(action) => self.share(action, out),
            Action::Open { query, fragment, stored } => {
                let site = self.site();
                let own = site.query(&site.page, &query);
                let notices = link::read(&own).notices;
                // A page with no game of its own leads back to the one in play.
                let query = match site.home.own_view() {
                    Some(_) if query.is_empty() => {
                        resume::address_of(&stored.game).unwrap_or_default()
                    }
                    _ => own,
                };
                self.query_notices = notices;
                self.reload_stored();
                let scene = self.take_up(&query, &stored);
                self.set_scene(scene, &stored);
                self.play.explain_folded |= Preferences::read(&*self.services.storage).folded;
                self.route = self.allowed_route(&self.site().page.clone(), &fragment, help);
                self.enter(out);
            }
            Action::Navigate { page, .. } if !self.site().draws(&page) => out.push(Command::Reload),
            Action::Navigate { page, query, fragment } => {
                self.written_address = None;
                let query = self.site().query(&page, &query);
                self.query_notices = link::read(&query).notices;
                let route = self.allowed_route(&page, &fragment, help);
                self.navigate(&query, route, out);
            }
            Action::OpenGame(query) => {
                out.push(Command::Visit);
                self.play.follow(&query, &mut self.services, out);
                self.navigate(&query, Route::read(""), out);
                out.focus(Focus::Heading);
            }
            Action::Prefers(wanted) => self.offer_language(&wanted),
            Action::ChooseLanguage => self.settle_language(),
            Action::CloseOffer => {
                self.offered_language = None;
                out.focus(Focus::Views);
            }
            Action::StorageChanged => self.reload_stored(),
            Action::Restored(stored) => {
                if stored != self.saved && stored != Records::default() {
                    let query = self.play.query().to_owned();
                    self.take_up(&query, &stored);
                    self.play.return_to(&query, &mut self.services, out);
                }
                self.reload_stored();
            }
            Action::SaveRefused(is_refused) => self.is_save_refused = is_refused,
            Action::ShowTrick => {
                out.focus(Focus::Trick(self.site().version_of(self.play.setup()).unwrap_or(0)))
            }
            Action::FullScreen => out.push(Command::FullScreen(true)),
            Action::Reload => out.push(Command::Reload),
            Action::Clear(step) => self.clear(step, out),
        }
    }

    fn take_up(&mut self, query: &str, stored: &Records) -> Option<tab::Scene> {
        let (play, learn, scene) = tab::read(&stored.tab);
        (self.saved, self.play.kept, self.learn.left_at) = (Records::default(), play, learn);
        self.play.take_up(query, &stored.game, &mut self.services);
        scene
    }

    fn handle(&mut self, input: Input, out: &mut Outbox) {
        match input {
            Input::Type(_) => self.is_typing = true,
            Input::Tap(_) | Input::Take | Input::Amount(_) => self.is_typing = false,
            _ => {}
        }
        match self.route.view {
            view if view.is_play() => self.play.handle(input, &self.services, out),
            View::Learn => self.learn.handle(input, &mut self.services, out),
            _ => {}
        }
    }

    /// A game goes on while another view is open, but keeps quiet.
    fn reply(&mut self, revision: Revision, out: &mut Outbox) {
        let is_shown = self.session().awaited_reply() == Some(revision) && self.shows_board();
        let out = if is_shown { out } else { &mut Outbox::default() };
        self.play.reply(revision, &self.services, out);
        self.learn.reply(revision, &mut self.services, out);
    }

    fn share(&mut self, action: ShareAction, out: &mut Outbox) {
        if let (ShareAction::QrCodeDrawn(link, image), Some(worksheet)) =
            (&action, &mut self.worksheet)
            && *link == worksheet.link
        {
            worksheet.qr_code = Some(image.clone());
        }
        if self.route.view == View::Play {
            use {ShareAction::*, Shared::*};
            match &action {
                Share(Sheet | Link | Move) | ShowQrCode => self.play.offer(),
                Sent(Sheet | Move)
                | Copied(Sheet | Link | Move)
                | Refused(Sheet | Link | Move, _)
                | QrCodeDrawn(_, Ok(_)) => self.play.deliver(&self.services),
                _ => {}
            }
        }
        let site = &self.services.site;
        let text = |what| match (what, self.route.view) {
            (Shared::Result, _) => self.play.shared_result(site),
            (Shared::Move, _) => self.play.shared_move(site),
            (Shared::Puzzles, _) => {
                self.learn.exercise().and_then(|it| it.shared(&self.services)).unwrap_or_default()
            }
            (_, View::Present) => Message::Verbatim(self.play.class_link(site)),
            (_, View::Solve) => {
                Message::Verbatim(format!("{}{}", site.play(), self.solve.fragment()))
            }
            _ => Message::Verbatim(self.play.shared_link(site)),
        };
        self.sharing.update(action, &text, out);
    }

    fn navigate(&mut self, query: &str, route: Route, out: &mut Outbox) {
        self.sharing.qr_code = None;
        let before = std::mem::replace(&mut self.route, route);
        // Going back to an older setup shows it. Passing through another view keeps the game.
        let is_back = self.play.take_back(query, &mut self.services, out);
        // The game holds `help`, so an address that changes that opens its game on any view.
        let opens_game =
            self.route.view.is_play() || link::help(query, "") != self.play.setup().help;
        if !is_back && opens_game && !self.play.is_at(query) {
            self.play.follow(query, &mut self.services, out);
        }
        if before.view == View::Present && self.route.view != View::Present {
            self.play.present.shows_answers = false;
            out.push(Command::FullScreen(false));
        }
        if self.route != before
            || matches!(self.route.view, View::Learn | View::Solve | View::Worksheet)
        {
            self.clearing = false;
            self.enter(out);
            out.focus(Focus::Heading);
        }
    }

    fn enter(&mut self, out: &mut Outbox) {
        match self.route.view {
            View::Learn => self.learn.enter(&self.route.rest, &mut self.services, out),
            View::Solve => self.solve.open(&self.route.rest, &self.services.vocabulary, out),
            View::Worksheet => {
                self.worksheet = Some(Worksheet::open(&self.route.rest, &mut self.services, out))
            }
            // Explain must not show the class the answer when the teacher leaves Present.
            View::Present => self.play.explain_folded = true,
            View::Play | View::Games | View::Guide | View::Teachers => {}
        }
    }

    fn reload_stored(&mut self) {
        self.play.reload(&mut self.services);
        self.learn.progress.reload(&*self.services.storage);
        self.learn.refresh(&mut self.services);
    }

    fn clear(&mut self, step: Clearing, out: &mut Outbox) {
        self.clearing = step == Clearing::Ask && !self.stored().is_empty();
        if step == Clearing::Confirm {
            let cleared = match self.route.view {
                View::Learn => self.learn.clear(&mut self.services),
                View::Games => self.play.clear_friends(&mut self.services),
                _ => self.play.wins.clear(&*self.services.storage),
            };
            out.say(if cleared { msg!(Cleared) } else { msg!(ClearRefused) });
        }
    }
}

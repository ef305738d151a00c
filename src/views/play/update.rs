//! How Play's state changes, and what is saved and asked for afterwards.

use super::current::Source;
use super::form::Change;
use super::review::{self, ReviewAction};
use super::{Opening, Play, PlayAction, navigation, saving, share_update};
use crate::session::review::{Review, deciding_move};
use crate::session::{Cues, Focus, Game, Input, ScrollTarget, words};
use crate::setup::{Help, Setup};
use crate::shell::{
    Command, Frame, Outbox, PageEvent, Program, Route, Services, Site, View, ViewState,
};
use crate::storage::Preferences;
use crate::text::{Message, msg};

type Out = Outbox<PlayAction>;

impl ViewState for Play {
    type Action = PlayAction;

    fn update(&mut self, action: PlayAction, services: &mut Services, out: &mut Out) {
        let before = Before::of(self, &services.site);
        let is_input = matches!(action, PlayAction::Input(_));
        act(self, action, services, out);
        // A pick or an arrow key leaves nothing to save.
        if !is_input || before.game != *self.game() {
            after_update(self, before, services, out);
        }
    }

    fn notify(&mut self, event: &PageEvent, services: &mut Services, out: &mut Out) {
        let mut before = Before::of(self, &services.site);
        match event {
            PageEvent::Opened(location) => navigation::open(self, location, services, out),
            PageEvent::Navigated(location) => navigation::go_to(self, location, services, out),
            PageEvent::Restored => navigation::restore(self, services, &mut out.cues),
            PageEvent::StorageChanged => navigation::reload_storage(self, services),
            PageEvent::Escape if self.view().is_play() => {
                return self.update(Input::Clear.into(), services, out);
            }
            PageEvent::Escape => return,
        }
        if let PageEvent::Opened(_) = event {
            before.game = self.game().clone();
        }
        if let PageEvent::Opened(location) | PageEvent::Navigated(location) = event {
            before.address = None;
            if !location.is_new_game {
                before.help = location.help;
            }
        }
        after_update(self, before, services, out);
    }

    fn frame(&self, site: &Site) -> Option<Frame> {
        let (mut frame, setup) = (Frame::at(&self.location, site), self.game().setup());
        if frame.view == View::Play && site.is_pages_game(setup) {
            frame.title = Message::verbatim(&site.title);
        }
        (frame.view.program() == Program::Play).then(|| Frame {
            help: setup.help,
            notice: frame.notice.only_if(!frame.view.is_play()),
            way_back: None,
            is_game_over: self.session().game().winner().is_some(),
            ..frame
        })
    }
}

/// What an update is compared with.
struct Before {
    game: Game,
    help: Help,
    /// What the address bar showed of Play's, unless the browser has changed it.
    address: Option<(String, View)>,
}

impl Before {
    fn of(play: &Play, site: &Site) -> Self {
        let address = site.address(play.game().setup(), &play.current.query);
        let help = play.game().setup().help;
        Self { game: play.game().clone(), help, address: Some((address, play.view())) }
    }
}

fn act(play: &mut Play, action: PlayAction, services: &mut Services, out: &mut Out) {
    // These three can come without the player asking.
    if !matches!(
        action,
        PlayAction::Reply(_) | PlayAction::FoldExplain(_) | PlayAction::Input(Input::Rest(_))
    ) {
        play.sharing.note = None;
    }
    let cues = &mut out.cues;
    match action {
        PlayAction::Input(input) => {
            let review = play.review.as_mut().map(|review| &mut review.session);
            let session = review.unwrap_or(&mut play.current.session);
            let change = session.handle(input, &services.vocabulary, cues);
            play.scores.tally(change, &mut play.current, &*services.storage);
        }
        PlayAction::Reply(revision) => {
            // A game goes on while another view is on show, but keeps quiet.
            let cues = if play.view().is_play() { cues } else { &mut Cues::default() };
            let change = play.current.session.reply(revision, cues);
            play.scores.tally(change, &mut play.current, &*services.storage);
        }
        PlayAction::Change(change) => change_setup(play, change, services, cues),
        PlayAction::Open(opening) => open(play, opening, services, cues),
        PlayAction::Review(action) => review(play, action, cues),
        PlayAction::Present(action) => play.present.update(action, play.current.game(), cues),
        PlayAction::Share(action) => share_update::update(play, action, services, out),
        PlayAction::Presenting(on) => {
            out.push(Command::AddHistoryEntry);
            out.push(Command::FullScreen(on));
            navigation::show(play, Route::to(if on { View::Present } else { View::Play }), out);
        }
        PlayAction::FoldExplain(is_folded) if is_folded == play.is_explain_folded => {}
        PlayAction::FoldExplain(is_folded) => {
            play.is_explain_folded = is_folded;
            Preferences::change(&*services.storage, |it| it.folded = is_folded);
        }
        PlayAction::ShowExplain => cues.focus(Focus::Explain),
        PlayAction::Group(on) => play.is_grouped = on,
        PlayAction::ShowTrick => {
            cues.focus(Focus::Trick(services.site.version_of(play.game().setup()).unwrap_or(0)));
        }
        PlayAction::ShowBoard => cues.focus(Focus::Task),
        PlayAction::ClearWins => cues.say(play.scores.clear(services)),
        PlayAction::DropGame(saved) => {
            play.kept.drop_games(vec![saved], services);
            cues.say(msg!(Dropped));
        }
        PlayAction::DropOtherGames => {
            play.kept.drop_games(play.kept.others().map(|it| it.saved.clone()).collect(), services);
            cues.say(msg!(Dropped));
        }
        PlayAction::DropLinkGame(id) => {
            services.change(&mut play.current.friends, move |all| all.forget(&id));
            cues.say(msg!(Dropped));
        }
        PlayAction::FullScreen => out.push(Command::FullScreen(true)),
        PlayAction::Reload => out.push(Command::Reload),
    }
}

fn change_setup(play: &mut Play, change: Change, services: &mut Services, cues: &mut Cues) {
    let is_restyle = matches!(change, Change::Pieces(_));
    let is_seat = matches!(change, Change::Seat(_));
    let setup = play.form.apply(change, play.current.game(), &services.vocabulary);
    let Some(setup) = setup.filter(|setup| setup != play.game().setup()) else { return };
    play.location.route_notice = Message::default();
    if is_restyle {
        play.current.restyle(setup);
        play.review = None;
        play.current.notices.retain(|_| play.current.hold.is_some());
    } else {
        let game = match is_seat && !play.game().has_a_persons_move() {
            true => play.game().reseated(setup),
            false => Game::deal(setup, &mut services.random),
        };
        navigation::open_game(play, Source::Dealt(game), services, cues);
    }
}

fn open(play: &mut Play, opening: Opening, services: &mut Services, cues: &mut Cues) {
    let Some(source) = opening.source(play, &mut services.random) else { return };
    play.location.route_notice = Message::default();
    navigation::open_game(play, source, services, cues);
    match opening {
        Opening::NewGame => cues.reveal(ScrollTarget::Board),
        Opening::AcceptLink => cues.say(words::situation(play.game())),
        _ => cues.focus(Focus::Control),
    }
    if let (Opening::TakeSeat(_), Some(link_game)) = (&opening, &mut play.current.link_game) {
        link_game.is_shared = true;
    }
    if matches!(opening, Opening::Rematch | Opening::AcceptLink | Opening::TakeSeat(_)) {
        play.current.save_link_game(services);
    }
}

fn review(play: &mut Play, action: ReviewAction, cues: &mut Cues) {
    let index = match (action, &play.review) {
        (ReviewAction::Begin, _) => {
            cues.focus(Focus::Result);
            deciding_move(play.game()).unwrap_or(0)
        }
        (ReviewAction::At(index), _) => index,
        (ReviewAction::Step(step), Some(review)) => review.step(step),
        (ReviewAction::Close, _) => {
            play.review = None;
            return cues.focus(Focus::Heading);
        }
        (ReviewAction::TryAgain, Some(review)) if play.current.link_game.is_none() => {
            play.current.session.retry(review.index(), None, cues);
            play.review = None;
            return;
        }
        (ReviewAction::RetrySlip, _) => return review::retry_slip(&mut play.current.session, cues),
        (ReviewAction::Step(_) | ReviewAction::TryAgain, _) => return,
    };
    play.review = Review::at(play.game(), index);
    if let Some(review) = &play.review {
        cues.say(review.spoken(play.game(), play.explanation()));
        cues.reveal(ScrollTarget::Feedback);
    }
}

/// Asks for what any change may call for: the computer's reply, a save, a new address.
fn after_update(play: &mut Play, before: Before, services: &mut Services, out: &mut Out) {
    // Only an address can bring the answers back, whichever game is opened or resumed.
    if before.help == Help::Off && play.game().setup().help == Help::On {
        play.current.restyle(Setup { help: Help::Off, ..play.game().setup().clone() });
        (play.review, play.present.shows_answers) = (None, false);
        // The list keeps the game as it was, with its answers.
        play.kept.switch_to(None);
    }
    if !play.game().is_same_instance(&before.game) {
        play.review.take_if(|review| !review.session.game().is_same_instance(play.current.game()));
        play.present.turn_page(&before.game, play.current.game());
        play.form.clear_refusal();
    }
    play.current.session.explain_in(play.explanation());
    if let Some(revision) = play.current.session.plan_reply(&mut services.random) {
        out.after_pause(PlayAction::Reply(revision));
    }
    if play.current.link_game.as_ref().is_some_and(|it| it.saved != *play.game()) {
        play.current.save_link_game(services);
    }
    play.is_save_refused = saving::save(play, services).is_err();
    write_address(play, before.address, &services.site, out);
}

fn write_address(play: &Play, before: Option<(String, View)>, site: &Site, out: &mut Out) {
    let (game, view) = (site.address(play.game().setup(), &play.current.query), play.view());
    if view.is_page() || before.as_ref().is_some_and(|before| *before == (game.clone(), view)) {
        return;
    }
    // Back returns to a game's page from the address of another game.
    if before.is_some_and(|before| site.leaves_page(&before.0, &game)) {
        out.push(Command::AddHistoryEntry);
    }
    let fragment = (view.program() == Program::Play).then(|| play.location.route.fragment());
    out.push(Command::Rewrite { game: Some(game), fragment });
}

//! Which game and which view an address leads to.

use super::current::Source;
use super::review::Review;
use super::{Play, PlayAction, saving};
use crate::session::{Cues, Focus, words};
use crate::setup::link;
use crate::shell::{Command, Location, Outbox, Program, Route, Services, View};
use crate::storage::Preferences;
use crate::text::{msg, sentence};

/// The program has started at `location`.
pub fn open(
    play: &mut Play,
    location: &Location,
    services: &mut Services,
    out: &mut Outbox<PlayAction>,
) {
    reload_storage(play, services);
    let query = location.query.clone();
    let reviewed = saving::restore(query, &mut play.current, &mut play.scores, services);
    play.review = reviewed.and_then(|index| Review::at(play.game(), index));
    play.location = location.clone();
    play.is_explain_folded |=
        Preferences::read(&*services.storage).folded || play.view() == View::Present;
    if location.is_new_game {
        open_game(play, Source::Query(location.query.clone()), services, &mut out.cues);
    }
}

pub fn go_to(
    play: &mut Play,
    to: &Location,
    services: &mut Services,
    out: &mut Outbox<PlayAction>,
) {
    let (current, query) = (&mut play.current, &to.query);
    // The game holds `help`, so an address that changes that opens its game on any view.
    let wants_game = to.route.view.is_play() || link::help(query, "") != current.setup().help;
    // Going back to an older setup shows it. Passing through another view keeps the game.
    let left = (!to.is_new_game && *query != current.query).then(|| current.take_left(query));
    let is_new = to.is_new_game || (wants_game && !current.is_at(query));
    let source =
        left.flatten().map(Source::Resumed).or(is_new.then(|| Source::Query(query.clone())));
    if let Some(source) = source {
        open_game(play, source, services, &mut out.cues);
    }
    show(play, to.route.clone(), out);
    if to.is_new_game {
        out.cues.focus(Focus::Heading);
    }
    play.location = to.clone();
}

/// Changes the view, and keeps the game.
pub fn show(play: &mut Play, route: Route, out: &mut Outbox<PlayAction>) {
    (play.sharing.note, play.sharing.qr_code) = (None, None);
    if play.view() == View::Present && route.view != View::Present {
        play.present.shows_answers = false;
        out.push(Command::FullScreen(false));
    }
    // Explain must not show the class the answer when the teacher leaves Present.
    play.is_explain_folded |= route.view == View::Present;
    if route != play.location.route && route.view.program() == Program::Play {
        out.cues.focus(Focus::Heading);
    }
    play.location.route = route;
}

/// Sets the game in play aside, opens another, and says so.
pub fn open_game(play: &mut Play, source: Source, services: &mut Services, cues: &mut Cues) {
    if source.is_by_address() {
        play.form.forget_custom();
    }
    play.current.switch_to(source, services);
    let is_new = play.game().played() == 0;
    cues.say(sentence(msg!(NewGame)).only_if(is_new) + words::situation(play.game()));
}

/// The page has come back from the browser's cache.
pub fn restore(play: &mut Play, services: &mut Services, cues: &mut Cues) {
    if saving::is_stale(&play.current, &play.scores, &*services.tab) {
        let query = play.current.query.clone();
        saving::restore(query.clone(), &mut play.current, &mut play.scores, services);
        if let Some(left) = play.current.take_left(&query) {
            open_game(play, Source::Resumed(left), services, cues);
        }
    }
    reload_storage(play, services);
}

/// Catches up with what other tabs have stored.
pub fn reload_storage(play: &mut Play, services: &mut Services) {
    play.scores.saved.reload(&*services.storage);
    play.current.reload(services);
}

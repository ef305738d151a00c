//! Which game and which view an address leads to.

use super::current::Source;
use super::{Play, PlayAction, migration, saving};
use crate::session::{Cues, Focus, Game, Review, words};
use crate::setup::link;
use crate::shell::{Command, Location, Outbox, Program, Route, Services, View};
use crate::storage::Preferences;
use crate::text::{Join, Message, msg, sentence};

/// The program has started at `location`.
pub fn open(
    play: &mut Play,
    location: &Location,
    services: &mut Services,
    out: &mut Outbox<PlayAction>,
) {
    reload_storage(play, services);
    let record = saving::read(services);
    let reviewed = migration::from_version_1(&mut play.kept, services);
    play.kept.read_tab(services);
    for (id, key) in record.unsaved_wins {
        play.scores.add_win(id, key, &*services.storage);
    }
    if record.has_unsaved_games {
        play.kept.add_all_in_tab(services);
    }
    let saved = play.kept.to_reopen(&location.query).filter(|_| !location.is_new_game).cloned();
    let source = saved.map_or(Source::Query(location.query.clone()), Source::Resumed);
    if location.is_new_game {
        open_game(play, source, services, &mut out.cues);
    } else {
        switch_game(play, source, services);
    }
    let review = record.review.filter(|review| review.0 == play.current.id);
    play.review = review.map(|it| it.1).or(reviewed).and_then(|at| Review::at(play.game(), at));
    (play.scores.in_tab, play.location) = (record.scores, location.clone());
    if let Some(present) = record.present {
        play.present.restore(present, play.current.game());
    }
    play.is_explain_folded |=
        Preferences::read(&*services.storage).folded || play.view() == View::Present;
}

pub fn go_to(
    play: &mut Play,
    to: &Location,
    services: &mut Services,
    out: &mut Outbox<PlayAction>,
) {
    let (current, query) = (&play.current, &to.query);
    // The game holds `help`, so an address that changes that opens its game on any view.
    let wants_game = to.route.view.is_play() || link::help(query, "") != current.setup().help;
    // Going back to an older setup shows it. Passing through another view keeps the game.
    let left = play.kept.left_at(query).filter(|_| !to.is_new_game && *query != current.query);
    let is_new = to.is_new_game || (wants_game && !current.is_at(query));
    let source =
        left.cloned().map(Source::Resumed).or(is_new.then(|| Source::Query(query.clone())));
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
    play.sharing.close();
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

/// Opens another game, and says so.
pub fn open_game(play: &mut Play, source: Source, services: &mut Services, cues: &mut Cues) {
    let rules = |game: &Game| sentence(words::ending(game)) + words::rule(game);
    let before = rules(play.game());
    switch_game(play, source, services);
    let (game, is_new) = (play.game(), play.game().played() == 0);
    let news = Some(rules(game)).filter(|rules| *rules != before).unwrap_or_default();
    cues.say(match &play.current.hold {
        Some(hold) => Message::List(Join::Lines, vec![hold.title(), hold.instruction()]),
        None => sentence(msg!(NewGame)).only_if(is_new) + news + words::situation(game),
    });
}

fn switch_game(play: &mut Play, source: Source, services: &mut Services) {
    if source.is_by_address() {
        play.form.forget_custom();
    }
    play.kept.switch_to(if let Source::Resumed(saved) = &source { Some(saved) } else { None });
    play.current.open(source, services);
}

/// The page has come back from the browser's cache, and other pages may have used the tab.
pub fn restore(play: &mut Play, services: &mut Services, cues: &mut Cues) {
    reload_storage(play, services);
    if play.is_save_refused {
        return;
    }
    play.scores.in_tab = saving::read(services).scores;
    play.kept.read_tab(services);
    let left = play.kept.left_at(&play.current.query);
    if let Some(saved) = left.filter(|&saved| *saved != play.current.saved()).cloned() {
        open_game(play, Source::Resumed(saved), services, cues);
    }
}

/// Catches up with what other tabs have stored.
pub fn reload_storage(play: &mut Play, services: &mut Services) {
    play.scores.saved.reload(&*services.storage);
    play.kept.unfinished.reload(&*services.storage);
    play.current.reload(services);
}

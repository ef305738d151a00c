//! What an address means on this page.

use super::{Command, Outbox, Route, ShareResult, Shared, Site, View};
use crate::notation::Choice;
use crate::session::saved_game;
use crate::setup::{Help, link};
use crate::storage::{NoStorage, Storage};
use crate::text::{Message, msg};

/// An address in its three parts, as the browser has it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Address {
    pub page: String,
    pub query: String,
    pub fragment: String,
    /// Whether a link on the page has just led to it. Its game then starts afresh, even if it is
    /// the one in play.
    pub is_new_game: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Location {
    pub route: Route,
    /// The query of Play's game, as it would be written at Play's address.
    pub query: String,
    /// That of a workbench, which is its own.
    pub own_query: String,
    pub help: Help,
    pub is_new_game: bool,
    /// Whether the address is that of a page that can show a board.
    pub has_board: bool,
    /// What was wrong with the query.
    pub query_notice: Message,
    /// What was wrong with the fragment, or why its view is not on show.
    pub route_notice: Message,
}

impl Location {
    /// That of the page's bare address, in which its file is drawn.
    pub fn of_page(site: &Site) -> Self {
        Self::read(&Address { page: site.page.clone(), ..Address::default() }, site, &NoStorage)
    }

    pub fn read(address: &Address, site: &Site, tab: &dyn Storage) -> Self {
        let Address { page, query, fragment, is_new_game } = address;
        let own_view = site.kind.own_view().filter(|_| *page == site.page);
        let is_workbench = own_view.is_some_and(View::is_workbench);
        let own_query = if is_workbench { query.clone() } else { String::new() };
        let given = match is_workbench {
            true => link::help(query, fragment).in_query(""),
            false => site.query(page, query),
        };
        let query = match own_view {
            // A page with no game of its own leads back to the one in play.
            Some(_) if given.is_empty() => {
                saved_game::read_all(tab).first().map(|it| it.address.clone()).unwrap_or_default()
            }
            _ => given.clone(),
        };
        let (help, wanted) = (link::help(&query, fragment), Route::read(fragment));
        let is_hidden = wanted.view.gives_answers() && help == Help::Off;
        Self {
            route_notice: match wanted.view {
                view if is_hidden && view.is_learn() => {
                    msg!(LinkHidesView { view: msg!(ViewLearn) })
                }
                view if is_hidden => msg!(LinkHidesView { view: view.label() }),
                // These read what follows their slash, and give their own notices.
                View::Solve | View::Worksheet | View::Class | View::Editor
                    if !wanted.rest.is_empty() =>
                {
                    Message::default()
                }
                _ => Message::sentences(link::fragment_notices(fragment)),
            },
            route: match wanted.view {
                view if is_hidden || view == View::Play => {
                    Route::to(own_view.unwrap_or(View::Play))
                }
                _ => wanted,
            },
            query_notice: Message::sentences(link::read(&given).notices),
            has_board: own_view.is_none(),
            is_new_game: *is_new_game,
            query,
            own_query,
            help,
        }
    }

    /// Gives a workbench a new query, in which the answers stay hidden if they were.
    pub fn set_own_query<A>(&mut self, query: &str, site: &Site, out: &mut Outbox<A>) {
        self.own_query = self.help.in_query(query);
        let game = Some(format!("{}{}", site.page, self.own_query));
        out.push(Command::Rewrite { game, fragment: None });
    }

    /// Copies a workbench's address.
    pub fn copy_own<A>(&self, site: &Site, then: fn(Shared, ShareResult) -> A) -> Command<A> {
        let link = Message::Verbatim(format!("{}{}", site.page, self.own_query));
        Command::Share(Shared::Link, link, then)
    }
}

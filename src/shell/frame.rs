//! What the page shows around a view: its title, the header's links and a notice about the address.

use super::{Location, Route, Site, View};
use crate::notation::Choice;
use crate::setup::Help;
use crate::text::{Message, msg};

#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub view: View,
    pub title: Message,
    pub help: Help,
    /// What is wrong with the address, unless the view says so itself.
    pub notice: Message,
    /// On a page with no board, the address of Play's game, to which its links lead back.
    pub way_back: Option<String>,
    /// Whether the view shows a game that has ended.
    pub is_game_over: bool,
}

impl Frame {
    pub fn at(location: &Location, site: &Site) -> Self {
        let view = location.route.view;
        Self {
            view,
            title: match view {
                View::Play => msg!(SiteTitle),
                _ if view.is_page() => Message::verbatim(&site.title),
                _ => msg!(PageTitle { view: view.label() }),
            },
            help: location.help,
            notice: location.query_notice.clone() + location.route_notice.clone(),
            way_back: (!location.has_board).then(|| format!("{}{}", site.play(), location.query)),
            is_game_over: false,
        }
    }

    /// Where a link to `view` leads.
    pub fn link_to(&self, view: View, site: &Site) -> String {
        let fragment = Route::to(view).fragment();
        match (view, &self.way_back) {
            _ if view.is_page() => site.address_of(view),
            (_, Some(game)) => format!("{game}{fragment}"),
            (View::Play, None) => "#".to_owned(),
            (_, None) => fragment,
        }
    }
}

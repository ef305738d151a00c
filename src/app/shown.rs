//! What the page shows of the state.

use crate::app::App;
use crate::app::activity::Activity;
use crate::app::date::Now;
use crate::app::play::result::GameResult;
use crate::app::route::{Route, View};
use crate::app::session::Session;
use crate::app::setup::{Choice, Opponent};
use crate::app::site::{Home, Site};
use crate::app::storage::Clearable;
use crate::text::{Message, msg};

impl App {
    /// What is wrong with Play's link or its storage.
    pub fn play_notice(&self) -> Message {
        let unsaved = msg!(GameNotSaved).only_if(self.is_save_refused);
        Message::sentences(self.play.notices.clone())
            + self.route_notice.clone()
            + self.play.wins.notice().unwrap_or_default()
            + self
                .play
                .friends
                .notice()
                .unwrap_or_default()
                .only_if(self.play.setup().opponent == Opponent::Link)
            + unsaved
    }

    /// What is wrong with the link, on the views that do not show [`Self::play_notice`].
    pub fn link_notice(&self) -> Message {
        let notice = Message::sentences(self.query_notices.clone()) + self.route_notice.clone();
        notice.only_if(!self.route.view.is_play())
    }

    /// The end of Play's game. Before a class, how it was lost is an answer like any other.
    pub fn result(&self) -> Option<GameResult> {
        let tells_why = self.route.view != View::Present || self.play.present.shows_answers;
        self.play.result(self.site(), tells_why)
    }

    /// What the view on show has stored.
    pub fn stored(&self) -> &dyn Clearable {
        match self.route.view {
            View::Learn => self.learn.stored(),
            View::Games => &self.play.friends,
            _ => &self.play.wins,
        }
    }

    /// What the tray is showing.
    pub fn activity(&self) -> &dyn Activity {
        match self.learn.exercise() {
            Some(exercise) if self.route.view == View::Learn => exercise,
            _ => &self.play,
        }
    }

    pub fn session(&self) -> &Session {
        self.activity().session()
    }

    pub(super) fn shows_board(&self) -> bool {
        match self.route.view {
            View::Learn => self.learn.exercise().is_some(),
            view => view.is_play(),
        }
    }

    pub fn has_help(&self) -> bool {
        self.play.game().shows_answers()
    }

    /// What the address bar should show.
    pub fn address(&self) -> String {
        let fragment = match self.route.view {
            View::Solve => self.solve.fragment(),
            view @ View::Learn => Route { view, rest: self.learn.slug.clone() }.fragment(),
            view @ View::Worksheet => Route {
                view,
                rest: self.worksheet.as_ref().map(|it| it.plan.write()).unwrap_or_default(),
            }
            .fragment(),
            _ => self.route.fragment(),
        };
        match self.route.view {
            view if view.is_page() => self.site().page.clone(),
            _ => self.site().address(self.play.setup(), self.play.query()) + &fragment,
        }
    }

    /// Where a link to `view` leads.
    pub fn link_to(&self, view: View) -> String {
        let fragment = Route { view, rest: String::new() }.fragment();
        match (view, self.route.view) {
            (View::Games, _) => self.site().gallery(),
            (View::Teachers, _) => self.site().teachers(),
            (_, shown) if shown.is_page() => {
                format!("{}{}{fragment}", self.site().play(), self.play.query())
            }
            (View::Play, _) => "#".to_owned(),
            _ => fragment,
        }
    }

    pub fn now(&self) -> Now {
        self.services.now()
    }

    /// The header's entry that the view on show belongs under.
    pub fn section(&self) -> View {
        if self.route.view == View::Learn && self.learn.is_challenge() {
            View::Games
        } else {
            self.route.view
        }
    }

    pub fn site(&self) -> &Site {
        &self.services.site
    }

    /// Whether Play shows the game that this page is about.
    pub fn is_on_pages_game(&self) -> bool {
        self.site().is_pages_game(self.play.setup())
    }

    pub fn title(&self) -> Message {
        match (self.route.view, &self.site().home) {
            (View::Games, Home::Gallery { title }) | (View::Teachers, Home::Teachers { title }) => {
                Message::verbatim(title)
            }
            (View::Play, Home::Game { title, .. }) if self.is_on_pages_game() => {
                Message::verbatim(title)
            }
            (View::Play, _) => msg!(SiteTitle),
            (View::Learn, _) => msg!(PageTitle { view: self.learn.heading() }),
            (view, _) => msg!(PageTitle { view: view.label() }),
        }
    }
}

//! Whether the answers are hidden. An address decides, and nothing done on the page undoes it.

use crate::app::notation::link;
use crate::app::route::Route;
use crate::app::setup::{Choice, Help};
use crate::app::{Action, App};
use crate::text::msg;

impl App {
    /// What [`Help`] must be after `action`, whichever game that opens, resumes or recalls.
    pub(super) fn help_after(&self, action: &Action) -> Help {
        match action {
            Action::Open { query, fragment, .. } | Action::Navigate { query, fragment, .. } => {
                link::help(query, fragment)
            }
            _ => self.play.setup().help,
        }
    }

    /// The route of an address. If `help` hides its view, that is said, and the page's own is shown.
    pub(super) fn allowed_route(&mut self, page: &str, fragment: &str, help: Help) -> Route {
        let wanted = Route::read(fragment).view;
        let is_hidden =
            wanted.gives_answers() && (help == Help::Off || self.play.setup().help == Help::Off);
        self.route_notice = msg!(LinkHidesView { view: wanted.label() }).only_if(is_hidden);
        self.site().route(page, if is_hidden { "" } else { fragment })
    }
}

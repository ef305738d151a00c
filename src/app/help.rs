//! Whether the answers are hidden. An address decides, and nothing done on the page undoes it.

use crate::app::notation::link;
use crate::app::route::{Route, View};
use crate::app::setup::{Choice, Help};
use crate::app::{Action, App};
use crate::text::{Message, msg};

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
        let is_hidden = wanted.gives_answers() && help == Help::Off;
        self.route_notice = match wanted {
            _ if is_hidden => msg!(LinkHidesView { view: wanted.label() }),
            View::Solve | View::Worksheet => Message::default(),
            _ => Message::sentences(link::fragment_notices(fragment)),
        };
        self.site().route(page, if is_hidden { "" } else { fragment })
    }
}

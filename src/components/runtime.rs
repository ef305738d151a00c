//! What every component of one program shares.

use crate::browser::{FocusedElement, address, dom, focus, frame, scroll};
use crate::session::{Cues, Focus};
use crate::shell::{Location, PageEvent, Program, Services, Site};
use crate::text::{Catalogue, Message};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Runtime {
    pub program: Program,
    /// Whether the views have been told the address. Until then, none can know if it is on show.
    pub(super) is_open: RwSignal<bool>,
    /// Whether the last move was typed, so that the focus returns to the field and not the board.
    pub(super) is_typing: RwSignal<bool>,
    pub site: StoredValue<Site>,
    pub(super) services: StoredValue<Services>,
    pub(super) catalogue: StoredValue<Catalogue>,
    pub(super) listeners: StoredValue<Vec<Callback<PageEvent>>>,
}

impl Runtime {
    pub fn provide(program: Program, services: Services, catalogue: Catalogue) -> Self {
        let runtime = Self {
            program,
            is_open: RwSignal::new(false),
            is_typing: RwSignal::new(false),
            site: StoredValue::new(services.site.clone()),
            services: StoredValue::new(services),
            catalogue: StoredValue::new(catalogue),
            listeners: StoredValue::default(),
        };
        provide_context(runtime);
        runtime
    }

    /// What the address bar means now.
    pub fn location(self) -> Location {
        let Services { site, tab, .. } = &*self.services.read_value();
        Location::read(&address::current(), site, &**tab)
    }

    pub fn open(self, location: Location) {
        self.broadcast(PageEvent::Opened(location));
        self.is_open.set(true);
    }

    /// Tells every view.
    pub fn broadcast(self, event: PageEvent) {
        for listener in self.listeners.get_value() {
            listener.run(event.clone());
        }
    }

    /// Speaks, moves the focus and scrolls, once the page has been redrawn. `focused` is what had
    /// the focus before.
    pub fn follow(self, Cues { speech, focus, scroll }: Cues, focused: Option<FocusedElement>) {
        if let Some(message) = speech {
            frame::say(message.text(&self.catalogue.read_value()));
        }
        dom::after_redraw(move || {
            let Some(view) = dom::find(&format!("#{}-root", self.program.name())) else { return };
            focus::settle(&view, focus, focused);
            if let Some(target) = scroll {
                scroll::reveal(&view, target, focus.is_some());
            }
        });
    }

    pub fn focus(self, focus: Focus) {
        self.follow(Cues { focus: Some(focus), ..Cues::default() }, None);
    }
}

pub fn use_runtime() -> Runtime {
    expect_context()
}

/// A message in the page's language.
pub fn text(message: &Message) -> String {
    message.text(&use_runtime().catalogue.read_value())
}

/// The text of a message, written as for [`crate::text::msg`].
macro_rules! t {
    ($($message:tt)*) => { $crate::components::text(&$crate::text::msg!($($message)*)) };
}
pub(crate) use t;

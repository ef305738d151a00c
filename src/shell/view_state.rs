//! The state of one view, and the two ways in which it changes.

use super::{Frame, Location, Outbox, Services, Site};

pub trait ViewState: Send + Sync + 'static {
    type Action: Send + Sync + 'static;

    /// Does what the player asked of this view, or takes in what came of a command.
    fn update(
        &mut self,
        action: Self::Action,
        services: &mut Services,
        out: &mut Outbox<Self::Action>,
    );

    /// Every view hears every event, whether or not it is on show.
    fn notify(
        &mut self,
        event: &PageEvent,
        services: &mut Services,
        out: &mut Outbox<Self::Action>,
    );

    /// What the page shows around the view, while it is on show.
    fn frame(&self, site: &Site) -> Option<Frame>;
}

#[derive(Clone, Debug, PartialEq)]
pub enum PageEvent {
    /// The view's program has started. Until now the view has known nothing that is stored.
    Opened(Location),
    Navigated(Location),
    /// Another tab wrote to storage, this one is looked at again, or the date has changed.
    StorageChanged,
    /// The page came back from the browser's cache, and other pages may have used the tab meanwhile.
    Restored,
    Escape,
}

impl PageEvent {
    /// Whether a workbench that was at `before` must read its query afresh.
    pub fn has_new_query(&self, before: &Location) -> bool {
        match self {
            Self::Navigated(location) => location.own_query != before.own_query,
            event => matches!(event, Self::Opened(_)),
        }
    }
}

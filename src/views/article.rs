//! The page for teachers and the theory, which are prose and have nothing to do.

use crate::shell::{Frame, Location, Outbox, PageEvent, Services, Site, View, ViewState};
use std::convert::Infallible;

pub struct Article(Location);

impl Article {
    pub fn new(site: &Site) -> Self {
        Self(Location::of_page(site))
    }
}

impl ViewState for Article {
    type Action = Infallible;

    fn update(&mut self, _: Infallible, _: &mut Services, _: &mut Outbox<Infallible>) {}

    fn notify(&mut self, event: &PageEvent, _: &mut Services, _: &mut Outbox<Infallible>) {
        if let PageEvent::Opened(location) | PageEvent::Navigated(location) = event {
            self.0 = location.clone();
        }
    }

    fn frame(&self, site: &Site) -> Option<Frame> {
        matches!(self.0.route.view, View::Teachers | View::Theory).then(|| Frame::at(&self.0, site))
    }
}

//! The page for teachers, which is prose and has nothing to do.

use crate::shell::{Frame, Location, Outbox, PageEvent, Services, Site, View, ViewState};
use std::convert::Infallible;

pub struct Teachers(Location);

impl Teachers {
    pub fn new(site: &Site) -> Self {
        Self(Location::of_page(site))
    }
}

impl ViewState for Teachers {
    type Action = Infallible;

    fn update(&mut self, _: Infallible, _: &mut Services, _: &mut Outbox<Infallible>) {}

    fn notify(&mut self, event: &PageEvent, _: &mut Services, _: &mut Outbox<Infallible>) {
        if let PageEvent::Opened(location) | PageEvent::Navigated(location) = event {
            self.0 = location.clone();
        }
    }

    fn frame(&self, site: &Site) -> Option<Frame> {
        (self.0.route.view == View::Teachers).then(|| Frame::at(&self.0, site))
    }
}

//! What Learn keeps beyond the tab.

use super::places::{self, LADDER, Place, Places, Step};
use crate::progress::{DailyHistory, WinCounts, daily, ladder, wins};
use crate::shell::{Services, Site, View};
use crate::storage::{Storage, Stored};
use crate::text::Message;

pub struct Progress {
    pub lessons: Stored<WinCounts>,
    pub ladder: Stored<WinCounts>,
    pub daily: Stored<DailyHistory>,
    places: Stored<Places>,
    /// Follows the name of each place, so that each frame of a page has its own.
    suffix: String,
}

/// Each `view` is one of Learn's, and stands for the record that it keeps.
impl Progress {
    pub fn new(site: &Site) -> Self {
        Self {
            lessons: Stored::new(wins::LESSONS),
            ladder: Stored::new(ladder::KEY),
            daily: Stored::new(daily::KEY),
            places: Stored::new(places::KEY),
            suffix: if site.frame.is_empty() { String::new() } else { format!("@{}", site.frame) },
        }
    }

    pub fn reload(&mut self, storage: &dyn Storage) {
        self.lessons.reload(storage);
        self.ladder.reload(storage);
        self.daily.reload(storage);
        self.places.reload(storage);
    }

    pub fn place(&self, name: &str) -> Option<&Place> {
        self.places.get().places.get(&format!("{name}{}", self.suffix))
    }

    pub fn step(&self, name: &str) -> Option<Step> {
        self.place(name).map(|place| place.step)
    }

    pub fn set_place(&mut self, name: &str, place: Option<Place>, services: &Services) {
        let name = format!("{name}{}", self.suffix);
        services.change(&mut self.places, move |all| all.set(&name, place.clone()));
    }

    pub fn notice(&self, view: View) -> Message {
        let own = if view == View::Ladder { &self.ladder } else { &self.lessons };
        match view {
            View::Daily => self.daily.notice(),
            _ => own.notice() + self.places.notice().only_if(own.is_saved()),
        }
    }

    pub fn is_empty(&self, view: View) -> bool {
        let mut places = self.places.get().places.iter();
        let is_begun = places.any(|(name, place)| view_of(name) == view && place.is_begun());
        match view {
            View::Daily => self.daily.is_empty(),
            View::Ladder => self.ladder.is_empty() && !is_begun,
            _ => self.lessons.is_empty() && !is_begun,
        }
    }

    pub fn clear(&mut self, view: View, services: &Services) -> Message {
        services
            .change(&mut self.places, move |all| all.places.retain(|it, _| view_of(it) != view));
        match view {
            View::Daily => services.clear(&mut self.daily),
            View::Ladder => services.clear(&mut self.ladder),
            _ => services.clear(&mut self.lessons),
        }
    }
}

/// The view that the place with this name is cleared from.
fn view_of(name: &str) -> View {
    if name.starts_with(LADDER) { View::Ladder } else { View::Learn }
}

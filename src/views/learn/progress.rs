//! What Learn keeps beyond the tab.

use super::path;
use super::places::{self, DrillScore, Place, Places, Step};
use super::puzzle::DrillQuestion;
use super::step::{DRILL_STREAK, PathStep};
use crate::nim_core::Rules;
use crate::progress::{DailyHistory, WinCounts, daily, wins};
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

/// Each `view` is one of Learn's, and stands for the daily puzzles or else for the path.
impl Progress {
    pub fn new(site: &Site) -> Self {
        Self {
            lessons: Stored::new(wins::LESSONS),
            ladder: Stored::new(wins::LADDER),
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

    pub fn drill_score(&self, question: DrillQuestion, rules: Rules) -> DrillScore {
        match self.step(&places::drill_name(question, rules)) {
            Some(Step::Drill(score)) => score,
            _ => DrillScore::default(),
        }
    }

    pub fn set_place(&mut self, name: &str, place: Option<Place>, services: &Services) {
        let name = format!("{name}{}", self.suffix);
        services.change(&mut self.places, move |all| all.set(&name, place.clone()));
    }

    pub fn is_done(&self, step: PathStep) -> bool {
        let record = if step.is_rung() { &self.ladder } else { &self.lessons };
        // A release kept no more of a drill than its best streak.
        let has_streak = matches!(step, PathStep::Drill(question, rules)
            if self.drill_score(question, rules).best >= DRILL_STREAK);
        has_streak || record.get().count(&step.route().rest) > 0
    }

    /// `id` is that of the game which finished it.
    pub fn finish(&mut self, step: PathStep, id: u32, services: &Services) {
        let record = if step.is_rung() { &mut self.ladder } else { &mut self.lessons };
        record.change(&*services.storage, id, move |wins| wins.add(&step.route().rest));
    }

    /// The first rung that has not been won, or else the last.
    pub fn next_rung(&self) -> Option<PathStep> {
        let rungs = || path::steps().filter(|step| step.is_rung());
        rungs().find(|&rung| !self.is_done(rung)).or(rungs().last())
    }

    /// Storage that is refused is told of once.
    pub fn notice(&self, view: View) -> Message {
        let (lessons, ladder) = (&self.lessons, &self.ladder);
        match view {
            View::Daily => self.daily.notice(),
            _ if !lessons.is_saved() => lessons.notice(),
            _ => {
                lessons.notice() + ladder.notice() + self.places.notice().only_if(ladder.is_saved())
            }
        }
    }

    pub fn is_empty(&self, view: View) -> bool {
        let is_begun = self.places.get().places.values().any(Place::is_begun);
        match view {
            View::Daily => self.daily.is_empty(),
            _ => self.lessons.is_empty() && self.ladder.is_empty() && !is_begun,
        }
    }

    /// Gives what to say of how that went.
    pub fn clear(&mut self, view: View, services: &Services) -> Message {
        if view == View::Daily {
            return services.clear(&mut self.daily);
        }
        services.change(&mut self.places, |all| all.places.clear());
        services.clear(&mut self.ladder);
        services.clear(&mut self.lessons)
    }
}

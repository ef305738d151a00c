//! The tries at each day's puzzles, and the streak.

use super::{Date, Now};
use crate::storage::{ChangeLog, Record, Version};
use crate::text::{Message, msg};
use serde::{Deserialize, Serialize};

pub const KEY: &str = "nim.daily";
/// How many puzzles a day has.
pub const PUZZLES: usize = 5;
const MOST_DAYS: usize = 60;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DailyHistory {
    version: Version<2>,
    /// In the order in which they were begun.
    days: Vec<Day>,
    #[serde(default, skip_serializing_if = "ChangeLog::is_empty")]
    changes: ChangeLog,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Day {
    date: Date,
    /// The move tried at each puzzle so far, as a link writes it.
    tries: Vec<String>,
    /// The player's minutes east of Greenwich.
    zone: i32,
    /// The streak that led up to it, since the days of a long one are dropped.
    after: u32,
}

impl Record for DailyHistory {
    fn log(&mut self) -> &mut ChangeLog {
        &mut self.changes
    }

    /// By the day with more tries, and the longer streak before it.
    fn merge(&mut self, other: &Self) {
        for theirs in &other.days {
            match self.days.iter_mut().find(|day| day.date == theirs.date) {
                Some(day) => {
                    let longer = if theirs.tries.len() > day.tries.len() { theirs } else { &*day };
                    *day = Day { after: day.after.max(theirs.after), ..longer.clone() };
                }
                None => {
                    let earlier = self.days.iter().take_while(|day| day.date < theirs.date);
                    self.days.insert(earlier.count(), theirs.clone());
                }
            }
        }
        self.days.drain(..self.days.len().saturating_sub(MOST_DAYS));
    }
}

impl DailyHistory {
    /// Whether the page could have written it.
    pub fn is_sound(&self) -> bool {
        self.days.len() <= MOST_DAYS && self.days.iter().all(|day| day.tries.len() <= PUZZLES)
    }

    pub fn tries(&self, date: Date) -> &[String] {
        self.days.iter().find(|day| day.date == date).map_or(&[], |day| &day.tries)
    }

    /// Records the try at puzzle `index`, unless that has had one.
    pub fn record(&mut self, date: Date, index: usize, tried: String, now: Now) {
        if self.tries(date).is_empty() {
            self.days.retain(|day| day.date != date);
            self.days.drain(..self.days.len().saturating_sub(MOST_DAYS - 1));
            let after = self.streak_before(date, now);
            self.days.push(Day { date, tries: Vec::new(), zone: now.zone, after });
        }
        if let Some(day) =
            self.days.iter_mut().find(|day| day.date == date && day.tries.len() == index)
        {
            day.tries.push(tried);
        }
    }

    /// How many days in a row have been finished, if today's can still join them or has.
    pub fn streak(&self, now: Now) -> u32 {
        // After a journey west, the last day that was finished is tomorrow.
        let ends = [now.date(), now.date().plus(1)].map(|date| self.streak_at(date));
        ends.into_iter().fold(self.streak_before(now.date(), now), u32::max)
    }

    /// A line for the gallery.
    pub fn summary(&self, now: Now) -> Message {
        let left = PUZZLES.saturating_sub(self.tries(now.date()).len());
        msg!(DailySummary { left }) + msg!(DailyStreak { days: self.streak(now) })
    }

    fn streak_before(&self, date: Date, now: Now) -> u32 {
        // A journey east can skip a date, which was not missed while it is still that date at home.
        let earlier = self.finished(date.plus(-2));
        let skipped = earlier.filter(|day| Now { zone: day.zone, ..now }.date() < date);
        self.streak_at(date.plus(-1)).max(skipped.map_or(0, |day| self.streak_at(day.date)))
    }

    fn streak_at(&self, last: Date) -> u32 {
        let days = (0..MOST_DAYS as i32).map_while(|ago| self.finished(last.plus(-ago)));
        days.zip(1..).map(|(day, count)| day.after.saturating_add(count)).max().unwrap_or(0)
    }

    fn finished(&self, date: Date) -> Option<&Day> {
        self.days.iter().find(|day| day.date == date && day.tries.len() >= PUZZLES)
    }
}

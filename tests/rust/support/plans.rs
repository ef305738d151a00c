//! The lesson plans, put together as the generator does it.

use super::Locale;
use nim::pages::{Entry, FullPlan, GamePage, PlanEntry, PlanText, plans_file};
use std::collections::BTreeMap;

pub fn entries() -> Vec<PlanEntry> {
    serde_json::from_str(include_str!("../../../site/plans.json")).unwrap()
}

pub fn texts(locale: &Locale) -> BTreeMap<String, PlanText> {
    serde_json::from_str(&locale.file("plans.json")).unwrap()
}

pub fn file(locale: &Locale) -> String {
    let (texts, catalogue) = (texts(locale), &locale.catalogue);
    let plan = |entry: &PlanEntry| FullPlan::new(entry, &texts[&entry.slug], catalogue).unwrap();
    let plans: Vec<_> = entries().iter().map(plan).collect();
    let pages: Vec<Entry> = serde_json::from_str(include_str!("../../../site/pages.json")).unwrap();
    let prose = serde_json::from_str(&locale.file("pages.json")).unwrap();
    let games: Vec<_> =
        pages.iter().map(|it| GamePage::new(it, &prose, catalogue).unwrap()).collect();
    serde_json::to_string(&plans_file(&plans, &games)).unwrap()
}

//! Brings in what version 1 of the tab's records held for Play.

use super::kept::KeptGames;
use crate::session::{SavedGame, saved_game};
use crate::shell::Services;
use crate::storage::tab::{self, Field};
use serde::Deserialize;

/// Play's field of `nim.tab`. Its `scores` are read as they are.
#[derive(Default, Deserialize)]
struct Record {
    swapped: bool,
    earlier: Option<LeftGame>,
}

#[derive(Deserialize)]
struct LeftGame {
    record: String,
    swapped: bool,
}

#[derive(Deserialize)]
struct Scene {
    review: usize,
}

/// Gives the index of the move that was under review.
pub fn from_version_1(kept: &mut KeptGames, services: &Services) -> Option<usize> {
    let Record { swapped, earlier } = tab::read(&*services.tab, Field::Play).unwrap_or_default();
    let migrated = |mut saved: SavedGame, swapped| {
        (saved.id, saved.swapped) = (services.new_id(), swapped);
        saved
    };
    if let Some(LeftGame { record, swapped }) = earlier
        && let Ok(saved) = serde_json::from_str(&record)
    {
        kept.add(migrated(saved, swapped), services);
    }
    if let Some(saved) = saved_game::read_all(&*services.tab).pop().filter(|it| it.id == 0) {
        let saved = migrated(saved, swapped);
        saved_game::write_all(std::slice::from_ref(&saved), &*services.tab).ok();
        kept.add(saved, services);
    }
    tab::take(&*services.tab, Field::Scene).map(|scene: Scene| scene.review)
}

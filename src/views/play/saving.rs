//! What Play keeps in the tab besides its games, so that a reload goes on where it was.

use super::Play;
use crate::session::present::SavedPresent;
use crate::shell::{Services, View};
use crate::storage::Refused;
use crate::storage::tab::{self, Field};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Play's field of the tab's record.
#[derive(Default, Serialize, Deserialize)]
pub struct Record {
    pub scores: BTreeMap<String, [u32; 2]>,
    /// The id of the game that is under review, and the index of its move.
    pub review: Option<(u32, usize)>,
    pub present: Option<SavedPresent>,
    /// What lasting storage has refused: these wins, and perhaps some of the tab's games.
    #[serde(default)]
    pub unsaved_wins: Vec<(u32, String)>,
    #[serde(default)]
    pub has_unsaved_games: bool,
}

pub fn read(services: &Services) -> Record {
    tab::read(&*services.tab, Field::Play).unwrap_or_default()
}

pub fn save(play: &mut Play, services: &Services) -> Result<(), Refused> {
    let games = play.kept.save(play.current.game(), play.current.saved(), services);
    let record = Record {
        scores: play.scores.in_tab.clone(),
        review: play.reviewed().map(|index| (play.current.id, index)),
        present: (play.view() == View::Present).then(|| play.present.saved(play.game())),
        unsaved_wins: play.scores.unsaved(),
        has_unsaved_games: !play.kept.unfinished.is_saved(),
    };
    games.and(tab::write(&*services.tab, Field::Play, &record))
}

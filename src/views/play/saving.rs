//! What Play keeps in the tab, so that a reload goes on where it was.

use super::CurrentGame;
use super::current::{LeftGame, Source};
use super::scores::Scores;
use crate::session::saved_game;
use crate::shell::Services;
use crate::storage::tab::{self, Field};
use crate::storage::{Refused, Storage};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Play's field of the tab's record.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Record {
    scores: BTreeMap<String, [u32; 2]>,
    /// Whether the friends have swapped seats, so that Player 2 starts.
    swapped: bool,
    earlier: Option<LeftGame>,
}

impl Record {
    fn of(current: &CurrentGame, scores: &Scores) -> Self {
        let (swapped, earlier) = (current.setup().swapped, current.earlier.clone());
        Self { scores: scores.in_tab.clone(), swapped, earlier }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Snapshot {
    /// The index of the move under review.
    Review(usize),
}

pub fn save(current: &CurrentGame, scores: &Scores, storage: &dyn Storage) -> Result<(), Refused> {
    let game = storage.replace(saved_game::KEY, &current.record());
    game.and(tab::write(storage, Field::Play, &Record::of(current, scores)))
}

pub fn save_review(index: Option<usize>, storage: &dyn Storage) {
    tab::write(storage, Field::Snapshot, &index.map(Snapshot::Review)).ok();
}

/// Whether another page has written to the tab since this one did.
pub fn is_stale(current: &CurrentGame, scores: &Scores, storage: &dyn Storage) -> bool {
    let game = storage.text(saved_game::KEY);
    !game.is_empty()
        && (game != current.record()
            || tab::read(storage, Field::Play) != Some(Record::of(current, scores)))
}

/// Opens `query`. The tab's game goes on if it belongs there, and is otherwise set aside. Gives the
/// index of the move that was under review in it.
pub fn restore(
    query: String,
    current: &mut CurrentGame,
    scores: &mut Scores,
    services: &mut Services,
) -> Option<usize> {
    let Record { scores: session, swapped, earlier } =
        tab::read(&*services.tab, Field::Play).unwrap_or_default();
    (scores.in_tab, current.earlier) = (session, earlier);
    let record = services.tab.text(saved_game::KEY);
    let Some(address) = saved_game::address_of(&record) else {
        current.replace_with(Source::Query(query), services);
        return None;
    };
    let is_same = address == query;
    let left = LeftGame { query: address, record: record.clone(), swapped };
    current.replace_with(Source::Resumed(left), services);
    if !is_same {
        current.set_aside();
        current.replace_with(Source::Query(query), services);
    }
    let Snapshot::Review(index) = tab::read(&*services.tab, Field::Snapshot)?;
    (current.record() == record).then_some(index)
}

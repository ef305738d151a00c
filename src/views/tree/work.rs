//! What a learner has done to a tree, and the tab's record of that for the last few trees.

use super::drawing::Path;
use super::graph::joined;
use super::{MarkKind, Node};
use crate::games;
use crate::nim_core::Position;
use crate::notation::dashed;
use crate::storage::tab::{self, Field};
use crate::storage::{Refused, Storage};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

const MOST_KEPT: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Work {
    pub open: BTreeSet<Path>,
    outcomes: Marked,
    values: Marked,
}

/// A wrong mark is never made, so only where the marks are is kept.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Marked {
    /// Places in the tree, each with the name of its position.
    places: BTreeSet<(Path, String)>,
    /// The names of positions that are marked wherever they stand.
    positions: BTreeSet<String>,
    pub is_all: bool,
}

/// The same for equal positions, and different for any others of one game.
fn name(position: &Position) -> String {
    let rows = games::rows(&joined(position));
    dashed(rows.iter().map(|row| row.count().map_or(row.face_up, Into::into)))
}

impl Marked {
    pub fn has(&self, Node { position, path, .. }: &Node) -> bool {
        let name = name(position);
        self.is_all
            || self.positions.contains(&name)
            || path.clone().is_some_and(|path| self.places.contains(&(path, name)))
    }

    pub fn add(&mut self, Node { position, path, .. }: &Node) {
        match path {
            Some(path) => self.places.insert((path.clone(), name(position))),
            None => self.positions.insert(name(position)),
        };
    }
}

impl Work {
    pub fn marked(&self, kind: MarkKind) -> &Marked {
        if kind == MarkKind::Values { &self.values } else { &self.outcomes }
    }

    pub fn marked_mut(&mut self, kind: MarkKind) -> &mut Marked {
        if kind == MarkKind::Values { &mut self.values } else { &mut self.outcomes }
    }

    /// Makes a mark at one place a mark on its position everywhere.
    pub fn join(&mut self) {
        for Marked { places, positions, .. } in [&mut self.outcomes, &mut self.values] {
            positions.extend(std::mem::take(places).into_iter().map(|(_, name)| name));
        }
    }

    /// `game` is the query of the tree's position.
    pub fn read(game: &str, tab: &dyn Storage) -> Option<Self> {
        Self::read_all(tab).into_iter().find(|(own, _)| own == game).map(|(_, work)| work)
    }

    pub fn write(&self, game: String, tab: &dyn Storage) -> Result<(), Refused> {
        let mut all = Self::read_all(tab);
        all.retain(|(own, _)| *own != game);
        all.insert(0, (game, self.clone()));
        all.truncate(MOST_KEPT);
        tab::write(tab, Field::Tree, &all)
    }

    fn read_all(tab: &dyn Storage) -> Vec<(String, Self)> {
        tab::read(tab, Field::Tree).unwrap_or_default()
    }
}

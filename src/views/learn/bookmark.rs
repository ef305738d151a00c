//! Keeps the open exercise's place in storage, and goes on from one that is stored.

use super::places::Place;
use super::{Exercise, Progress};
use crate::session::{Game, seat_at};
use crate::setup::link;
use crate::shell::Services;

#[derive(Default)]
pub struct Bookmark {
    /// The id of the exercise's game.
    pub id: u32,
    /// The game that has that id.
    game: Option<Game>,
    /// As this page last read or wrote it.
    place: Option<Place>,
}

impl Bookmark {
    /// Gives a newly opened exercise its unfinished game, if it has one.
    pub fn open(exercise: &mut dyn Exercise, progress: &Progress, services: &mut Services) -> Self {
        let place = stored(exercise, progress).cloned();
        let mut bookmark = Self { id: services.new_id(), game: None, place };
        if let Some(place) = &bookmark.place
            && exercise.take_up(place, &mut services.random)
        {
            bookmark.id = place.id;
        }
        bookmark.game = Some(exercise.session().game().clone());
        bookmark
    }

    pub fn save(&mut self, exercise: &dyn Exercise, progress: &mut Progress, services: &Services) {
        let game = exercise.session().game();
        // Choosing a seat deals the same start again.
        let is_same = |last: Game| {
            last.is_same_instance(game)
                || (last.played() == 0 && last.position() == game.position())
        };
        if !self.game.replace(game.clone()).is_some_and(is_same) {
            self.id = services.new_id();
        }
        let Some((name, step)) = exercise.step() else { return };
        let game = exercise.keeps_game().then(|| game.link(game.played()));
        let place = Place { step, game, id: self.id };
        if self.place.replace(place.clone()).as_ref() != Some(&place) {
            progress.set_place(&name, Some(place), services);
        }
    }

    /// Whether another tab has played on in this exercise. The computer's reply is left to that tab.
    pub fn is_behind(&self, exercise: &dyn Exercise, progress: &Progress) -> bool {
        let other = stored(exercise, progress).filter(|&place| self.place.as_ref() != Some(place));
        let game = other.and_then(|place| place.game.as_deref()).map(link::read);
        game.is_some_and(|it| !it.moves.is_empty() && it.setup.is_here(seat_at(it.moves.len())))
    }
}

fn stored<'a>(exercise: &dyn Exercise, progress: &'a Progress) -> Option<&'a Place> {
    progress.place(&exercise.step()?.0)
}

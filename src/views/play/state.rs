//! Play's state, which is made of its parts. `update.rs` changes it.

use super::CurrentGame;
use super::form::SetupForm;
use super::kept::KeptGames;
use super::scores::Scores;
use super::share::Sharing;
use crate::games::Random;
use crate::session::present::Present;
use crate::session::{ExplanationLevel, Game, Review, Session};
use crate::setup::Opponent;
use crate::shell::{Location, PageKind, Site, View};
use crate::text::{Message, msg};

pub struct Play {
    pub location: Location,
    pub current: CurrentGame,
    pub kept: KeptGames,
    pub scores: Scores,
    pub form: SetupForm,
    pub review: Option<Review>,
    pub present: Present,
    pub sharing: Sharing,
    pub is_explain_folded: bool,
    /// Whether "Group the stones" is ticked.
    pub is_grouped: bool,
    pub is_save_refused: bool,
}

impl Play {
    /// The state that a page's file is drawn in, which depends on nothing but the page.
    pub fn new(site: &Site, random: &mut Random) -> Self {
        let location = Location::of_page(site);
        Self {
            current: CurrentGame::new(location.query.clone(), random),
            location,
            kept: KeptGames::new(site),
            scores: Scores::default(),
            form: SetupForm::default(),
            review: None,
            present: Present::default(),
            sharing: Sharing::default(),
            // Explain would give away the trick that a game's page keeps folded.
            is_explain_folded: matches!(site.kind, PageKind::Game { .. }),
            is_grouped: false,
            is_save_refused: false,
        }
    }

    pub fn view(&self) -> View {
        self.location.route.view
    }

    /// The game itself, whatever a review is showing.
    pub fn game(&self) -> &Game {
        self.current.game()
    }

    /// The one on the board.
    pub fn session(&self) -> &Session {
        self.review.as_ref().map_or(&self.current.session, |review| &review.session)
    }

    /// The index of the move under review.
    pub fn reviewed(&self) -> Option<usize> {
        self.review.as_ref().map(Review::index)
    }

    /// Whether the end of the game is on show.
    pub fn is_ending(&self) -> bool {
        self.game().winner().is_some() && self.review.is_none() && self.current.hold.is_none()
    }

    /// Whether the ending may say how the game was lost. Before a class that is an answer like any other.
    pub fn tells_why(&self) -> bool {
        self.game().shows_answers() && (self.view() != View::Present || self.present.shows_answers)
    }

    /// Hints and reviews speak of the table's columns, unless there are groups to see or no table.
    pub fn explanation(&self) -> ExplanationLevel {
        match self.is_grouped || self.is_explain_folded {
            true => ExplanationLevel::Groups,
            false => ExplanationLevel::Columns,
        }
    }

    /// What is wrong with the link or the storage.
    pub fn notice(&self) -> Message {
        let (friends, unfinished) = (&self.current.friends, &self.kept.unfinished);
        let (games, question) = match self.game().setup().opponent {
            Opponent::Link => (friends.notice(), friends.get().question()),
            _ => (unfinished.notice(), self.kept.question()),
        };
        // Storage that refuses one record refuses all, so one notice is enough.
        let is_told = !self.scores.saved.is_saved() && self.current.link_game.is_none();
        Message::sentences(self.current.notices.clone())
            + self.location.route_notice.clone()
            + self.scores.saved.notice()
            + games.only_if(!is_told)
            + question.unwrap_or_default().only_if(self.view() == View::Play)
            + msg!(GameNotSaved).only_if(self.is_save_refused)
    }
}

//! The list of other unfinished games. Where a game by link is one too many, it lists those.

use super::{Opening, Play, PlayAction};
use crate::progress::{StoredLinkGame, UnfinishedGame};
use crate::shell::{ListedGame, Opener};
use crate::text::{Message, msg};

/// The records alone, since working out their lines takes a replay of each.
#[derive(PartialEq)]
pub struct OtherGames {
    unfinished: Vec<UnfinishedGame>,
    by_link: Vec<StoredLinkGame>,
    /// Whether the player is being asked which to drop.
    pub is_asking: bool,
}

impl OtherGames {
    pub fn of(play: &Play) -> Self {
        let (friends, mut by_link) = (play.current.friends.get(), Vec::new());
        if let Some(own) = play.current.link_game.as_ref().filter(|_| friends.question().is_some())
        {
            by_link.extend(friends.pending().filter(|game| game.id != own.id).cloned());
        }
        Self {
            unfinished: play.kept.others().filter(|_| by_link.is_empty()).cloned().collect(),
            is_asking: !by_link.is_empty() || play.kept.question().is_some(),
            by_link,
        }
    }

    pub fn is_by_link(&self) -> bool {
        !self.by_link.is_empty()
    }

    pub fn title(&self) -> Message {
        match self.unfinished.len() {
            0 => msg!(PendingHeading),
            count => msg!(UnfinishedGames { count }),
        }
    }

    pub fn lines(&self) -> Vec<ListedGame<PlayAction>> {
        let line = |(name, state), time, open: Opening, drop| ListedGame {
            name,
            state,
            time,
            open: Opener::Action(open.into()),
            drop,
        };
        let by_link = self.by_link.iter().map(|game| {
            let (open, drop) =
                (Opening::ByLink(game.id.clone()), PlayAction::DropLinkGame(game.id.clone()));
            line(game.description(), game.time, open, drop)
        });
        let unfinished = self.unfinished.iter().filter_map(|game| {
            let (open, drop) =
                (Opening::Resume(game.saved.clone()), PlayAction::DropGame(game.saved.clone()));
            Some(line(game.description()?, Some(game.time), open, drop))
        });
        by_link.chain(unfinished).collect()
    }
}

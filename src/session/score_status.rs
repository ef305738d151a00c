//! Whether a game counts, and what help does to that.

use crate::setup::Opponent;
use serde::{Deserialize, Serialize};

/// If the game does not count, this says why. Undo never restores it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ScoreStatus {
    Counts,
    Recorded,
    Hinted,
    Undone,
    Retried,
    Linked,
    /// A link's moves ended it, so it is someone else's game.
    Watched,
    /// Recorded, and then undone with no new move, so that Redo leads back to the same result.
    Rewound,
    PlayedOn,
    ByLink,
}

impl ScoreStatus {
    /// After a hint or Undo, which `reason` names.
    pub(super) fn aided(self, reason: Self, opponent: Opponent, is_at_start: bool) -> Self {
        match self {
            Self::Counts if opponent == Opponent::Computer => reason,
            // A hint at the start outlasts a change of seats, so it is the reason to remember.
            Self::Undone | Self::Retried if reason == Self::Hinted && is_at_start => reason,
            Self::Recorded => Self::Rewound,
            Self::Watched => Self::Linked,
            unchanged => unchanged,
        }
    }
}

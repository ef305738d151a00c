//! Sharing or copying a link or a result.

use crate::session::{Cues, Focus, ScrollTarget};
use crate::text::{Message, msg};

/// What is passed on. The `Sent` ones go through the device's share sheet, if there is one, and the
/// others are copied.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shared {
    Link,
    SentLink,
    Result,
    SentResult,
    SentChallenge,
    /// A move, for a friend elsewhere.
    Move,
    SentMove,
}

impl Shared {
    pub fn wants_sheet(self) -> bool {
        matches!(self, Self::SentLink | Self::SentResult | Self::SentChallenge | Self::SentMove)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum ShareResult {
    /// The share sheet says that it has passed it on. On Windows it says so even when cancelled.
    Sent,
    /// The share sheet was cancelled, or failed.
    Closed,
    Copied,
    /// The clipboard refused this text.
    Refused(String),
}

/// What came of the last try at sharing.
#[derive(Clone, Debug, PartialEq)]
pub struct ShareNote {
    pub of: Shared,
    pub text: Message,
    /// Text that the clipboard refused, to be copied by hand.
    pub uncopied: Option<String>,
    /// Whether it was left to the share sheet, which may have let it drop.
    pub is_unsure: bool,
}

impl ShareNote {
    /// Announces what came of sharing, where there is anything to say.
    pub fn tell(result: ShareResult, of: Shared, cues: &mut Cues) -> Option<Self> {
        let is_unsure = matches!(result, ShareResult::Sent | ShareResult::Closed);
        let (text, uncopied) = match (result, of) {
            (ShareResult::Sent, Shared::SentMove) => (msg!(MoveSent), None),
            (ShareResult::Sent, _) => return None,
            (ShareResult::Closed, _) => (msg!(NotSent), None),
            (ShareResult::Copied, Shared::SentLink | Shared::Link) => (msg!(LinkCopied), None),
            (ShareResult::Copied, Shared::Result | Shared::SentResult) => {
                (msg!(ResultCopied), None)
            }
            (ShareResult::Copied, Shared::SentChallenge) => (msg!(ChallengeCopied), None),
            (ShareResult::Copied, Shared::Move | Shared::SentMove) => (msg!(MoveCopied), None),
            (ShareResult::Refused(text), _) => {
                cues.focus(Focus::Uncopied);
                (msg!(CopyRefused), Some(text))
            }
        };
        cues.say(text.clone());
        cues.reveal(ScrollTarget::ShareNote);
        Some(Self { of, text, uncopied, is_unsure })
    }
}

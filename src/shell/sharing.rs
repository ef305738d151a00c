//! Sharing or copying a link or a result.

use crate::session::{Cues, Focus, ScrollTarget};
use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shared {
    /// The link, by the Share button.
    SentLink,
    Link,
    Result,
    /// A move, for a friend elsewhere.
    Move,
    /// The result of the day's puzzles.
    Puzzles,
}

impl Shared {
    /// Whether it goes through the device's share sheet, if there is one. Its last line is a link.
    pub fn wants_sheet(self) -> bool {
        matches!(self, Self::SentLink | Self::Move | Self::Puzzles)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum ShareResult {
    /// The share sheet has passed it on.
    Sent,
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
}

impl ShareNote {
    /// Announces what came of sharing, where there is anything to say.
    pub fn tell(result: ShareResult, of: Shared, cues: &mut Cues) -> Option<Self> {
        let (text, uncopied) = match (result, of) {
            (ShareResult::Sent, Shared::Move) => (msg!(MoveSent), None),
            (ShareResult::Sent, _) => return None,
            (ShareResult::Copied, Shared::SentLink | Shared::Link) => (msg!(LinkCopied), None),
            (ShareResult::Copied, Shared::Result | Shared::Puzzles) => (msg!(ResultCopied), None),
            (ShareResult::Copied, Shared::Move) => (msg!(MoveCopied), None),
            (ShareResult::Refused(text), _) => {
                cues.focus(Focus::Uncopied);
                (msg!(CopyRefused), Some(text))
            }
        };
        cues.say(text.clone());
        cues.reveal(ScrollTarget::ShareNote);
        Some(Self { of, text, uncopied })
    }
}

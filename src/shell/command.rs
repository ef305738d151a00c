//! What a view asks of the browser. Whatever comes of it returns as an action of the view's, `A`.

use super::{ShareResult, Shared};
use crate::session::Cues;
use crate::text::{Message, msg};
use std::time::Duration;

/// Long enough to see one's own move land, and then the computer's pick.
const REPLY_PAUSE: Duration = Duration::from_millis(800);

#[derive(Debug)]
pub enum Command<A> {
    Reload,
    Print,
    /// Ask for the whole screen, or give it back.
    FullScreen(bool),
    /// Replace either part of the address, or both. Play owns the `game`, which is all that comes
    /// before the fragment, and the view on show owns the `fragment`.
    Rewrite {
        game: Option<String>,
        fragment: Option<String>,
    },
    /// Add an entry to the history for the address that follows, so that Back returns from it.
    AddHistoryEntry,
    /// Send an action after a pause, which reduced motion skips.
    Wait(Duration, A),
    /// The same, whatever the motion.
    Later(Duration, A),
    Download {
        name: String,
        text: String,
    },
    FetchLessons(fn(Loaded) -> A),
    /// Put the request with this number to the solver, and drop any earlier one.
    Solve(u32, String, fn(u32, Loaded) -> A),
    DrawQrCode(String, fn(String, Loaded) -> A),
    Share(Shared, Message, fn(Shared, ShareResult) -> A),
}

/// The text of something that is fetched when it is wanted.
pub type Loaded = Result<String, LoadFault>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LoadFault {
    Offline,
    /// The host answered with an error.
    Host,
    Damaged,
    /// The host no longer has this version of the site.
    Outdated,
    /// A QR code cannot hold the text.
    TooLong,
}

impl LoadFault {
    /// `failure` says what could not be loaded.
    pub fn message(self, failure: Message) -> Message {
        match self {
            Self::Offline => failure + msg!(CauseOffline),
            Self::Host => failure + msg!(CauseHost),
            Self::Damaged => failure + msg!(CauseDamaged),
            Self::Outdated => msg!(SiteOutdated),
            Self::TooLong => msg!(QrCodeTooLong),
        }
    }
}

/// All that one update asks for.
pub struct Outbox<A> {
    pub cues: Cues,
    pub commands: Vec<Command<A>>,
}

impl<A> Default for Outbox<A> {
    fn default() -> Self {
        Self { cues: Cues::default(), commands: Vec::new() }
    }
}

impl<A> Outbox<A> {
    pub fn push(&mut self, command: Command<A>) {
        self.commands.push(command);
    }

    /// Sends `reply` when the computer's pause has ended.
    pub fn after_pause(&mut self, reply: A) {
        self.push(Command::Wait(REPLY_PAUSE, reply));
    }

    pub fn set_fragment(&mut self, fragment: String) {
        self.push(Command::Rewrite { game: None, fragment: Some(fragment) });
    }
}

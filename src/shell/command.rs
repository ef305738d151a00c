//! What a view asks of the browser. Whatever comes of it returns as an action of the view's, `A`.

use super::{Loaded, ShareResult, Shared};
use crate::session::Cues;
use crate::text::Message;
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
    /// Fetch the file of this name in the page's language.
    Fetch(&'static str, fn(Loaded) -> A),
    /// Put the request with this number to the solver, and drop any earlier one.
    Solve(u32, String, fn(u32, Loaded) -> A),
    DrawQrCode(String, fn(String, Loaded) -> A),
    Share(Shared, Message, fn(Shared, ShareResult) -> A),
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

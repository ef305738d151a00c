//! How an update draws the player's attention, once the page has been redrawn.

use crate::text::Message;

/// Of each kind only the last is used: of two messages in a row, a screen reader loses the first.
#[derive(Debug, Default, PartialEq)]
pub struct Cues {
    pub speech: Option<Message>,
    pub focus: Option<Focus>,
    pub scroll: Option<ScrollTarget>,
}

impl Cues {
    /// Speaks through the live region.
    pub fn say(&mut self, message: Message) {
        self.speech = Some(message);
    }

    pub fn focus(&mut self, focus: Focus) {
        self.focus = Some(focus);
    }

    pub fn reveal(&mut self, target: ScrollTarget) {
        self.scroll = Some(target);
    }
}

/// Where the focus should go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Focus {
    /// The heading of the view.
    Heading,
    /// The game panel's title, unless the player is busy elsewhere.
    Result,
    /// The board or the field for typed moves, wherever the last move was made.
    Control,
    /// As `Control`, with the page scrolled up to a new task.
    Task,
    /// The cursor's cell.
    Board,
    /// The trick of this version of the page's game, unfolded.
    Trick(usize),
    Explain,
    /// Solve's answer, or how a drill on values went.
    Answer,
    /// The heading of this step in a teacher's draft.
    DraftStep(usize),
    /// The text that the clipboard refused.
    Uncopied,
}

/// The answer to an action, which must be in view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ScrollTarget {
    /// The position and the last move, unless the player is busy elsewhere.
    Board,
    Prompt,
    Feedback,
    /// What answers a typed move: its refusal, or the list of keys.
    Reply,
    /// The working of one of Solve's cases.
    Answer,
    /// What came of sharing.
    ShareNote,
}

//! Lessons as data. Each language's `lessons.json` holds them, and
//! `docs/content.md` gives the format.

use crate::session::ExplanationLevel;
use crate::text::{Block, Message, claims};
use serde::Deserialize;

#[derive(Clone, Debug, Deserialize)]
pub struct Lesson {
    pub slug: String,
    pub title: String,
    /// How much theory the board shows, and wrong moves are explained in.
    #[serde(rename = "lens")]
    pub explanation: ExplanationLevel,
    /// For each game to win: its setup as a link's query, and the task.
    pub rounds: Vec<(String, String)>,
    /// What the player has found, told after the last round: its name, then paragraphs.
    pub idea: Vec<String>,
}

impl Lesson {
    pub fn idea(&self) -> Vec<Block> {
        let mut texts = self.idea.iter().map(|text| shown(text));
        texts.next().map(Block::Heading).into_iter().chain(texts.map(Block::Paragraph)).collect()
    }
}

pub fn shown(text: &str) -> Message {
    Message::Verbatim(claims::shown(text))
}

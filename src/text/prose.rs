//! Explanations as data.

use super::{Message, SumTable, msg};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Block {
    Heading(Message),
    Paragraph(Message),
    /// A paragraph with a bold opening.
    Led(Message, Message),
    List(Vec<Message>),
    Sum(SumTable),
    Verdicts(VerdictTable),
}

/// Who wins from each of many positions. Each row begins with its heading.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct VerdictTable {
    pub caption: Message,
    pub columns: Vec<Message>,
    pub rows: Vec<(Message, Vec<VerdictCell>)>,
    /// Whether its cells are long, and may wrap.
    pub has_lists: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct VerdictCell {
    pub text: Message,
    pub is_lost: bool,
}

impl VerdictCell {
    /// "P 0" or "N 2".
    pub fn of(value: u64, is_lost: bool) -> Self {
        let text = if is_lost { msg!(PairLost { value }) } else { msg!(PairWon { value }) };
        Self { text, is_lost }
    }
}

/// A label, such as "Your turn", as a sentence.
pub fn sentence(text: Message) -> Message {
    msg!(Sentence { text })
}

/// The headings, paragraphs and lists, for the live region.
pub fn spoken(blocks: &[Block]) -> Message {
    let stopped = |text: &Message| sentence(text.clone());
    Message::sentences(blocks.iter().map(|block| match block {
        Block::Heading(text) => stopped(text),
        Block::Paragraph(text) => text.clone(),
        Block::Led(lead, text) => lead.clone() + text.clone(),
        Block::List(items) => Message::sentences(items.iter().map(stopped)),
        Block::Sum(_) | Block::Verdicts(_) => Message::default(),
    }))
}

/// Why something that was typed was refused. Typing it again is refused aloud again.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Refusal {
    pub why: Option<Message>,
    /// How many refusals there have been.
    pub count: usize,
}

impl Refusal {
    pub fn set(&mut self, why: Message) {
        *self = Self { why: Some(why), count: self.count.wrapping_add(1) };
    }

    pub fn clear(&mut self) {
        self.why = None;
    }
}

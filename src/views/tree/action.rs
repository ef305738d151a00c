//! All that can be asked of the tree, and the keys and buttons that ask it.

use super::{Change, Mark, MarkKind, Marking, Step};
use crate::notation::numbers;
use crate::session::Button;
use crate::shell::{ShareResult, Shared};
use crate::text::{Message, msg};

/// Larger values are typed.
const MOST_VALUE_BUTTONS: u64 = 7;

#[derive(Clone, Debug, PartialEq)]
pub enum TreeAction {
    /// The node with this index.
    Select(usize),
    Step(Step),
    ToggleBranch,
    Answer(Mark),
    TypedValue(String),
    ShowOne,
    MarkAll,
    Clear,
    Join(bool),
    Change(Change),
    Print,
    CopyLink,
    Copied(Shared, ShareResult),
}

impl TreeAction {
    /// What a key does in the tree.
    pub fn for_key(key: &str, mark_kind: MarkKind) -> Option<Self> {
        Some(match (key, mark_kind) {
            ("ArrowUp", _) => Self::Step(Step::Previous),
            ("ArrowDown", _) => Self::Step(Step::Next),
            ("ArrowLeft", _) => Self::Step(Step::Out),
            ("ArrowRight", _) => Self::Step(Step::In),
            ("Home", _) => Self::Step(Step::First),
            ("End", _) => Self::Step(Step::Last),
            ("Enter" | " ", _) => Self::ToggleBranch,
            ("w" | "W", MarkKind::Outcomes) => Self::Answer(Mark::Won),
            ("l" | "L", MarkKind::Outcomes) => Self::Answer(Mark::Lost),
            (_, MarkKind::Values) => Self::Answer(Mark::Value(numbers::digits(key)?)),
            _ => return None,
        })
    }

    pub fn answers(marking: &Marking) -> Vec<Button<Self>> {
        let answer = |label, mark| Button::main(label, Self::Answer(mark));
        let nodes = marking.drawing.nodes.iter();
        match marking.mark_kind {
            MarkKind::Outcomes => {
                vec![answer(msg!(AnswerWon), Mark::Won), answer(msg!(AnswerLost), Mark::Lost)]
            }
            // A value is never more than the number of moves.
            MarkKind::Values => {
                let most = nodes.map(|node| node.position.moves().len() as u64).max();
                let values = 0..=most.unwrap_or_default().min(MOST_VALUE_BUTTONS);
                values.map(|value| answer(Message::verbatim(value), Mark::Value(value))).collect()
            }
        }
    }

    pub fn tools(marking: &Marking) -> Vec<Button<Self>> {
        let is_joined = marking.drawing.is_joined();
        let join = if is_joined { msg!(BackToTree) } else { msg!(JoinPositions) };
        vec![
            Button::new(join, Self::Join(!is_joined)),
            Button::new(msg!(ClearMarks), Self::Clear),
            Button::new(msg!(CopyLink), Self::CopyLink),
            Button::new(msg!(Print), Self::Print),
        ]
    }
}

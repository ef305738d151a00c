//! A button of the game panel, with the action that it sends.

use super::{Input, Session};
use crate::board::Tap;
use crate::games::{self, one_pile};
use crate::text::{Message, msg};

#[derive(Clone, Debug, PartialEq)]
pub struct Button<A> {
    pub label: Message,
    pub action: A,
    pub enabled: bool,
    pub kind: ButtonKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ButtonKind {
    Plain,
    Main,
    /// Makes the move that is picked.
    Take,
    /// Makes a move of one amount.
    Amount,
}

impl<A> Button<A> {
    pub fn new(label: Message, action: impl Into<A>) -> Self {
        Self { label, action: action.into(), enabled: true, kind: ButtonKind::Plain }
    }

    pub fn main(label: Message, action: impl Into<A>) -> Self {
        Self { kind: ButtonKind::Main, ..Self::new(label, action) }
    }
}

impl<A: From<Input>> Button<A> {
    /// A button for each amount while nothing is picked, where there are few. Otherwise Take.
    pub fn moves(session: &Session) -> Vec<Self> {
        let quick = |number| {
            let text = session.board.rows[0].kind.move_text(&[Tap { row: 1, number }], 1);
            Self::for_input(session, Input::Amount(number), text.button(), ButtonKind::Amount)
        };
        match one_pile::quick_amounts(session.game().position()) {
            amounts if amounts.is_empty() || session.has_pick() => vec![Self::take(session)],
            amounts => amounts.into_iter().map(quick).collect(),
        }
    }

    pub fn take(session: &Session) -> Self {
        let rows = &session.board.rows;
        let label = match session.pick.ready() {
            Some(chosen) => games::move_text(session.game().position(), chosen).button(),
            None if rows.iter().all(|row| row.kind == rows[0].kind) => rows[0].kind.verb(),
            None => msg!(Take),
        };
        Self::for_input(session, Input::Take, label, ButtonKind::Take)
    }

    fn for_input(session: &Session, input: Input, label: Message, kind: ButtonKind) -> Self {
        Self { label, enabled: session.allows(&input), action: input.into(), kind }
    }
}

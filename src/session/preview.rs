//! Explain while a move is picked: the position that would follow, beside the one on the board.

use super::{ExplanationLevel, Game, Player, Reason, explain, reason};
use crate::games::{self, Theory, one_pile};
use crate::nim_core::{Move, Position};
use crate::text::{Message, SumTable, Term, msg, sentence};

#[derive(Clone, PartialEq)]
pub struct Preview {
    pub game: Game,
    /// With none, this is of the position as it stands.
    pub picked: Option<Move>,
}

/// The table's last row, as one line.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SumLine {
    pub name: Message,
    pub now: String,
    pub next: Option<String>,
    /// That the misère rule decides, so that 0 is no longer what to leave, or at first what the sum is.
    pub note: Message,
}

impl Preview {
    fn after(&self) -> Option<Game> {
        Some(self.game.clone().replayed(&[self.picked?], self.game.status()))
    }

    /// The position that is explained.
    pub fn position(&self) -> Position {
        self.after().as_ref().unwrap_or(&self.game).position().clone()
    }

    pub fn table(&self) -> SumTable {
        let before = explain::table(&self.game);
        let Some(mut table) = self.after().as_ref().map(explain::table) else { return before };
        table.columns = table.columns.max(before.columns);
        let rows = table.terms.iter_mut().chain(&mut table.total);
        for (term, was) in rows.zip(before.terms.into_iter().chain(before.total)) {
            term.was = (*term != was).then(|| Box::new(was));
        }
        table
    }

    /// Who would be winning, and why.
    pub fn verdict(&self) -> (Message, Message) {
        let Some(after) = self.after() else { return explain::verdict(&self.game) };
        let (position, setup) = (after.position(), after.setup());
        let (who, is_won) = (Player::at(after.to_move(), &after), position.is_won(setup.rules));
        let why = || reason::why(position, setup, ExplanationLevel::Columns.for_game(&after));
        match (position.is_over(), is_won) {
            (true, false) => (msg!(PreviewWins), Message::default()),
            (true, true) => (msg!(PreviewLoses), Message::default()),
            (false, false) => (msg!(PreviewLeavesLost { who }), why()),
            (false, true) => (msg!(PreviewLeavesAWin { who }), why()),
        }
    }

    /// Nothing for one pile, which is explained without a table.
    pub fn line(&self) -> Option<SumLine> {
        self.line_with("")
    }

    /// `gap` stands between binary digits.
    fn line_with(&self, gap: &str) -> Option<SumLine> {
        if one_pile::of(self.game.position()).is_some() {
            return None;
        }
        let SumTable { total, mut terms, columns, value, .. } = self.table();
        let is_sum = total.is_some();
        let term = total.or(terms.pop())?;
        let written = |term: &Term| match is_sum {
            true => columns.digits(term.value, gap),
            false => term.value.to_string(),
        };
        let reason = Reason::of(&self.position(), self.game.setup().rules);
        let is_new = self.game.played() == 0 && self.picked.is_none();
        Some(SumLine {
            name: if is_sum { msg!(NimSum) } else { value },
            now: written(term.was.as_deref().unwrap_or(&term)),
            next: term.was.is_some().then(|| written(&term)),
            note: match reason {
                Reason::Endgame { .. } => msg!(SumInEndgame),
                _ => {
                    msg!(SumIsXor).only_if(is_new && self.game.rulebook().theory() == Theory::Sizes)
                }
            },
        })
    }

    pub fn spoken(&self) -> Message {
        let named = |chosen| sentence(games::move_text(self.game.position(), chosen).order());
        let sum = self.line_with(" ").map(|SumLine { name, now, next, .. }| match next {
            Some(next) => msg!(SumChanges { name, now, next }),
            None => msg!(SumStands { name, now }),
        });
        let (lead, why) = self.verdict();
        self.picked.map(named).unwrap_or_default() + sum.unwrap_or_default() + lead + why
    }
}

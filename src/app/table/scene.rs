//! What a table looks like.

use super::Table;
use crate::app::board::{self, Cell, Layout, Pick, Pile, Row};
use crate::app::setup::Kind;
use crate::app::words::{self, Deed};

impl Table {
    pub fn piles(&self) -> &[Pile] {
        &self.board.piles
    }

    pub fn layout(&self, fewest_columns: u8) -> Layout {
        Layout::fit(&Pile::all(self.game.position_at(0)), fewest_columns)
    }

    pub fn row(&self, row: usize, grouped: bool) -> Option<Row> {
        let (piles, kind) = (self.piles(), self.game.setup().kind);
        let pile = *piles.get(row)?;
        let joined = row > 0 && self.board.same_part(row - 1, row);
        let states_rule = kind == Kind::Mixed && !joined;
        // While the computer thinks, the last move is the player's own.
        let opponents_last = usize::from(self.game.awaited_reply().is_some());
        Some(Row {
            name: words::row_name(piles, row),
            holds: words::holds(pile),
            rule: if states_rule { words::part_rule(self.board.part(row)) } else { String::new() },
            cell_name: words::cell_name(piles, row),
            pile,
            slots: Pile::all(self.game.position_at(0))[row].size(),
            joined,
            open: self.board.open(row),
            picked: covered(piles, self.pick.cells(), row),
            last: self.changed(opponents_last, row),
            fresh: self.changed(0, row) | self.changed(1, row),
            tab_stop: (self.cursor.row == row).then_some(self.cursor.index),
            unpaired: grouped.then(|| self.game.position().nim_sum().0 as u8),
        })
    }

    /// The cells of `row` that were changed `ago` moves before the latest.
    fn changed(&self, ago: usize, row: usize) -> u32 {
        self.game.played().checked_sub(ago + 1).map_or(0, |index| {
            let before = self.game.position_at(index);
            covered(&Pile::all(before), &board::cells(before, self.game.move_at(index)), row)
        })
    }

    pub fn take_label(&self) -> String {
        match &self.pick {
            Pick::Ready(_, cells) => Deed::picking(self.piles(), cells).button(),
            _ => "Take".to_owned(),
        }
    }

    /// The last move and its reply. Before there is one, Nim shows its rule here.
    pub fn status(&self) -> String {
        match self.game.played() {
            0 if self.game.setup().kind == Kind::Nim && self.lock.is_none() => {
                words::game_rule(Kind::Nim, self.game.position())
            }
            _ if self.game.awaited_reply().is_some() => words::recent(&self.game, 1),
            _ => words::recent(&self.game, 2),
        }
    }

    /// The rule of any game but Nim, which is shown throughout.
    pub fn game_rule(&self) -> String {
        match self.game.setup().kind {
            Kind::Nim => String::new(),
            kind => words::game_rule(kind, self.game.position()),
        }
    }

    pub fn shows_hint(&self) -> bool {
        self.hint.is_some()
    }

    pub fn has_advice(&self) -> bool {
        self.hint.is_some() || !self.remark.is_empty()
    }

    /// What to do next, or the hint that was asked for.
    pub fn prompt(&self) -> String {
        match self.lock {
            Some(instead) => instead.to_owned(),
            None if self.game.winner().is_some() => words::finish(&self.game),
            None if !self.remark.is_empty() => self.remark.clone(),
            None => self.hint_text().unwrap_or_else(|| self.instruction().to_owned()),
        }
    }

    pub(super) fn instruction(&self) -> &'static str {
        let is_coins = |cell: &Cell| self.piles()[cell.row].is_coins();
        match (&self.pick, self.pick.cells()) {
            _ if !self.is_live() => "The computer is thinking…",
            (Pick::Partial(_), _) => "Now pick a head to the right of that coin.",
            (_, []) if self.piles().iter().all(|pile| pile.is_coins()) => {
                "Pick a coin that shows heads."
            }
            (_, []) if self.game.setup().kind == Kind::Subtraction => {
                "Pick a bright stone to take it and all after it."
            }
            (_, []) => "Pick a stone to take it and all after it.",
            (_, [cell]) if !self.board.pairs_up(*cell) => "Press Take, or pick the same one again.",
            (_, [cell]) if is_coins(cell) => "Press Take, or pick a second coin.",
            (_, [_]) => "Press Take, or pick as many in the other heap.",
            _ => "Press Take to play both. Pick either again to drop it.",
        }
    }
}

/// The cells of `row` that picking `cells` covers, as bits.
fn covered(piles: &[Pile], cells: &[Cell], row: usize) -> u32 {
    cells
        .iter()
        .filter(|cell| cell.row == row)
        .fold(0, |all, cell| all | piles[row].span(cell.index))
}

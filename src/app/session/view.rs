//! What a session looks like.

use super::{Session, keys};
use crate::app::board::{self, Cell, Pick, Pile, Row, RowName};
use crate::app::game::{Game, seat_at};
use crate::app::prose::Block;
use crate::app::reason::Theory;
use crate::app::words::{self, Deed};
use crate::text::{Message, msg};

impl Session {
    pub fn piles(&self) -> &[Pile] {
        &self.board.piles
    }

    pub fn rows(&self, grouped: bool) -> Vec<Row> {
        let (piles, start) = (self.piles(), Pile::all(self.game.position_at(0)));
        let mixes_parts = self.game.setup().kind.rulebook().mixes_parts();
        let picked = covered(piles, self.pick.cells());
        let eyed = self.eyed.map(|chosen| board::cells(self.game.position(), chosen));
        let eyed = covered(piles, &eyed.unwrap_or_default());
        let changed = [0, 1].map(|ago| self.changed(ago));
        // While the computer thinks, the last move is the player's own.
        let opponents = &changed[usize::from(self.game.awaited_reply().is_some())];
        let unpaired = grouped.then(|| self.game.position().nim_sum().0 as u8);
        let row = |index: usize| {
            let joined = index > 0 && self.board.same_part(index - 1, index);
            Row {
                index,
                name: RowName::of(piles, index),
                pile: piles[index],
                ruled_by: (mixes_parts && !joined).then(|| *self.board.part(index)),
                slots: start[index].size(),
                joined,
                open: self.board.open[index],
                picked: picked[index],
                eyed: eyed[index],
                theirs: self.theirs[index],
                last: opponents[index],
                fresh: changed[0][index] | changed[1][index],
                tab_stop: (self.cursor.row == index).then_some(self.cursor.index),
                unpaired,
            }
        };
        (0..piles.len()).map(row).collect()
    }

    /// For each row, the cells that were changed `ago` moves before the latest.
    fn changed(&self, ago: usize) -> Vec<u32> {
        let index = self.game.played().checked_sub(ago + 1);
        index.map_or_else(|| covered(self.piles(), &[]), |index| changed_by(&self.game, index))
    }

    pub fn take_label(&self) -> Message {
        match &self.pick {
            Pick::Ready(_, cells) => Deed::picking(self.piles(), cells).button(),
            _ => msg!(Take),
        }
    }

    /// The last move and its reply. Before there is one, Nim shows its rule here.
    pub fn status(&self) -> Option<Message> {
        match self.game.played() {
            0 if self.standing_rule().is_some() || self.lock.is_some() => None,
            0 => Some(self.rule()),
            _ if self.game.awaited_reply().is_some() => Some(words::recent(&self.game, 1)),
            _ => Some(words::recent(&self.game, 2)),
        }
    }

    /// The rule of any game but Nim, which is shown throughout.
    pub fn standing_rule(&self) -> Option<Message> {
        (self.game.setup().kind.rulebook().theory() == Theory::Values).then(|| self.rule())
    }

    fn rule(&self) -> Message {
        self.game.setup().kind.rulebook().rule(self.game.position())
    }

    pub fn shows_hint(&self) -> bool {
        self.hint.is_some()
    }

    pub fn has_advice(&self) -> bool {
        self.advice.is_some()
    }

    /// What to do next, or the hint that was asked for.
    pub fn prompt(&self) -> Message {
        match (&self.lock, &self.advice) {
            (Some(instead), _) => instead.clone(),
            _ if self.game.winner().is_some() => words::finish(&self.game),
            (_, Some(advice)) => advice.clone(),
            _ => self.instruction(),
        }
    }

    pub fn typing_example(&self) -> Message {
        words::typing_example(&self.board)
    }

    /// The keys and how to type a move, while they are asked for.
    pub fn help(&self) -> Vec<Block> {
        if !self.lists_keys {
            return Vec::new();
        }
        let typing = words::typing_help(&self.board) + msg!(TypingCommands);
        vec![Block::List(keys::list()), Block::Paragraph(typing)]
    }

    pub(super) fn instruction(&self) -> Message {
        match (&self.pick, self.pick.cells()) {
            _ if !self.is_live() => msg!(ComputerThinks),
            (Pick::Partial(_), _) => msg!(PickAHeadToTheRight),
            (_, []) => self.game.setup().kind.rulebook().instruction(),
            (_, [cell]) if !self.board.pairs_up(*cell) => msg!(TakeOrPickAgain),
            (_, [cell]) if self.piles()[cell.row].is_coins() => msg!(TakeOrPickSecondCoin),
            (_, [_]) => msg!(TakeOrPickOtherHeap),
            _ => msg!(TakeBoth),
        }
    }
}

/// For each row, the cells that picking `cells` covers, as bits.
fn covered(piles: &[Pile], cells: &[Cell]) -> Vec<u32> {
    let mut rows = vec![0; piles.len()];
    for cell in cells {
        rows[cell.row] |= piles[cell.row].span(cell.index);
    }
    rows
}

fn changed_by(game: &Game, index: usize) -> Vec<u32> {
    let before = game.position_at(index);
    covered(&Pile::all(before), &board::cells(before, game.move_at(index)))
}

pub(super) fn taken_by_opponent(game: &Game) -> Vec<u32> {
    let mut rows = vec![0; Pile::all(game.position()).len()];
    for index in (0..game.played()).filter(|&index| seat_at(index) != game.setup().home_seat()) {
        rows.iter_mut().zip(changed_by(game, index)).for_each(|(row, cells)| *row |= cells);
    }
    rows
}

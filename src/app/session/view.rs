//! What a session looks like.

use super::{Session, keys};
use crate::app::board::{self, Cell, Cells, Pick, Pile, Row, RowName};
use crate::app::game::{Game, seat_at};
use crate::app::one_pile;
use crate::app::prose::Block;
use crate::app::reason::Theory;
use crate::app::words::{self, Deed};
use crate::text::{Message, Value, msg};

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
        // While the opponent thinks, the last move is the player's own.
        let opponents = &changed[usize::from(self.game.awaits_opponent())];
        let unpaired = grouped.then(|| self.game.position().nim_sum().0 as u8);
        let row = |index: usize| {
            let joined = index > 0 && self.board.same_part(index - 1, index);
            Row {
                index,
                name: RowName::of(piles, index),
                pile: piles[index],
                pieces: self.board.pieces,
                ruled_by: (mixes_parts && !joined).then(|| *self.board.part(index)),
                slots: start[index].live().end,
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
    fn changed(&self, ago: usize) -> Vec<Cells> {
        let index = self.game.played().checked_sub(ago + 1);
        index.map_or_else(|| covered(self.piles(), &[]), |index| changed_by(&self.game, index))
    }

    pub fn take_label(&self) -> Message {
        match &self.pick {
            Pick::Ready(_, cells) => Deed::picking(self.piles(), cells).button(),
            _ if self.piles()[0].is_track() => msg!(Add),
            _ if self.piles().iter().all(|pile| pile.is_coins()) => msg!(Flip),
            _ => msg!(Take),
        }
    }

    pub fn is_one_pile(&self) -> bool {
        one_pile::of(self.game.position()).is_some()
    }

    /// The amounts that have a button each: those of one pile, if they are few.
    pub fn quick_amounts(&self) -> Vec<u8> {
        const MOST: usize = 10;
        let amounts = one_pile::amounts(self.game.position()).map(|it| it.iter().collect());
        amounts.filter(|all: &Vec<u8>| all.len() <= MOST).unwrap_or_default()
    }

    pub fn has_pick(&self) -> bool {
        self.pick != Pick::None
    }

    /// The last move and its reply, and what is left of one pile. Before a move, it is the rule.
    pub fn status(&self) -> Option<Message> {
        let recent = match self.game.played() {
            0 if self.standing_rule().is_some() || self.lock.is_some() => None,
            0 => return Some(self.rule()),
            // Whoever is invited has not seen the rule.
            1 if self.game.sealed() == 1 && self.is_live() && self.standing_rule().is_none() => {
                Some(words::recent(&self.game, 1) + self.rule())
            }
            _ if self.game.awaited_reply().is_some() => Some(words::recent(&self.game, 1)),
            _ => Some(words::recent(&self.game, 2)),
        };
        let count = words::spoken(self.game.position(), self.board.pieces);
        Some(recent? + count.only_if(self.is_one_pile() && self.game.winner().is_none()))
    }

    /// The rule is shown throughout, unless the game is Nim or the buttons say it.
    pub fn standing_rule(&self) -> Option<Message> {
        let is_nim = self.game.setup().kind.rulebook().theory() == Theory::Sizes;
        (!is_nim && self.quick_amounts().is_empty()).then(|| self.rule())
    }

    pub fn rule(&self) -> Message {
        self.game.setup().kind.rulebook().rule(self.game.position(), self.board.pieces)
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
        words::typing_example(&self.board).only_if(self.lock.is_none())
    }

    /// The keys and how to type a move, while they are asked for.
    pub fn help(&self) -> Vec<Block> {
        if !self.lists_keys {
            return Vec::new();
        }
        let hints = Value::key(if self.gives_hints() { "on" } else { "off" });
        let typing = words::typing_help(&self.board) + msg!(TypingCommands { hints });
        vec![Block::List(keys::list(self.is_one_pile())), Block::Paragraph(typing)]
    }

    pub(super) fn instruction(&self) -> Message {
        match (&self.pick, self.pick.cells()) {
            _ if self.game.awaited_reply().is_some() => msg!(ComputerThinks),
            _ if !self.is_live() && self.game.undo_target().is_some() => msg!(SendPrompt),
            _ if !self.is_live() => msg!(AwaitFriend),
            (Pick::Partial(_), _) => msg!(PickAHeadToTheRight),
            (_, []) if !self.quick_amounts().is_empty() => {
                msg!(ChooseAnAmount { way: words::way(self.game.position()) })
            }
            (_, []) => self.game.setup().kind.rulebook().instruction(self.board.pieces),
            (_, [_]) if self.piles()[0].is_track() => msg!(AddOrPickAgain),
            (_, [cell, more @ ..]) if self.piles()[cell.row].is_coins() => match more {
                [] if self.board.pairs_up(*cell) => msg!(FlipOrPickSecondCoin),
                [] => msg!(FlipOrPickAgain),
                _ => msg!(FlipBoth),
            },
            (_, [cell]) if self.board.pairs_up(*cell) => msg!(TakeOrPickOtherHeap),
            (_, [_]) => msg!(TakeOrPickAgain),
            _ => msg!(TakeBoth),
        }
    }
}

/// For each row, the cells that picking `cells` covers.
fn covered(piles: &[Pile], cells: &[Cell]) -> Vec<Cells> {
    let mut rows = vec![0; piles.len()];
    for cell in cells {
        rows[cell.row] |= piles[cell.row].span(cell.index);
    }
    rows
}

fn changed_by(game: &Game, index: usize) -> Vec<Cells> {
    let before = game.position_at(index);
    covered(&Pile::all(before), &board::cells(before, game.move_at(index)))
}

pub(super) fn taken_by_opponent(game: &Game) -> Vec<Cells> {
    let mut rows = vec![0; Pile::all(game.position()).len()];
    for index in (0..game.played()).filter(|&index| seat_at(index) != game.setup().home_seat()) {
        rows.iter_mut().zip(changed_by(game, index)).for_each(|(row, cells)| *row |= cells);
    }
    rows
}

//! What the page draws for a row and for each of its cells. Both are cheap to compare, and are put
//! into words only when they have changed.

use super::{Cell, Cells, Row};
use crate::text::{Join, Message, msg, powers};

#[derive(Clone, PartialEq)]
pub struct RowView {
    pub row: Row,
    /// How many cells it had at the start.
    pub slots: u8,
    /// Its own rule, where the rows differ.
    pub rule: Option<Message>,
    /// Whether it shares a part with the row above.
    pub is_joined: bool,
    /// The cells that belong to some move.
    pub open: Cells,
    pub picked: Cells,
    /// About to be changed by the computer.
    pub previewed: Cells,
    /// Taken by the opponent, or by Player 2.
    pub theirs: Cells,
    /// Changed by the last move of the other player.
    pub last: Cells,
    /// Changed by the last move or the one before.
    pub fresh: Cells,
    /// The board's one Tab stop, if it is in this row.
    pub tab_stop: Option<u8>,
    /// The nim-sum, when the pieces are shown in groups.
    pub unpaired: Option<u8>,
    /// Whether the groups are shown without saying which of them have partners.
    pub hides_pairs: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct PieceView {
    pub cell: Cell,
    /// The piece's row, or nothing where the cell shows only the outline of a piece that has gone.
    pub row: Option<Row>,
    pub is_open: bool,
    pub is_picked: bool,
    pub is_previewed: bool,
    pub is_theirs: bool,
    pub is_last: bool,
    pub is_fresh: bool,
    pub is_tab_stop: bool,
    pub group: Option<Group>,
}

/// A piece's place in its group of 16, 8, 4, 2 or 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Group {
    pub opens: bool,
    pub closes: bool,
    pub unpaired: bool,
}

impl RowView {
    pub fn piece(&self, index: u8) -> PieceView {
        let has = |cells: Cells| cells >> index & 1 == 1;
        PieceView {
            cell: Cell { row: self.row.index, index },
            row: self.row.has(index).then_some(self.row),
            is_open: has(self.open),
            is_picked: has(self.picked),
            is_previewed: has(self.previewed),
            is_theirs: has(self.theirs & !self.row.present),
            is_last: has(self.last),
            is_fresh: has(self.fresh),
            is_tab_stop: self.tab_stop == Some(index),
            group: self.group(index),
        }
    }

    /// Its groups in words, for those who cannot see the outlines.
    pub fn groups(&self) -> Option<Message> {
        let unpaired = u64::from(self.unpaired?);
        let group = |size| match size & unpaired {
            _ if self.hides_pairs => msg!(GroupPlain { size }),
            0 => msg!(GroupPaired { size }),
            _ => msg!(GroupUnpaired { size }),
        };
        let groups: Vec<_> = powers(self.row.size().into()).map(group).collect();
        (!groups.is_empty()).then(|| msg!(Groups { groups: Message::List(Join::Commas, groups) }))
    }

    fn group(&self, index: u8) -> Option<Group> {
        let (unpaired, count) = (self.unpaired?, self.row.size());
        // Groups run largest first, so a piece's is the highest bit where it differs from the count.
        let size = (index < count).then(|| 1 << (index ^ count).ilog2())?;
        Some(Group {
            opens: index.is_multiple_of(size),
            closes: index % size == size - 1,
            unpaired: unpaired & size != 0 && !self.hides_pairs,
        })
    }
}

impl PieceView {
    pub fn name(&self) -> Message {
        self.row.map(|row| row.kind.piece_name(&row, self.cell.index)).unwrap_or_default()
    }

    /// What picking it would do.
    pub fn description(&self) -> Message {
        match self.row {
            Some(row) if self.is_open => row.kind.piece_effect(&row, self.cell.index),
            _ => msg!(CannotBePicked),
        }
    }
}

//! One position, laid out in rows, with its legal moves.

use super::{Cell, Cells, Pick, Row, indexes};
use crate::nim_core::Move;
use crate::text::{Message, msg};

pub struct LegalMove {
    pub chosen: Move,
    /// The cells to tap for it, in reading order.
    pub taps: Vec<Cell>,
}

pub struct Board {
    pub rows: Vec<Row>,
    pub moves: Vec<LegalMove>,
    /// For each row, the cells that belong to some move.
    pub open: Vec<Cells>,
    /// For each part, the rule that is told when a pick in it is no move.
    objections: Vec<Message>,
}

impl Board {
    pub fn new(rows: Vec<Row>, moves: Vec<LegalMove>, objections: Vec<Message>) -> Self {
        let mut open = vec![0; rows.len()];
        for cell in moves.iter().flat_map(|legal| &legal.taps) {
            open[cell.row] |= 1 << cell.index;
        }
        Self { rows, moves, open, objections }
    }

    /// What choosing exactly these cells amounts to.
    pub fn pick(&self, cells: &[Cell]) -> Pick {
        let same = |own: &[Cell]| own.len() == cells.len() && own.iter().all(|c| cells.contains(c));
        match (self.moves.iter().find(|legal| same(&legal.taps)), cells) {
            (Some(legal), _) => Pick::Ready(legal.chosen, legal.taps.clone()),
            (None, &[cell]) if self.pairs_up(cell) => Pick::Partial(cell),
            (None, _) => Pick::None,
        }
    }

    /// The move that these cells make, or why they make none.
    pub fn move_of(&self, cells: &[Cell]) -> Result<Move, Message> {
        self.pick(cells).ready().ok_or_else(|| self.objection(cells))
    }

    /// The pick after a tap: a picked cell is dropped, a cell that completes a move of two taps
    /// is added, and any other starts afresh.
    pub fn tap(&self, pick: &Pick, cell: Cell) -> Pick {
        let mut kept = pick.cells().to_vec();
        kept.retain(|&picked| picked != cell);
        if kept.len() < pick.cells().len() {
            return self.pick(&kept);
        }
        let mut pairs = kept.iter().rev().map(|&picked| self.pick(&[picked, cell]));
        pairs.find(|pair| *pair != Pick::None).unwrap_or_else(|| self.pick(&[cell]))
    }

    /// Whether `cell` is half of some move of two taps.
    pub fn pairs_up(&self, cell: Cell) -> bool {
        self.moves.iter().any(|legal| legal.taps.len() > 1 && legal.taps.contains(&cell))
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.rows.get(cell.row).is_some_and(|row| row.has(cell.index))
    }

    /// The cell that people mean by a row, counted from 1, and the number of a tap in it.
    pub fn cell(&self, row: u64, number: u64) -> Result<Cell, Message> {
        let row = self.row_called(row)?;
        let index = indexes(row.present).find(|&index| u64::from(row.tap(index).number) == number);
        let cell = index.map(|index| Cell { row: row.index, index });
        cell.ok_or_else(|| row.kind.out_of_reach(row, number))
    }

    pub fn row_called(&self, number: u64) -> Result<&Row, Message> {
        let row = self.rows.iter().find(|row| row.index as u64 + 1 == number);
        row.ok_or_else(|| match self.rows.len() {
            1 => msg!(OnlyOneHeap),
            heaps if number > 9999 => msg!(HeapsRun { heaps }),
            heaps => msg!(NoSuchHeap { heap: number }) + msg!(HeapsRun { heaps }),
        })
    }

    /// Why these cells are not a move.
    pub fn objection(&self, cells: &[Cell]) -> Message {
        let mut parts = cells.iter().map(|cell| self.rows[cell.row].part);
        match parts.next() {
            Some(part) if parts.all(|other| other == part) => self.objections[part].clone(),
            _ => msg!(OneHeapOnly),
        }
    }
}

//! Where the keyboard is on the board.

use super::{Cell, Row, indexes};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
}

/// The cell that a key leads to. Gaps and empty rows are skipped, and the edges stop the cursor.
pub fn step(rows: &[Row], from: Cell, step: Step) -> Cell {
    let Cell { row, index } = from;
    let mut own = indexes(rows[row].present).map(|index| Cell { row, index });
    let to = match step {
        Step::Left => own.rfind(|cell| cell.index < index),
        Step::Right => own.find(|cell| cell.index > index),
        Step::Home => own.next(),
        Step::End => own.next_back(),
        Step::Up => rows[..row].iter().rev().find_map(|row| closest(row, index)),
        Step::Down => rows[row + 1..].iter().find_map(|row| closest(row, index)),
    };
    to.unwrap_or(from)
}

/// `cell` if it still holds a piece, or else the closest that does.
pub fn nearest(rows: &[Row], cell: Cell) -> Cell {
    let (above, below) = rows.split_at(cell.row.min(rows.len()));
    let mut outwards = below.iter().chain(above.iter().rev());
    outwards.find_map(|row| closest(row, cell.index)).unwrap_or_default()
}

fn closest(row: &Row, to: u8) -> Option<Cell> {
    let index = indexes(row.present).min_by_key(|index| index.abs_diff(to))?;
    Some(Cell { row: row.index, index })
}

//! The places on a board.

/// The place of one piece. Both fields count from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cell {
    pub row: usize,
    pub index: u8,
}

/// Some cells of one row, as bits.
pub type Cells = u128;

pub fn first_cells(count: u8) -> Cells {
    (1 << count) - 1
}

/// The index of each of `cells`, from the left.
pub fn indexes(cells: Cells) -> impl DoubleEndedIterator<Item = u8> {
    let (start, end) = (cells.trailing_zeros(), Cells::BITS - cells.leading_zeros());
    (start as u8..end as u8).filter(move |index| cells >> index & 1 == 1)
}

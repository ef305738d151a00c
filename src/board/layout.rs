//! How a board's rows wrap, for the shape of the space that it has.

use super::{Look, Row, has_matches};

/// A heap of up to this many stones is never wrapped by choice.
const SHORT: u8 = 7;
/// A line of this many fits any phone.
const DOZEN: u8 = 12;

/// A board's size, in cells.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Layout {
    pub columns: u8,
    /// In tenths of a cell.
    pub height: u32,
}

impl Layout {
    /// The wrapping that gives the largest cells in a space `shape` tenths as wide as it is high.
    pub fn fit(rows: &[Row], shape: u32) -> Self {
        // Only a wide space is sure to hold a longer line of one pile, which must not wrap by itself.
        let longest = if one_pile(rows).is_some() && shape < 20 { DOZEN } else { u8::MAX };
        // A match stands three times as high as it is wide.
        let shape = if has_matches(rows) { 3 * shape } else { shape };
        let widest = rows.iter().map(|row| row.length).max().unwrap_or(1).max(1);
        let at = |columns: u8| {
            let lines = |row: &Row| u32::from(row.length.div_ceil(columns).max(1));
            Self {
                columns,
                height: rows.iter().map(|row| lines(row) * row.kind.look().height).sum(),
            }
        };
        // A heap reads best on one line, so wrapping has to gain more than a quarter.
        let size = |layout: &Self| {
            let cell = (1000 * shape / (10 * u32::from(layout.columns)))
                .min(10_000 / layout.height.max(1));
            if layout.columns == widest { cell + cell / 4 } else { cell }
        };
        let wrapped = wrappings(rows, widest).into_iter().filter(|_| widest > SHORT);
        wrapped
            .chain([widest])
            .filter(|&it| it <= longest)
            .map(at)
            .max_by_key(size)
            .unwrap_or_default()
    }

    /// Whether a heap among others is too long to count at a glance.
    pub fn is_long(rows: &[Row]) -> bool {
        rows.len() > 1 && rows.iter().any(|row| row.count() > Some(SHORT))
    }
}

/// How the board looks, if it is a single row that is read by counting.
fn one_pile(rows: &[Row]) -> Option<Look> {
    let [row] = rows else { return None };
    row.count().map(|_| row.kind.look())
}

/// The lengths of line that suit these rows.
fn wrappings(rows: &[Row], widest: u8) -> Vec<u8> {
    let lengths = SHORT - 2..widest;
    let exact: Vec<u8> = lengths.clone().filter(|&length| widest.is_multiple_of(length)).collect();
    match one_pile(rows) {
        // One pile is counted at a glance: 21 is three sevens, and 23 is two tens and three.
        Some(look) if !look.counts_up && exact.iter().any(|&length| length <= DOZEN) => exact,
        Some(_) => [5, 10, 20].into_iter().filter(|length| lengths.contains(length)).collect(),
        // At a power of two, no group that fits on a line is split.
        None => [8, 16].into_iter().filter(|length| lengths.contains(length)).collect(),
    }
}

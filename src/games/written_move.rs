//! A move as a link writes it: for each tap, the row's letter and a number.

use super::position;
use crate::board::{Cell, Pieces};
use crate::nim_core::{Move, Position};
use crate::notation::numbers;

pub fn write(before: &Position, chosen: Move) -> String {
    let rows = position::rows(before);
    let write = |cell: &Cell| {
        format!("{}{}", char::from(b'a' + cell.row as u8), rows[cell.row].tap(cell.index).number)
    };
    position::taps(&rows, chosen).iter().map(write).collect()
}

pub fn read(word: &str, before: &Position) -> Option<Move> {
    let board = position::board(before, Pieces::default());
    let mut counts = word.split(|c: char| c.is_ascii_alphabetic());
    counts.next().filter(|before| before.is_empty())?;
    let mut cells = Vec::new();
    for (letter, count) in
        word.to_ascii_lowercase().bytes().filter(u8::is_ascii_alphabetic).zip(counts)
    {
        cells.push(board.cell(u64::from(letter - b'a') + 1, numbers::digits(count)?).ok()?);
    }
    board.pick(&cells).ready()
}

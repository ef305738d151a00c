//! Moves as people type them, in the forms that most games share, and examples of those forms.

use crate::board::{Board, Cell, Row, Tap};
use crate::nim_core::Move;
use crate::notation::Word;
use crate::notation::move_forms::{self, Count, Phrase};
use crate::text::{Message, Value};

/// The move that `words` name. `help` is said where they are in none of the forms.
pub(super) fn general_move(words: &[Word], board: &Board, help: Message) -> Result<Move, Message> {
    let fitting = move_forms::fitting(words).find_map(|it| Some((named_rows(&it, board)?, it)));
    let Some((rows, phrase)) = fitting else { return Err(help) };
    let mut cells = Vec::new();
    for number in rows {
        let row = board.row_called(number)?;
        let size = u64::from(row.size());
        let is_other_piece = if is_by_place(row) { phrase.takes } else { phrase.flips };
        for &count in &phrase.counts {
            cells.push(match count {
                _ if is_other_piece => return Err(help),
                Count::Number(count) => board.cell(number, count)?,
                Count::All(said) if said.is_none_or(|said| said == size) => {
                    board.cell(number, size)?
                }
                Count::All(_) => return Err(help),
            });
        }
    }
    board.move_of(&cells)
}

/// Whether a move in this row says which pieces, and not how many.
fn is_by_place(row: &Row) -> bool {
    row.count().is_none()
}

/// The rows that `phrase` names, or that the board leaves no doubt about.
fn named_rows(phrase: &Phrase, board: &Board) -> Option<Vec<u64>> {
    let rows_where = |test: &dyn Fn(&Row) -> bool| -> Vec<u64> {
        board.rows.iter().filter(|row| test(row)).map(|row| row.index as u64 + 1).collect()
    };
    let (stocked, by_place) = (rows_where(&|row| row.size() > 0), rows_where(&is_by_place));
    let only = |rows: Vec<u64>| Some(rows).filter(|rows| rows.len() == 1);
    let is_alone = board.rows.len() == 1;
    match phrase {
        Phrase { rows, is_both: true, .. } if rows.len() == 1 => None,
        // Three numbers are no row and two coins where there is only one row.
        Phrase { rows, flips: true, names_coins: false, .. } if !rows.is_empty() && is_alone => {
            None
        }
        Phrase { rows, .. } if !rows.is_empty() => Some(rows.clone()),
        Phrase { is_both: true, .. } => {
            let rows_of_part =
                |row: &Row| board.rows.iter().filter(|it| it.part == row.part).count();
            let pairs = rows_where(&|row| rows_of_part(row) == 2);
            Some(if pairs.is_empty() { stocked } else { pairs }).filter(|rows| rows.len() > 1)
        }
        Phrase { names_coins: true, .. } => only(by_place),
        _ if phrase.counts.len() > 1 => only(by_place).filter(|_| is_alone),
        _ => only(stocked).or(only(by_place).filter(|_| is_alone)),
    }
}

/// Chooses the wording of an example.
pub fn shape(board: &Board) -> Value {
    Value::key(match &board.rows[..] {
        [row] => row.kind.key(),
        rows if rows.iter().any(is_by_place) => "mixed",
        _ => "heaps",
    })
}

/// A move of one tap that can be played now. Where it can, it has two different numbers, to show
/// which is which.
pub fn example(board: &Board) -> Option<Tap> {
    let singles = board.moves.iter().filter(|legal| legal.taps.len() == 1);
    let taps = singles.map(|legal| board.rows[legal.taps[0].row].tap(legal.taps[0].index));
    taps.min_by_key(|tap| (tap.row == usize::from(tap.number), tap.number))
}

/// The moves of two taps that can be played now.
pub(super) fn pairs(board: &Board) -> impl Iterator<Item = [Tap; 2]> {
    let pairs = board.moves.iter().filter_map(|legal| <[Cell; 2]>::try_from(&legal.taps[..]).ok());
    pairs.map(|pair| pair.map(|cell| board.rows[cell.row].tap(cell.index)))
}

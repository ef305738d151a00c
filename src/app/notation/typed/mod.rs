//! Moves as people type them. A move is one of the listed [`forms`], and anything else is refused.

mod forms;
mod split;

use super::{Vocabulary, Word};
use crate::app::board::{Board, Pile};
use crate::app::words;
use crate::nim_core::Move;
use crate::text::Message;
use forms::{Count, Phrase};

/// The move that `text` names, or why it names none.
pub fn read(text: &str, board: &Board, vocabulary: &Vocabulary) -> Result<Move, Message> {
    let help = || words::typing_help(board);
    let words = split::words(text, vocabulary).map_err(|fault| fault + help())?;
    if let [Pile::Track { total, .. }] = board.piles[..] {
        let cells = [board.cell(1, added(&words, total.into()).ok_or_else(help)?)?];
        return board.pick(&cells).ready().ok_or_else(|| board.objection(&cells) + help());
    }
    let fitting = forms::fitting(&words).find_map(|phrase| Some((rows(&phrase, board)?, phrase)));
    let (rows, phrase) = fitting.ok_or_else(help)?;
    let mut cells = Vec::new();
    for &row in &rows {
        let pile = board.piles[board.row_called(row)?];
        let size = u64::from(pile.size());
        let is_other_piece = if pile.is_coins() { phrase.takes } else { phrase.flips };
        for &count in &phrase.counts {
            cells.push(match count {
                _ if is_other_piece => return Err(help()),
                Count::Number(number) => board.cell(row, number)?,
                Count::All(said) if said.is_none_or(|said| said == size) => {
                    board.cell(row, size)?
                }
                Count::All(_) => return Err(help()),
            });
        }
    }
    board.pick(&cells).ready().ok_or_else(|| board.objection(&cells))
}

/// How much a move in a race adds: `3`, `add 3`, `say 15`, or the numbers themselves, `13 14 15`.
fn added(words: &[Word], total: u64) -> Option<u64> {
    use Word::*;
    match *words {
        [Number(amount)] | [Add, Number(amount)] => Some(amount),
        [Say | To, Number(reached)] | [Say, To, Number(reached)] => reached.checked_sub(total),
        [Say, ref said @ ..] | ref said => {
            let said = match said {
                [first @ .., And, last] if !first.is_empty() => {
                    [first, std::slice::from_ref(last)].concat()
                }
                _ => said.to_vec(),
            };
            let counts_on = said.iter().zip(total + 1..).all(|(word, next)| *word == Number(next));
            (counts_on && !said.is_empty()).then_some(said.len() as u64)
        }
    }
}

/// The rows that `phrase` names, or that the board leaves no doubt about.
fn rows(phrase: &Phrase, board: &Board) -> Option<Vec<u64>> {
    let rows_where = |test: &dyn Fn(usize, Pile) -> bool| -> Vec<u64> {
        let rows = board.piles.iter().enumerate().filter(|&(row, &pile)| test(row, pile));
        rows.map(|(row, _)| row as u64 + 1).collect()
    };
    let stocked = rows_where(&|_, pile| pile.size() > 0);
    let coins = rows_where(&|_, pile| pile.is_coins());
    let only = |rows: Vec<u64>| Some(rows).filter(|rows| rows.len() == 1);
    match phrase {
        Phrase { rows, is_both: true, .. } if rows.len() == 1 => None,
        // Three numbers are no row and two coins where there is only one row.
        Phrase { rows, flips: true, names_coins: false, .. }
            if !rows.is_empty() && board.piles.len() == 1 =>
        {
            None
        }
        Phrase { rows, .. } if !rows.is_empty() => Some(rows.clone()),
        Phrase { is_both: true, .. } => {
            let pairs = rows_where(&|row, _| Pile::of(board.part(row)).len() == 2);
            Some(if pairs.is_empty() { stocked } else { pairs }).filter(|rows| rows.len() > 1)
        }
        Phrase { names_coins: true, .. } => only(coins),
        _ if phrase.counts.len() > 1 => only(coins).filter(|_| board.piles.len() == 1),
        _ => only(stocked).or(only(coins).filter(|_| board.piles.len() == 1)),
    }
}

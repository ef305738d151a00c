//! Turning Turtles.

use super::answer::{self, Answer};
use crate::games;
use crate::nim_core::{Coins, Move, Part, Position, Rules};
use crate::notation::ReadError;
use crate::session::{explain, reason};
use crate::text::{Block, Message, SumTable, msg};

/// A head is 1.
pub fn row(faces: &[u64]) -> Result<Coins, Message> {
    let heads: Vec<bool> = faces.iter().map(|&face| face == 1).collect();
    Coins::new(&heads).map_err(|fault| ReadError::from(fault).message())
}

pub fn answer(faces: &[u64], rules: Rules) -> Result<Answer, Message> {
    let coins = row(faces)?;
    let (part, position) = (Part::Turtles(coins), Position::from(Part::Turtles(coins)));
    let places: Vec<u64> = coins.heads().map(u64::from).collect();
    let misere = match rules {
        Rules::Normal => Message::default(),
        Rules::Misere if position.is_reversed(rules) => msg!(RowReversed),
        Rules::Misere => msg!(RowMisere),
    };
    let reason = |chosen: &Move| {
        let (row, value) = (games::rows_of(&chosen.to())[0].label(), chosen.to().grundy().0);
        msg!(RowReason { row, value })
    };
    let reasons: Vec<_> = position.winning_moves(rules).iter().map(reason).collect();
    let mut working = vec![Block::Paragraph(explain::derivation(&part, rules))];
    working.extend((!reasons.is_empty()).then_some(Block::List(reasons)));
    let why = msg!(SumOfPlaces { sum: position.nim_sum().0 }) + misere;
    Ok(Answer {
        sum: Some(SumTable {
            name: msg!(ColumnHead),
            value: msg!(ColumnPlace),
            ..answer::sum_table(&places, None)
        }),
        working,
        ..Answer::listing(position.is_won(rules), why, reason::winning_moves(&position, rules))
    })
}

//! Solves Turning Turtles.

use super::answer::{self, Answer, Question};
use crate::app::board::Pile;
use crate::app::notation::ReadError;
use crate::app::notation::paste::{self, Pasted};
use crate::app::prose::Block;
use crate::app::sum_table::SumTable;
use crate::app::{explain, reason};
use crate::nim_core::{Part, Position};
use crate::text::{Message, msg};

pub fn answer(&Question { text, rules, .. }: &Question) -> Result<Answer, ReadError> {
    let Pasted { value: coins, notes } = paste::coins(text)?;
    let (part, written) = (Part::Turtles(coins), Pile::Coins(coins).to_string());
    let position = Position::from(part);
    let places: Vec<u64> = coins.heads().map(u64::from).collect();
    let reversal = msg!(RowReversed).only_if(position.is_reversed(rules));
    let moves = reason::winning_moves(&position, rules);
    Ok(Answer {
        reading: msg!(ReadCoins { count: coins.count(), coins: &written })
            + Message::sentences(notes),
        written,
        won: position.is_won(rules),
        why: msg!(SumOfPlaces { sum: position.nim_sum().0 }) + reversal,
        move_count: moves.len(),
        moves,
        sum: Some(SumTable {
            name: msg!(ColumnHead),
            value: msg!(ColumnPlace),
            ..answer::sum_table(&places, None)
        }),
        extra: vec![Block::Paragraph(explain::derivation(&part, rules))],
    })
}

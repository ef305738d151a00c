//! Staircase Nim: move any number of coins down one step. Those that leave step 1 are out.

use super::answer::{self, Answer, SHORT};
use crate::nim_core::Rules;
use crate::text::{Block, Message, SumTable, msg};

pub fn answer(steps: &[u64], rules: Rules) -> Result<Answer, Message> {
    if rules == Rules::Misere {
        return Err(msg!(NoMisere));
    }
    let odd: Vec<u64> = steps.iter().copied().step_by(2).collect();
    let mut table = SumTable {
        name: msg!(ColumnStep),
        value: msg!(ColumnCoins),
        ..answer::sum_table(&odd, None)
    };
    table
        .terms
        .iter_mut()
        .zip((1..).step_by(2))
        .for_each(|(term, step)| term.name = Message::verbatim(step));
    let (sum, mut moves, mut reasons) = (table.marked, Vec::new(), Vec::new());
    for (&old, step) in odd.iter().zip((1usize..).step_by(2)).filter(|_| sum != 0) {
        // An odd step loses coins to the one below, or gains them from the one above.
        let new = old ^ sum;
        let (from, count) = (step + usize::from(new > old), old.abs_diff(new));
        if steps.get(from - 1).is_some_and(|&coins| coins >= count) {
            moves.push(msg!(StaircaseMove { count, step: from }));
            reasons.push(msg!(StaircaseReason { step, old, new }));
        }
    }
    reasons.truncate(SHORT);
    let mut working = vec![Block::Paragraph(msg!(StaircaseHow))];
    working.extend((!reasons.is_empty()).then_some(Block::List(reasons)));
    Ok(Answer {
        sum: Some(table),
        working,
        ..Answer::listing(sum != 0, msg!(StaircaseWhy { sum }), moves)
    })
}

//! Solves Wythoff's game.

use super::answer::{self, Answer, Question};
use super::heaps::{LARGEST_HEAP, read_heaps};
use crate::app::notation::{ReadError, dashed, paste::Pasted};
use crate::app::prose::{Outcome, OutcomeTable};
use crate::nim_core::{Part, Rules, wythoff};
use crate::text::{Message, Value, msg};

pub fn answer(&Question { text, rules, .. }: &Question) -> Result<Answer, ReadError> {
    let Pasted { value: heaps, notes } = read_heaps(text, LARGEST_HEAP)?;
    let [a, b] = heaps[..] else { return Err(ReadError::NotAPair(heaps.len())) };
    let line = |[first, second]: [u64; 2]| {
        let from = Value::Key(match (first < a, second < b) {
            (true, true) => "both",
            (true, false) => "first",
            (false, _) => "second",
        });
        msg!(WythoffMove { count: (a - first).max(b - second), from, first, second })
    };
    let moves: Vec<_> = wythoff::winning_moves([a, b], rules).into_iter().map(line).collect();
    let difference = a.abs_diff(b);
    let [smaller, larger] = wythoff::losing_pair(difference);
    let reverses = rules == Rules::Misere && wythoff::reverses([a, b]);
    let reversal = msg!(WythoffReversed).only_if(reverses);
    Ok(Answer {
        written: dashed(&heaps),
        reading: answer::heaps_read(&heaps) + Message::sentences(notes),
        won: wythoff::is_won([a, b], rules),
        why: msg!(WythoffWhy { difference, smaller, larger }) + reversal,
        move_count: moves.len(),
        moves,
        sum: None,
        extra: every_pair([a, b], rules).map(answer::outcomes).unwrap_or_default(),
    })
}

/// Nothing for a pair too large for the board, whose Grundy values are not known here.
fn every_pair([a, b]: [u64; 2], rules: Rules) -> Option<OutcomeTable> {
    Part::wythoff(a, b).ok()?;
    let outcome = |x: u64, y: u64| {
        let value = Part::wythoff(x, y).map_or(0, |part| part.grundy().0);
        let is_lost = !wythoff::is_won([x, y], rules);
        let text = if is_lost { msg!(PairLost { value }) } else { msg!(PairWon { value }) };
        Outcome { text, is_lost }
    };
    Some(OutcomeTable {
        caption: msg!(EveryPairCaption),
        columns: [msg!(ColumnHeaps)].into_iter().chain((0..=b).map(Message::verbatim)).collect(),
        rows: (0..=a).map(|x| (x, (0..=b).map(|y| outcome(x, y)).collect())).collect(),
    })
}

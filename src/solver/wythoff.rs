//! Wythoff's game, at any size.

use super::answer::Answer;
use crate::nim_core::{Part, Rules, wythoff};
use crate::notation::ReadError;
use crate::text::{Block, Message, Value, VerdictCell, VerdictTable, msg};

pub fn answer(heaps: &[u64], rules: Rules) -> Result<Answer, Message> {
    let &[a, b] = heaps else { return Err(ReadError::NotAPair(heaps.len()).message()) };
    let order = |&[first, second]: &[u64; 2]| {
        let from = Value::key(match (first < a, second < b) {
            (true, true) => "both",
            (true, false) => "first",
            (false, _) => "second",
        });
        msg!(WythoffMove { count: (a - first).max(b - second), from, first, second })
    };
    let (wins, won) = (wythoff::winning_moves([a, b], rules), wythoff::is_won([a, b], rules));
    let why = if won { msg!(WythoffNotLost) } else { lost_because([a, b], rules) };
    let mut working = vec![Block::Paragraph(
        msg!(WythoffHow) + msg!(WythoffMisere).only_if(rules == Rules::Misere),
    )];
    working.extend(
        (!wins.is_empty())
            .then(|| Block::List(wins.iter().map(|&it| lost_because(it, rules)).collect())),
    );
    if let Some(table) = every_pair([a, b], rules) {
        working.extend([Block::Paragraph(msg!(OutcomeKey)), Block::Verdicts(table)]);
    }
    Ok(Answer { working, ..Answer::listing(won, why, wins.iter().map(order).collect()) })
}

fn lost_because(pair @ [first, second]: [u64; 2], rules: Rules) -> Message {
    match rules == Rules::Misere && wythoff::reverses(pair) {
        true => msg!(WythoffReversed { first, second }),
        false => msg!(WythoffLost {
            first,
            second,
            difference: first.abs_diff(second),
            smaller: first.min(second)
        }),
    }
}

/// Nothing for a pair too large for the board, whose Grundy values are not known here.
fn every_pair([a, b]: [u64; 2], rules: Rules) -> Option<VerdictTable> {
    Part::wythoff(a, b).ok()?;
    let outcome = |x: u64, y: u64| {
        let value = Part::wythoff(x, y).map_or(0, |part| part.grundy().0);
        VerdictCell::of(value, !wythoff::is_won([x, y], rules))
    };
    Some(VerdictTable {
        caption: msg!(EveryPairCaption),
        columns: [msg!(ColumnHeaps)].into_iter().chain((0..=b).map(Message::verbatim)).collect(),
        rows: (0..=a)
            .map(|x| (Message::verbatim(x), (0..=b).map(|y| outcome(x, y)).collect()))
            .collect(),
        has_lists: false,
    })
}

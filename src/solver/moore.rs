//! Moore's Nim: take from at least one and at most `k` heaps.

use super::answer::{self, Answer, MOST_LISTED, SHORT};
use crate::nim_core::Rules;
use crate::text::{Block, Join, Message, SumTable, msg};

/// Every move is tried where the heaps can be cut down in no more ways than this.
const MOST_TRIED: u64 = 200_000;

/// How many heaps have each binary digit, by its worth, largest first.
fn columns(heaps: &[u64]) -> impl Iterator<Item = (u64, u64)> {
    let width = u64::BITS - heaps.iter().fold(0, |all, heap| all | heap).leading_zeros();
    (0..width).rev().map(|bit| (1 << bit, heaps.iter().map(|heap| heap >> bit & 1).sum()))
}

fn is_lost(heaps: &[u64], k: u64, rules: Rules) -> bool {
    match rules == Rules::Misere && heaps.iter().all(|&heap| heap < 2) {
        true => heaps.iter().sum::<u64>() % (k + 1) == 1,
        false => columns(heaps).all(|(_, ones)| ones % (k + 1) == 0),
    }
}

pub fn answer(heaps: &[u64], k: u64, rules: Rules) -> Answer {
    let won = !is_lost(heaps, k, rules);
    let ways = heaps
        .iter()
        .try_fold(1, |ways: u64, heap| ways.checked_mul(heap + 1).filter(|&it| it <= MOST_TRIED));
    let wins = match ways {
        _ if !won => Vec::new(),
        Some(_) => every_win(heaps, k, rules),
        None => vec![one_win(heaps, k, rules)],
    };
    let order = |after: &Vec<u64>| {
        let changed = heaps.iter().zip(after).zip(1usize..).filter(|((old, new), _)| old != new);
        let takes = changed.map(|((old, new), heap)| msg!(MooreTake { count: old - new, heap }));
        msg!(MooreMove { takes: Message::List(Join::And, takes.collect()) })
    };
    let counted = |heaps: &[u64]| {
        let counts = columns(heaps).map(|(worth, ones)| msg!(MooreColumn { worth, ones }));
        let counts = if heaps.iter().any(|&heap| heap > 0) {
            Message::List(Join::Commas, counts.collect())
        } else {
            Message::verbatim(0)
        };
        msg!(MooreCounts { heaps: answer::some_of(heaps, 10, Join::Commas), counts })
    };
    let why = msg!(MooreWhy { divisor: k + 1 })
        + msg!(MooreMisere { divisor: k + 1 }).only_if(rules == Rules::Misere);
    let mut working = vec![Block::Paragraph(counted(heaps))];
    if !wins.is_empty() {
        working.extend([
            Block::Paragraph(msg!(MooreAfter)),
            Block::List(wins.iter().take(SHORT).map(|it| counted(it)).collect()),
        ]);
    }
    Answer {
        move_count: wins.len(),
        is_open_ended: won && ways.is_none(),
        is_sample: wins.len() > MOST_LISTED,
        sum: Some(SumTable {
            caption: msg!(MooreCaption),
            total: None,
            marked: 0,
            ..answer::sum_table(heaps, None)
        }),
        working,
        ..Answer::listing(won, why, wins.iter().take(MOST_LISTED).map(order).collect())
    }
}

fn every_win(heaps: &[u64], k: u64, rules: Rules) -> Vec<Vec<u64>> {
    let (mut wins, mut after) = (Vec::new(), heaps.to_vec());
    // Counts down like an odometer.
    while let Some(at) = after.iter().position(|&heap| heap > 0) {
        after[at] -= 1;
        after[..at].copy_from_slice(&heaps[..at]);
        if heaps.iter().zip(&after).filter(|(old, new)| old != new).count() as u64 <= k
            && is_lost(&after, k, rules)
        {
            wins.push(after.clone());
        }
    }
    wins
}

/// Moore's own method: mend the columns from the left. A heap that has been cut is free below that.
fn one_win(heaps: &[u64], k: u64, rules: Rules) -> Vec<u64> {
    let (mut after, mut free) = (heaps.to_vec(), Vec::new());
    for (worth, _) in columns(heaps) {
        let ones: Vec<usize> =
            (0..heaps.len()).filter(|at| !free.contains(at) && heaps[*at] & worth != 0).collect();
        let spare = ones.len() % (k as usize + 1);
        let wanted = (k as usize + 1 - spare) % (k as usize + 1);
        if wanted <= free.len() {
            free[..wanted].iter().for_each(|&at| after[at] |= worth);
        } else {
            ones[..spare].iter().for_each(|&at| after[at] &= !(2 * worth - 1));
            free.extend(&ones[..spare]);
        }
    }
    if rules == Rules::Misere && after.iter().all(|&heap| heap < 2) {
        singles(heaps, k)
    } else {
        after
    }
}

/// Leaves one more single stone than a multiple of `k + 1`, and nothing else.
fn singles(heaps: &[u64], k: u64) -> Vec<u64> {
    let stocked = heaps.iter().filter(|&&heap| heap > 0).count();
    let mut order: Vec<usize> = (0..heaps.len()).filter(|&at| heaps[at] > 0).collect();
    // The large heaps must change anyway, so they are the first to be emptied.
    order.sort_by_key(|&at| heaps[at] == 1);
    let mut after: Vec<u64> = heaps.iter().map(|&heap| heap.min(1)).collect();
    order.iter().take(stocked.saturating_sub(1) % (k as usize + 1)).for_each(|&at| after[at] = 0);
    after
}

//! Nim and subtraction positions that are too large for the board.

use super::subtraction::fill_values;
use super::verdict::{Sum, Value};
use super::{Nimber, Rules};

pub struct Solution {
    pub won: bool,
    /// Whether this is a misère ending, where the verdict of normal play is reversed.
    pub reversed: bool,
    pub nim_sum: Nimber,
    /// For each heap, every amount whose taking wins.
    pub takes: Vec<Vec<u64>>,
}

pub fn nim(heaps: &[u64], rules: Rules) -> Solution {
    // Only three sizes can be worth leaving: the one that cancels the rest, and 0 or 1 in misère.
    // Raising the first to 2 keeps them distinct.
    let candidates = |heap: u64, nim_sum: Nimber| {
        let sizes = [(heap ^ nim_sum.0).max(2), 1, 0];
        sizes.iter().filter(|&&left| left < heap).map(|left| heap - left).collect()
    };
    solve(heaps, rules, &|heap| heap, &candidates)
}

/// `values` comes from [`subtraction_values`] and reaches the largest heap.
pub fn subtraction(heaps: &[u64], amounts: &[u64], values: &[u8], rules: Rules) -> Solution {
    let candidates = |heap: u64, _| amounts.iter().copied().filter(|&n| n <= heap).collect();
    solve(heaps, rules, &|heap| values[heap as usize].into(), &candidates)
}

/// The Grundy value of each heap from 0 to `largest`, for at most 100 amounts.
pub fn subtraction_values(largest: u64, amounts: &[u64]) -> Vec<u8> {
    let mut values = vec![0; largest as usize + 1];
    fill_values(&mut values, amounts);
    values
}

/// Whether the player to move wins one lone heap of this Grundy value.
pub fn heap_is_won(grundy: u8, rules: Rules) -> bool {
    Sum::of([Value::of_heap(grundy.into())].into_iter()).is_won(rules)
}

fn solve(
    heaps: &[u64],
    rules: Rules,
    grundy: &dyn Fn(u64) -> u64,
    candidates: &dyn Fn(u64, Nimber) -> Vec<u64>,
) -> Solution {
    let value = |heap| Value::of_heap(grundy(heap));
    let sum = Sum::of(heaps.iter().map(|&heap| value(heap)));
    let winning = |&heap: &u64| {
        let mut amounts = candidates(heap, sum.nim_sum);
        amounts.retain(|amount| sum.wins_by(value(heap), value(heap - amount), rules));
        amounts
    };
    Solution {
        won: sum.is_won(rules),
        reversed: sum.is_reversed(rules),
        nim_sum: sum.nim_sum,
        takes: heaps.iter().map(winning).collect(),
    }
}

//! Wythoff's game: Grundy values for the board, and losing pairs of any size.

use super::{Nimber, Rules, Stones, nimber::mex, verdict::PartValue};
use std::sync::LazyLock;

const SIDE: usize = Stones::MAX as usize + 1;

/// No formula is known for these, so they come from the definition.
static VALUES: LazyLock<[[u8; SIDE]; SIDE]> = LazyLock::new(|| {
    let mut values = [[0; SIDE]; SIDE];
    for a in 0..SIDE {
        for b in 0..SIDE {
            let first = (0..a).map(|left| values[left][b]);
            let second = (0..b).map(|left| values[a][left]);
            let both = (0..a.min(b)).map(|n| values[a - n - 1][b - n - 1]);
            values[a][b] = mex(first.chain(second).chain(both));
        }
    }
    values
});

pub(super) fn value(a: Stones, b: Stones) -> PartValue {
    let (a, b) = (a.count(), b.count());
    PartValue {
        grundy: Nimber(VALUES[usize::from(a)][usize::from(b)].into()),
        reverses: reverses([a.into(), b.into()]),
    }
}

pub fn reverses([a, b]: [u64; 2]) -> bool {
    matches!((a.min(b), a.max(b)), (0, 0 | 1) | (1 | 2, 2))
}

/// ⌊nφ⌋, in integers: floating point is wrong for large `n`.
fn times_phi(n: u64) -> u64 {
    // φ² = φ + 1, so m ≤ nφ exactly when m² ≤ n(m + n). Find the largest such m, bit by bit.
    let fits = |m: u64| u128::from(m) * u128::from(m) <= u128::from(n) * u128::from(m + n);
    (0..62).rev().fold(0, |m, bit| if fits(m | 1 << bit) { m | 1 << bit } else { m })
}

/// The one pair with this difference that is lost in normal play, smaller heap first.
pub fn losing_pair(difference: u64) -> [u64; 2] {
    let smaller = times_phi(difference);
    [smaller, smaller + difference]
}

/// The size that makes a pair with `heap` that is lost in normal play.
fn partner(heap: u64) -> u64 {
    // If `heap` is the smaller of the pair, the difference is ⌊heap/φ⌋ + 1.
    let over_phi = times_phi(heap) - heap;
    match losing_pair(over_phi + 1) {
        [smaller, larger] if smaller == heap => larger,
        _ => over_phi,
    }
}

/// Whether the player to move wins. Heaps are at most 10¹⁸.
pub fn is_won(pair @ [a, b]: [u64; 2], rules: Rules) -> bool {
    let lost_in_normal_play = losing_pair(a.abs_diff(b))[0] == a.min(b);
    lost_in_normal_play == (rules == Rules::Misere && reverses(pair))
}

/// Every pair that a winning move leaves. Heaps are at most 10¹⁸.
pub fn winning_moves([a, b]: [u64; 2], rules: Rules) -> Vec<[u64; 2]> {
    let [smaller, larger] = losing_pair(a.abs_diff(b));
    let diagonal = if a <= b { [smaller, larger] } else { [larger, smaller] };
    let only_lost_in_misere = [[0, 1], [1, 0], [2, 2]];
    let mut moves = Vec::new();
    for to @ [x, y] in [[[partner(b), b], [a, partner(a)], diagonal], only_lost_in_misere].concat()
    {
        let reachable = x <= a && y <= b && to != [a, b] && (x == a || y == b || a - x == b - y);
        if reachable && !is_won(to, rules) {
            moves.push(to);
        }
    }
    moves
}

//! How many positions a tree has, and how many of them differ. Both are exact.

use super::graph::Graph;
use crate::games::heap_size;
use crate::nim_core::{Part, Position};
use crate::text::{Join, Message, msg};
use num_bigint::BigUint;

#[derive(Clone, Debug, PartialEq)]
pub struct Counts {
    /// The start, and the end of every line of play from it, finished or not.
    pub in_tree: BigUint,
    pub different: u64,
}

impl Counts {
    /// The most different positions in a game that has no formula here, which is any but Nim.
    pub const MOST_SEARCHED: usize = 2_000;

    pub fn of(start: &Position) -> Option<Self> {
        if start.parts().iter().all(|part| matches!(part, Part::Heap(_))) {
            let heaps: Vec<usize> = start.parts().iter().map(|it| heap_size(it).into()).collect();
            return Some(Self { in_tree: lines_of_nim(&heaps), different: sorted_boards(heaps) });
        }
        let mut sizes: Vec<BigUint> = Vec::new();
        for (_, children) in Graph::of(start, Self::MOST_SEARCHED)?.positions {
            sizes.push(children.iter().map(|&child| &sizes[child]).sum::<BigUint>() + 1u32);
        }
        Some(Self { different: sizes.len() as u64, in_tree: sizes.pop()? })
    }

    pub fn facts(&self) -> Vec<(Message, Message)> {
        vec![
            (msg!(FactTreePositions), grouped(&self.in_tree)),
            (msg!(FactDifferentPositions), grouped(&self.different)),
        ]
    }
}

/// With its thousands marked as the page's language does it.
fn grouped(number: &impl ToString) -> Message {
    let digits: Vec<char> = number.to_string().chars().collect();
    let groups = digits
        .rchunks(3)
        .rev()
        .flat_map(|group| [msg!(ThousandsMark), Message::Verbatim(group.iter().collect())]);
    Message::List(Join::Letters, groups.skip(1).collect())
}

/// A line of k moves in a heap of n is a choice of k smaller sizes, so there are C(n, k). It can be
/// shuffled into a line of j moves in the other heaps in C(j + k, k) ways.
fn lines_of_nim(heaps: &[usize]) -> BigUint {
    let mut by_length = vec![BigUint::from(1u32)];
    for &n in heaps {
        let mut longer = vec![BigUint::ZERO; by_length.len() + n];
        for (j, mut ways) in by_length.into_iter().enumerate() {
            for k in 0..=n {
                longer[j + k] += &ways;
                // Both binomials step from k to k + 1.
                ways = ways * ((n - k) * (j + k + 1)) as u32 / ((k + 1) * (k + 1)) as u32;
            }
        }
        by_length = longer;
    }
    by_length.into_iter().sum()
}

/// With the heaps in order, a position is any rising list that nowhere exceeds them.
fn sorted_boards(mut heaps: Vec<usize>) -> u64 {
    heaps.sort_unstable();
    let mut by_last = vec![1];
    for n in heaps {
        by_last = (0..=n).map(|last| by_last.iter().take(last + 1).sum()).collect();
    }
    by_last.iter().sum()
}

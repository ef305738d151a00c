//! Fibonacci Nim: first take any number but not all, and then at most twice the last take.

use super::answer::{Answer, some_of};
use super::working::in_tens;
use crate::nim_core::Rules;
use crate::text::{Block, Join, Message, VerdictCell, msg};

const LARGEST_IN_MISERE: u64 = 10_000;

pub fn answer(heaps: &[u64], rules: Rules) -> Result<Answer, Message> {
    let &[heap] = heaps else { return Err(msg!(NotOneHeap { count: heaps.len() })) };
    match rules {
        Rules::Normal => Ok(normal(heap)),
        Rules::Misere if heap <= LARGEST_IN_MISERE => Ok(misere(heap)),
        Rules::Misere => Err(msg!(MisereHeapTooLarge { most: LARGEST_IN_MISERE })),
    }
}

/// `heap` as Fibonacci numbers of which no two are neighbours, largest first.
fn zeckendorf(mut heap: u64) -> Vec<u64> {
    let pairs = std::iter::successors(Some((1u64, 2u64)), |&(a, b)| Some((b, a.checked_add(b)?)));
    let mut terms: Vec<u64> = pairs.map(|pair| pair.0).collect();
    terms.reverse();
    terms.retain(|&term| heap.checked_sub(term).inspect(|&rest| heap = rest).is_some());
    terms
}

fn order(heap: u64, count: u64) -> Message {
    msg!(TakeFromPile { count, left: heap - count })
}

fn normal(heap: u64) -> Answer {
    let terms = zeckendorf(heap);
    // A winning take is the sum of the smallest few terms, with the next out of the reply's reach.
    let tails =
        (1..terms.len()).rev().map(|from| (terms[from..].iter().sum::<u64>(), terms[from - 1]));
    let wins: Vec<(u64, u64)> = tails.filter(|&(count, next)| next > 2 * count).collect();
    let why = match wins.is_empty() {
        true => msg!(FibonacciLost { heap }),
        false => msg!(FibonacciWon { heap, terms: Message::list(Join::And, &terms) }),
    };
    let reason = |&(count, term): &(u64, u64)| {
        msg!(FibonacciReason { count, left: heap - count, term, reach: 2 * count })
    };
    let mut answer =
        Answer::listing(!wins.is_empty(), why, wins.iter().map(|win| order(heap, win.0)).collect());
    answer.working.push(Block::Paragraph(msg!(FibonacciHow)));
    answer
        .working
        .extend((!wins.is_empty()).then(|| Block::List(wins.iter().map(reason).collect())));
    answer
}

fn misere(heap: u64) -> Answer {
    // The least take that wins from each smaller heap. With none left, the player to move has won.
    let mut least = vec![0];
    let wins = |least: &[u64], heap: u64, count: u64| least[(heap - count) as usize] > 2 * count;
    for size in 1..=heap {
        least.push((1..=size).find(|&count| wins(&least, size, count)).unwrap_or(u64::MAX));
    }
    let counts: Vec<u64> = (1..heap).filter(|&count| wins(&least, heap, count)).collect();
    let lost: Vec<u64> = (2..=heap).filter(|&size| least[size as usize] >= size).collect();
    let reason = |&count: &u64| {
        msg!(FibonacciMisereReason {
            count,
            left: heap - count,
            reach: (2 * count).min(heap - count)
        })
    };
    let mut answer = Answer::listing(
        heap < 2 || !counts.is_empty(),
        msg!(SearchedWhy),
        counts.iter().map(|&it| order(heap, it)).collect(),
    );
    let cell = |size: u64| match least[size as usize] {
        1..=LARGEST_IN_MISERE => {
            VerdictCell { text: Message::verbatim(least[size as usize]), is_lost: false }
        }
        _ => VerdictCell { text: Message::verbatim('–'), is_lost: false },
    };
    answer.working.push(Block::Paragraph(msg!(FibonacciMisereHow)));
    answer.working.push(Block::Verdicts(in_tens(msg!(FibonacciLeastCaption), heap, &cell)));
    answer.working.extend((!lost.is_empty()).then(|| {
        Block::Paragraph(msg!(PatternBegins { heaps: some_of(&lost, 40, Join::Commas) }))
    }));
    answer
        .working
        .extend((!counts.is_empty()).then(|| Block::List(counts.iter().map(reason).collect())));
    answer
}

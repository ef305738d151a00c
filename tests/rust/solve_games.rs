//! The games that only Solve has, against a search with its own copy of their rules.

use crate::solve::{ask, moves, said};
use crate::support::{all_heaps, numbers, rng};
use nim::nim_core::Rules;
use nim::solver::wire::{Reply, SolveGame};
use rand::RngExt;
use std::collections::{BTreeSet, HashMap};
use std::hash::Hash;

pub const BOTH: [Rules; 2] = [Rules::Normal, Rules::Misere];

pub struct Search<'a, S> {
    options: &'a dyn Fn(&S) -> Vec<S>,
    rules: Rules,
    known: HashMap<S, bool>,
}

impl<'a, S: Clone + Eq + Hash> Search<'a, S> {
    pub fn new(options: &'a dyn Fn(&S) -> Vec<S>, rules: Rules) -> Self {
        Self { options, rules, known: HashMap::new() }
    }

    pub fn is_won(&mut self, state: &S) -> bool {
        if let Some(&won) = self.known.get(state) {
            return won;
        }
        let options = (self.options)(state);
        let won = options.iter().any(|it| !self.is_won(it))
            || (options.is_empty() && self.rules == Rules::Misere);
        *self.known.entry(state.clone()).or_insert(won)
    }
}

/// What a move may leave of a heap in the game named by `code`.
pub fn leaves(code: &str, heap: u64) -> Vec<Vec<u64>> {
    let splits = |total: u64| (1..=total / 2).map(move |part| vec![part, total - part]);
    let takes =
        |may: fn(u64) -> bool| (1..=heap).filter(|&it| may(it)).map(|it| vec![heap - it]).collect();
    match code {
        "nim" => takes(|_| true),
        "squares" => takes(|n| (1..=n).any(|root| root * root == n)),
        "primes" => takes(|n| (1..=n).filter(|factor| n % factor == 0).count() == 2),
        "powers2" => takes(u64::is_power_of_two),
        "grundy" => splits(heap).filter(|it| it[0] != it[1]).collect(),
        "lasker" => splits(heap).chain(takes(|_| true)).collect(),
        _ => {
            let digits = code.bytes().filter(u8::is_ascii_digit).map(|it| it - b'0');
            let after = |(digit, take): (u8, u64)| {
                let whole = (digit % 2 == 1 && take == heap).then(|| vec![0]);
                let one = (digit / 2 % 2 == 1 && take < heap).then(|| vec![heap - take]);
                whole.into_iter().chain(one).chain(splits(heap - take).filter(move |_| digit >= 4))
            };
            digits.zip(0..=heap).flat_map(after).collect()
        }
    }
}

type Heaps = Vec<(&'static str, u64)>;

fn replace(heaps: &Heaps, at: usize, left: &[u64]) -> Heaps {
    let mut after = heaps.clone();
    after.splice(at..=at, left.iter().map(|&size| (heaps[at].0, size)));
    after.retain(|heap| heap.1 > 0);
    after.sort();
    after
}

fn options(heaps: &Heaps) -> Vec<Heaps> {
    let of = |at: usize| {
        leaves(heaps[at].0, heaps[at].1).into_iter().map(move |left| replace(heaps, at, &left))
    };
    (0..heaps.len()).flat_map(of).collect()
}

fn line(code: &'static str) -> (SolveGame, &'static str) {
    match code {
        "nim" => (SolveGame::Nim, ""),
        "squares" | "primes" | "powers2" => (SolveGame::Subtraction, code),
        "grundy" => (SolveGame::Grundy, ""),
        "lasker" => (SolveGame::Lasker, ""),
        "0.77" => (SolveGame::Kayles, ""),
        "0.137" => (SolveGame::Dawson, ""),
        _ => (SolveGame::Octal, code),
    }
}

const CODES: [&str; 14] = [
    "nim", "squares", "primes", "powers2", "grundy", "lasker", "0.77", "0.137", "0.07", "0.007",
    "0.6", "0.123", "0.451", "4.7",
];

/// Each listed move as its heap's index and what it leaves.
fn listed(reply: &Reply, heaps: &Heaps) -> BTreeSet<(usize, Vec<u64>)> {
    let read = |line: String| {
        let (takes, rest) = line.split_once("heap").unwrap();
        let (heap, left) =
            numbers(rest).split_first().map(|it| (*it.0 as usize - 1, it.1.to_vec())).unwrap();
        match left[..] {
            [] => numbers(takes).iter().map(|take| (heap, vec![heaps[heap].1 - take])).collect(),
            _ => {
                assert_eq!(
                    numbers(takes).iter().chain(&left).sum::<u64>(),
                    heaps[heap].1,
                    "{line}"
                );
                vec![(heap, left)]
            }
        }
    };
    moves(reply).into_iter().flat_map(read).collect()
}

fn check(reply: &Reply, heaps: &Heaps, search: &mut Search<Heaps>) {
    let all = (0..heaps.len())
        .flat_map(|at| leaves(heaps[at].0, heaps[at].1).into_iter().map(move |left| (at, left)));
    let expected: BTreeSet<_> =
        all.filter(|(at, left)| !search.is_won(&replace(heaps, *at, left))).collect();
    assert_eq!(said(reply), (search.is_won(heaps), expected.len()), "{heaps:?} {:?}", search.rules);
    assert_eq!(listed(reply, heaps), expected, "{heaps:?} {:?}", search.rules);
}

#[test]
fn every_game_of_heaps_agrees_with_the_search_on_verdicts_and_all_winning_moves() {
    for (code, rules) in CODES.iter().flat_map(|&code| BOTH.map(|rules| (code, rules))) {
        let (mut search, (game, setting)) = (Search::new(&options, rules), line(code));
        let singles = (0..=30).map(|heap| vec![heap]);
        for sizes in
            singles.chain(all_heaps(2, 9).filter(|it| it.is_sorted())).chain([vec![5, 8, 13]])
        {
            let heaps: Heaps = sizes.iter().map(|&size| (code, size)).collect();
            check(&ask(&[(game, &format!("{sizes:?}"), setting)], rules), &heaps, &mut search);
        }
    }
}

#[test]
fn sums_of_different_games_agree_with_the_search() {
    let rng = &mut rng(1);
    for rules in BOTH {
        let mut search = Search::new(&options, rules);
        for _ in 0..150 {
            let heaps: Heaps = (0..3)
                .map(|_| (CODES[rng.random_range(0..CODES.len())], rng.random_range(0..8)))
                .collect();
            let sizes: Vec<_> = heaps.iter().map(|heap| heap.1.to_string()).collect();
            let lines: Vec<_> = heaps
                .iter()
                .zip(&sizes)
                .map(|(heap, size)| (line(heap.0).0, &**size, line(heap.0).1))
                .collect();
            check(&ask(&lines, rules), &heaps, &mut search);
        }
    }
}

#[test]
fn pairs_and_coins_in_a_sum_agree_with_the_boards_own_search() {
    use crate::support::search::{self, Piece};
    for mut search in search::Search::both() {
        for (sizes, faces) in
            all_heaps(3, 3).flat_map(|it| all_heaps(3, 1).map(move |faces| (it.clone(), faces)))
        {
            let pieces = [
                Piece::Heap(sizes[0]),
                Piece::Pair(sizes[1], sizes[2]),
                Piece::Row(faces.iter().map(|&it| it == 1).collect()),
            ];
            let (heap, pair) = (sizes[0].to_string(), format!("{:?}", &sizes[1..]));
            let coins: String = faces.iter().map(|&it| ['T', 'H'][it as usize]).collect();
            let expected = (search.is_won(&pieces), search.winning_moves(&pieces).len());
            // Up to 3, a heap of 0.333 is a Nim heap, but in misère it is solved by search.
            for first in [(SolveGame::Nim, &*heap, ""), (SolveGame::Octal, &*heap, "0.333")] {
                let reply = ask(
                    &[first, (SolveGame::Wythoff, &pair, ""), (SolveGame::Turtles, &coins, "")],
                    search.rules,
                );
                assert_eq!(said(&reply), expected, "{pieces:?}");
            }
        }
    }
}

#[test]
fn fibonacci_nim_agrees_with_the_search() {
    let options = |&(heap, most): &(u64, u64)| {
        (1..=most.min(heap)).map(|take| (heap - take, 2 * take)).collect()
    };
    for rules in BOTH {
        let mut search = Search::new(&options, rules);
        for heap in 0..150u64 {
            let reply = ask(&[(SolveGame::Fibonacci, &heap.to_string(), "")], rules);
            let wins: Vec<u64> =
                (1..heap).filter(|take| !search.is_won(&(heap - take, 2 * take))).collect();
            assert_eq!(
                said(&reply),
                (search.is_won(&(heap, heap.saturating_sub(1))), wins.len()),
                "{heap}"
            );
            assert_eq!(moves(&reply).iter().map(|line| numbers(line)[0]).collect::<Vec<_>>(), wins);
        }
    }
}

fn after_moore(heaps: &[u64], line: &str) -> Vec<u64> {
    let mut after = heaps.to_vec();
    numbers(line).chunks(2).for_each(|take| after[take[1] as usize - 1] -= take[0]);
    after
}

#[test]
fn moores_nim_agrees_with_the_search_and_its_one_move_wins_at_any_size() {
    let rng = &mut rng(1);
    for (k, rules) in (1..=3).flat_map(|k| BOTH.map(|rules| (k, rules))) {
        let changed =
            |old: &[u64], new: &[u64]| old.iter().zip(new).filter(|it| it.0 != it.1).count();
        let options = |heaps: &Vec<u64>| {
            let fits = |it: &Vec<u64>| {
                it.iter().zip(heaps).all(|(new, old)| new <= old)
                    && (1..=k).contains(&changed(heaps, it))
            };
            all_heaps(4, 4).filter(fits).collect()
        };
        let solve = |heaps: &[u64]| {
            ask(&[(SolveGame::Moore, &format!("{heaps:?}"), &k.to_string())], rules)
        };
        let mut search = Search::new(&options, rules);
        for heaps in all_heaps(4, 4) {
            let wins: BTreeSet<_> =
                options(&heaps).into_iter().filter(|it| !search.is_won(it)).collect();
            let reply = solve(&heaps);
            assert_eq!(
                said(&reply),
                (search.is_won(&heaps), wins.len()),
                "{heaps:?} {k} {rules:?}"
            );
            assert_eq!(
                moves(&reply).iter().map(|line| after_moore(&heaps, line)).collect::<BTreeSet<_>>(),
                wins
            );
        }
        for _ in 0..300 {
            let mut heaps: Vec<u64> = (0..rng.random_range(1..6))
                .map(|_| rng.random_range(300_000..10u64.pow(18)))
                .collect();
            heaps.extend((0..rng.random_range(0..22)).map(|_| 1));
            if let [line] = &moves(&solve(&heaps))[..] {
                let after = after_moore(&heaps, line);
                assert!(
                    (1..=k).contains(&changed(&heaps, &after)) && !said(&solve(&after)).0,
                    "{heaps:?} {k} {rules:?}"
                );
            } else {
                assert!(!said(&solve(&heaps)).0);
            }
        }
    }
}

#[test]
fn staircase_nim_agrees_with_the_search() {
    let moved = |steps: &[u64], step: usize, count: u64| {
        let mut after = steps.to_vec();
        after[step] -= count;
        after[..step].iter_mut().rev().take(1).for_each(|below| *below += count);
        after
    };
    let options = |steps: &Vec<u64>| {
        (0..5)
            .flat_map(|step| (1..=steps[step]).map(move |count| moved(steps, step, count)))
            .collect()
    };
    let mut search = Search::new(&options, Rules::Normal);
    for steps in all_heaps(5, 3) {
        let wins: BTreeSet<Vec<u64>> =
            options(&steps).into_iter().filter(|it| !search.is_won(it)).collect();
        let reply = ask(&[(SolveGame::Staircase, &format!("{steps:?}"), "")], Rules::Normal);
        assert_eq!(said(&reply), (search.is_won(&steps), wins.len()));
        let after = |line: &String| moved(&steps, numbers(line)[1] as usize - 1, numbers(line)[0]);
        assert_eq!(moves(&reply).iter().map(after).collect::<BTreeSet<_>>(), wins);
    }
}

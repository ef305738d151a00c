//! One's own rule in Solve: its values, its winning moves and its limits.

use crate::assert_has;
use crate::solve::{answer, ask, moves, said};
use crate::solve_games::{BOTH, Search};
use crate::support::{InEnglish, Rng, Tab, numbers, rng};
use nim::nim_core::Rules;
use nim::solver::wire::{Reply, SolveGame};
use nim::text::Block;
use nim::views::solve::{SolveAction, form};
use rand::RngExt;
use std::collections::BTreeSet;

pub fn solve(rule: &str, heaps: &str) -> Reply {
    ask(&[(SolveGame::Own, heaps, rule)], Rules::Normal)
}

/// The rows of the table of options, as text.
pub fn mex_table(reply: &Reply) -> Vec<String> {
    let table = reply.blocks.iter().find_map(|block| match block {
        Block::Verdicts(table) if table.has_lists => Some(table),
        _ => None,
    });
    let rows = table.unwrap_or_else(|| panic!("{}", reply.problem.en())).rows.iter();
    let cells = rows.map(|(name, cells)| [name].into_iter().chain(cells.iter().map(|it| &it.text)));
    cells
        .map(|row| row.map(InEnglish::en).collect::<Vec<_>>().join(" | ").replace('\u{a0}', " "))
        .collect()
}

fn values(rule: &str) -> Vec<u64> {
    mex_table(&solve(rule, "12")).iter().map(|row| *numbers(row).last().unwrap()).collect()
}

#[test]
fn the_textbooks_exercises_have_their_known_values() {
    assert_eq!(values("k <= n/2"), [0, 0, 1, 0, 2, 1, 3, 0, 4, 2, 5, 1, 6]);
    assert_eq!(values("k divides n"), [0, 1, 2, 1, 3, 1, 2, 1, 4, 1, 2, 1, 3]);
    let parity = "k is even and k < n or k = n and n is odd";
    assert_eq!(values(parity), [0, 1, 0, 2, 1, 3, 2, 4, 3, 5, 4, 6, 5]);
    assert_eq!(values(form::examples()[4].1), values(parity));
    let table = mex_table(&solve("k <= n/2", "9"));
    assert_eq!([&table[1], &table[7]], ["1 | none | none | P 0", "7 | 4, 5, 6 | 1, 2, 3 | P 0"]);
}

#[test]
fn each_limit_is_met_and_one_more_is_refused() {
    let nested = |depth| format!("{}k{} < n", "(".repeat(depth), ")".repeat(depth));
    let long = |terms| format!("-k<n{}", "+1".repeat(terms));
    assert_eq!(said(&solve("k <= n/2", "2000")), (true, 1));
    assert_eq!(values(&nested(20)), values("k < n"));
    assert_eq!(values(&format!("{}k < n{}", "not (".repeat(20), ")".repeat(20))), values("k < n"));
    assert_eq!((long(98).len(), values(&long(98))), (200, values("k > 0")));
    assert_has!(solve("k <= n/2", "2001").problem.en(), "over the limit of 2000");
    assert_has!(solve(&nested(21), "5").problem.en(), "up to 20 deep");
    assert_has!(solve(&long(99), "5").problem.en(), "up to 200 numbers");
    let misere = |heaps| ask(&[(SolveGame::Own, heaps, "k <= 2")], Rules::Misere);
    assert_eq!(said(&misere("100")), (false, 0));
    assert_has!(misere("100, 1").problem.en(), "lasts at most 100 moves");
}

type Allows = Box<dyn Fn(i64, i64) -> bool>;

/// The text of a random rule, and the test's own reading of it.
pub fn random_rule(depth: u32, rng: &mut Rng) -> (String, Allows) {
    let (a, b) = (rng.random_range(1..5), rng.random_range(1..5));
    let is_prime = |n: i64| (1..=n).filter(|factor| n % factor == 0).count() == 2;
    match rng.random_range(0..if depth == 0 { 7 } else { 14 }) {
        0 => (format!("k <= {a}*n/{b} - 1"), Box::new(move |k, n| (k + 1) * b <= a * n)),
        1 => (format!("(n - {a}k) % {b} == 0"), Box::new(move |k, n| (n - a * k) % b == 0)),
        2 => (format!("k divides n + {a}"), Box::new(move |k, n| (n + a) % k == 0)),
        3 => (format!("n - k + {a} is prime"), Box::new(move |k, n| is_prime(n - k + a))),
        4 => (format!("k*{a} is square"), Box::new(move |k, _| (0..99).any(|it| it * it == k * a))),
        5 => (format!("k/{a} is odd"), Box::new(move |k, _| k % (2 * a) == a)),
        6 => (format!("k^2 > n//{a}"), Box::new(move |k, n| k * k > n / a)),
        kind => {
            let ((left, first), (right, second)) =
                (random_rule(depth - 1, rng), random_rule(0, rng));
            match kind % 3 {
                0 => (
                    format!("({left}) and {right}"),
                    Box::new(move |k, n| first(k, n) && second(k, n)),
                ),
                1 => (
                    format!("{left} || {right}"),
                    Box::new(move |k, n| first(k, n) || second(k, n)),
                ),
                _ => (format!("not ({left})"), Box::new(move |k, n| !first(k, n))),
            }
        }
    }
}

#[test]
fn random_rules_beside_a_nim_heap_agree_with_the_search() {
    let rng = &mut rng(1);
    for _ in 0..150 {
        let (rule, allows) = random_rule(3, rng);
        if !(0..=200).any(|n| (1..=n).any(|k| allows(k, n))) {
            assert_has!(solve(&rule, "5").problem.en(), "allows no move");
            continue;
        }
        // The last heap is Nim's.
        let takes = |heaps: [i64; 3], at: usize| {
            (1..=heaps[at]).filter(|&k| at == 2 || allows(k, heaps[at])).collect::<Vec<_>>()
        };
        let after = |mut heaps: [i64; 3], (at, take): (usize, i64)| {
            heaps[at] -= take;
            heaps
        };
        let all =
            |heaps| (0..3).flat_map(move |at| takes(heaps, at).into_iter().map(move |k| (at, k)));
        let options = |&heaps: &[i64; 3]| all(heaps).map(|chosen| after(heaps, chosen)).collect();
        let heaps = [rng.random_range(0..16), rng.random_range(0..9), rng.random_range(0..4)];
        for rules in BOTH {
            let mut search = Search::new(&options, rules);
            let (own, nim) = (format!("{:?}", &heaps[..2]), heaps[2].to_string());
            let reply = ask(&[(SolveGame::Own, &own, &rule), (SolveGame::Nim, &nim, "")], rules);
            let wins: BTreeSet<_> =
                all(heaps).filter(|&it| !search.is_won(&after(heaps, it))).collect();
            assert_eq!(said(&reply), (search.is_won(&heaps), wins.len()), "{rule} {heaps:?}");
            let listed = moves(&reply).into_iter().flat_map(|line| {
                let (takes, rest) = line.split_once("heap").unwrap();
                let at = numbers(rest)[0] as usize - 1;
                numbers(takes).into_iter().map(move |take| (at, take as i64))
            });
            assert_eq!(listed.collect::<BTreeSet<_>>(), wins, "{rule} {heaps:?} {rules:?}");
        }
    }
}

#[test]
fn a_pattern_is_only_ever_called_observed() {
    let pattern = |rule| solve(rule, "20").blocks.en();
    assert_has!(
        pattern("k <= 3"),
        "Observed, and not proved: among the heaps up to 200, the values have period 4 from heap 0 on."
    );
    assert_has!(
        pattern("k <= n/2"),
        "No period was found among the heaps up to 200. The heaps that are lost alone begin 0, 1, 3, 7, 15, 31, 63, 127."
    );
}

#[test]
fn any_heap_up_to_the_limit_has_its_mex_on_request() {
    let mut tab = Tab::open("#solve/game=own&when=k+divides+n&heaps=5");
    tab.send(SolveAction::Probe("1999".into()));
    assert!(answer(&tab).ends_with("From 1999, a move leads to 1998 (value 2) or 0 (value 0). The least value missing, or mex, is 1."));
    tab.send(SolveAction::Setting(0, "2^k <= n".into()));
    assert!(answer(&tab).ends_with(
        "With k = 63 and n = 63, a number in the rule is too large: the limit is about 9 × 10^18."
    ));

    let mut sum = Tab::open("#solve/heaps=5&when=k<3&tokens2=a&moves2=a->b&game2=graph");
    sum.send(SolveAction::Probe("b".into()));
    assert!(
        answer(&sum).contains("From b, there is no move.")
            && !answer(&sum).contains("not a number")
    );
}

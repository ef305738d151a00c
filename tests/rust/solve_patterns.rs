//! The periods and working that Solve states, and its refusals where it has none.

use crate::assert_has;
use crate::solve::answer;
use crate::solve_games::leaves;
use crate::support::{InEnglish, Tab, rng};
use nim::solver::heap_game::HeapGame;
use nim::solver::{AmountSet, Rule};
use nim::views::solve::SolveAction;
use rand::RngExt;
use std::collections::BTreeSet;

/// Values by the definition.
fn values(most: usize, leaves: impl Fn(u64) -> Vec<Vec<u64>>) -> Vec<u64> {
    let mut values = Vec::new();
    for heap in 0..=most as u64 {
        let seen: BTreeSet<u64> = leaves(heap)
            .iter()
            .map(|left| left.iter().fold(0, |sum, &it| sum ^ values[it as usize]))
            .collect();
        values.push((0..).find(|value| !seen.contains(value)).unwrap());
    }
    values
}

#[test]
fn every_period_that_is_stated_holds_and_is_the_earliest() {
    let rng = &mut rng(2);
    let subtraction = (0..200).map(|_| {
        let amounts = Vec::from_iter(BTreeSet::from([(); 4].map(|()| rng.random_range(1..25u64))));
        let takes =
            |heap| amounts.iter().filter(|&&it| it <= heap).map(|it| vec![heap - it]).collect();
        (values(3000, takes), Rule::Take(AmountSet::Listed(amounts.clone())))
    });
    let octal =
        (1..64u8).flat_map(|code| [0, 4].map(|whole| [whole, code / 8, code % 8])).map(|digits| {
            let code: String = digits.map(|it| it.to_string()).concat();
            let last = digits.iter().rposition(|&it| it != 0).unwrap();
            (values(500, |heap| leaves(&code, heap)), Rule::Octal(digits[..=last].to_vec()))
        });
    let mut periodic = 0;
    for (values, rule) in subtraction.chain(octal) {
        let game = HeapGame::new(rule.clone(), 3000, 0).unwrap();
        assert!((0..).zip(&values).all(|(heap, &value)| game.value(heap) == value), "{rule:?}");
        if let Some(period) = game.period {
            periodic += 1;
            assert!(
                period.start == 0
                    || game.value(period.start - 1) != game.value(period.start - 1 + period.length)
            );
        }
    }
    assert!(periodic > 280, "{periodic}");
}

#[test]
fn patterns_and_known_positions_are_stated() {
    for (link, expected) in [
        ("take=1-3-4&heaps=1e18", "period 7, from heap 0 on"),
        ("take=1-3-4&heaps=21", "lost when it leaves 0 or 2 on dividing by 7."),
        ("take=1to3&heaps=21&rules=misere", "lost when it leaves 1 on dividing by 4."),
        ("take=2-5-7&heaps=9", "period 22,"),
        (
            "take=2-4-7&heaps=9",
            "leaves 0 on dividing by 3. Below 8, the lost heaps are 0, 1 and 6.",
        ),
        (
            "take=1-3-4&heaps=1000-5",
            "By the period, 1000 has the value of 6. From 6, a move leads to 5 (value 3), 3 (value 1) or 2 (value 0). The least value missing, or mex, is 2.",
        ),
        ("game=kayles&heaps=1-11", "1 winning move. Take 1 from heap 2, leaving 3 and 7."),
        (
            "game=kayles&heaps=1-11",
            "Heap 2 goes from 11, of value 6, to 3 and 7, of value 3 ⊕ 2 = 1.",
        ),
        ("game=kayles&heaps=1e18", "period 12, from heap 71 on"),
        ("game=kayles&heaps=1e18", "These are some of the winning moves"),
        ("game=lasker&heaps=999999999999999999-999999999999999996-3", "The player to move wins."),
        ("code=07&heaps=60", "period 34, from heap 53 on"),
        (
            "code=137&heaps=3",
            "You may take 1 if that is the whole heap. You may take 2, and leave any rest as one heap. You may take 3, and leave any rest as one heap or two.",
        ),
        ("code=007&heaps=10000", "No period was found among the heaps up to 10000."),
        ("game=kayles&heaps=5-5&rules=misere", "The player to move wins."),
        ("game=grundy&heaps=3-13&rules=misere", "The player to move loses."),
        ("game=fibonacci&heaps=43", "Take 1, leaving 42. Take 9, leaving 34."),
        ("game=wythoff&heaps=3-100", "The pair (3, 5) is lost: its difference is n = 2"),
        ("heaps=1-1-5&rules=misere", "must leave an odd number of single stones"),
    ] {
        assert_has!(answer(&Tab::open(&format!("#solve/{link}"))), expected);
    }
    let mut tab = Tab::open("#solve/game=dawson&heaps=2");
    tab.send(SolveAction::Probe("5".into()));
    assert!(answer(&tab).ends_with("The least value missing, or mex, is 3."));
}

#[test]
fn past_a_limit_the_refusal_names_it() {
    for (link, expected) in [
        ("game=grundy&heaps=10001", "over the limit of 10000"),
        ("code=007&heaps=10001", "wherever no period has been proved"),
        ("take=primes&heaps=20001", "over the limit of 20000"),
        ("game=kayles&heaps=16-15&rules=misere", "up to 30 stones in all"),
        ("game=staircase&heaps=1&rules=misere", "No exact answer is known"),
        ("game=fibonacci&heaps=10001&rules=misere", "up to 10000"),
        ("game=fibonacci&heaps=3-4", "one heap, not 2"),
        ("code=0.8&heaps=3", "“0.8” is not an octal code"),
        ("game=moore&k=0&heaps=3", "from 1 to 1000"),
        ("heaps=3&game2=moore&heaps2=4", "Game 2: Moore's Nim cannot be added"),
        ("heaps=3&game2=wythoff&heaps2=4-40", "go up to 31"),
        ("heaps=3&game2=kayles", "Game 2: Its position is empty"),
    ] {
        let tab = Tab::open(&format!("#solve/{link}"));
        assert_has!(tab.solve.notice().en(), expected);
        assert_eq!(answer(&tab), "");
    }
}

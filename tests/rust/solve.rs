use crate::assert_has;
use crate::support::search::{Piece, Search, heaps};
use crate::support::{InEnglish, Locale, Tab, all_heaps, numbers, one_of, rng};
use nim::nim_core::Rules;
use nim::shell::{Command, LoadFault, Outbox, ViewState};
use nim::solver::wire::{Line, Reply, Request, SolveGame};
use nim::text::{Block, prose};
use nim::views::solve::SolveAction;
use rand::RngExt;

/// Each line is a game, its position and its setting.
pub fn ask(lines: &[(SolveGame, &str, &str)], rules: Rules) -> Reply {
    let line = |&(game, position, setting): &(SolveGame, &str, &str)| Line {
        game,
        position: position.into(),
        setting: setting.into(),
    };
    let (lines, is_misere) = (lines.iter().map(line).collect(), rules == Rules::Misere);
    let request = Request { lines, is_misere, ..Request::default() };
    let mut reply = nim::solver::reply(&request, &Locale::of("en").lexicon);
    reply.blocks = reply.whole.take().unwrap_or(reply.blocks);
    reply
}

/// The verdict, and how many winning moves there are said to be.
pub fn said(reply: &Reply) -> (bool, usize) {
    let headline = reply.headline.en();
    assert!(headline.starts_with("The player to move"), "{}", reply.problem.en());
    (headline.contains("move wins"), numbers(&headline).first().map_or(0, |&count| count as usize))
}

pub fn moves(reply: &Reply) -> Vec<String> {
    match &reply.blocks[2] {
        Block::List(lines) => lines.iter().map(|line| line.en()).collect(),
        _ => Vec::new(),
    }
}

pub fn wythoff(a: u64, b: u64, rules: Rules) -> Reply {
    ask(&[(SolveGame::Wythoff, &format!("{a};{b}"), "")], rules)
}

/// The pair that each of a Wythoff answer's moves leaves, in order.
fn pairs_left(reply: &Reply) -> Vec<Vec<u64>> {
    let mut pairs: Vec<_> =
        moves(reply).iter().map(|line| numbers(line.split("leaving").nth(1).unwrap())).collect();
    pairs.sort();
    pairs
}

pub fn solved(game: &str, text: &str) -> Tab {
    let mut tab = Tab::open(&format!("#solve/game={game}"));
    tab.send(SolveAction::Position(0, text.into()));
    tab
}

pub fn answer(tab: &Tab) -> String {
    let reply = &tab.solve.reply;
    (reply.read.clone() + prose::spoken(&reply.blocks)).en()
}

#[test]
fn the_search_agrees_with_solve_on_heaps() {
    for mut search in Search::both() {
        for sizes in all_heaps(3, 9) {
            let text = &format!("{sizes:?}");
            for amounts in [&[][..], &[1, 3, 4], &[2, 3, 7]] {
                let ask = |game| ask(&[(game, text, &format!("{amounts:?}"))], search.rules);
                let limited = |&n| Piece::Limited(n, amounts.to_vec());
                let (answer, pieces) = match amounts {
                    [] => (ask(SolveGame::Nim), heaps(&sizes)),
                    _ => (ask(SolveGame::Subtraction), sizes.iter().map(limited).collect()),
                };
                let mut found = Vec::new();
                for line in moves(&answer) {
                    let (takes, heap) = line.split_once("from heap").unwrap();
                    let heap = numbers(heap)[0] as usize - 1;
                    found.extend(numbers(takes).iter().map(|take| (heap, sizes[heap] - take)));
                }
                let left = |(at, piece)| match piece {
                    Piece::Heap(n) | Piece::Limited(n, _) => (at, n),
                    _ => unreachable!(),
                };
                let expected: Vec<_> =
                    search.winning_moves(&pieces).into_iter().map(left).collect();
                assert_eq!(
                    (said(&answer), found),
                    ((search.is_won(&pieces), expected.len()), expected),
                    "{pieces:?}"
                );
            }
        }
    }
}

#[test]
fn the_search_agrees_with_solve_on_wythoff_pairs_to_60() {
    for mut search in Search::both() {
        for pair in all_heaps(2, 60) {
            let (answer, pieces) =
                (wythoff(pair[0], pair[1], search.rules), [Piece::Pair(pair[0], pair[1])]);
            let left = |(_, piece)| {
                if let Piece::Pair(a, b) = piece { vec![a, b] } else { unreachable!() }
            };
            let mut expected: Vec<_> =
                search.winning_moves(&pieces).into_iter().map(left).collect();
            expected.sort();
            assert_eq!(
                (said(&answer).0, pairs_left(&answer)),
                (search.is_won(&pieces), expected),
                "{pair:?}"
            );
        }
    }
}

/// A heap's partner in a lost pair, by Fibonacci representation: the smaller heap's ends in an
/// even number of zeros, and the larger's is the same with one more.
fn partner(heap: u64) -> u64 {
    let fibonacci: Vec<u64> =
        std::iter::successors(Some((1u64, 2)), |&(a, b)| Some((b, a.checked_add(b)?)))
            .map(|pair| pair.0)
            .collect();
    let (mut rest, mut digits) = (heap, Vec::new());
    while let Some(at) = fibonacci.iter().rposition(|&term| term <= rest) {
        rest -= fibonacci[at];
        digits.push(at);
    }
    let is_smaller = digits.last().is_some_and(|zeros| zeros % 2 == 0);
    digits.iter().map(|&at| fibonacci[if is_smaller { at + 1 } else { at - 1 }]).sum()
}

#[test]
fn fibonacci_representations_agree_on_large_wythoff_pairs() {
    let (rng, most) = (&mut rng(1), 10u64.pow(18));
    for _ in 0..5000 {
        let a = rng.random_range(100..=most) >> rng.random_range(0..20);
        let near = partner(a) + rng.random_range(0..3) - 1;
        let b = one_of(&[near, rng.random_range(100..=most), most], rng).min(most);
        let answer = wythoff(a, b, Rules::Normal);
        assert_eq!(
            (said(&answer).0, said(&answer).1 > 0),
            (partner(a) != b, partner(a) != b),
            "{a} {b}"
        );
        let left = pairs_left(&answer);
        assert!(left.iter().all(|pair| partner(pair[0]) == pair[1]));
        assert_eq!(left.contains(&vec![a, partner(a)]), partner(a) < b);
        assert_eq!(left.contains(&vec![partner(b), b]), partner(b) < a);
    }
}

#[test]
fn released_links_keep_their_meaning() {
    for (link, read) in [
        ("heaps=3-4-5", "Read 3 heaps: 3, 4, 5."),
        ("heaps=21&take=1-10", "Read 1 heap: 21. A move takes 1 or 10."),
        ("coins=HTH", "Read 3 coins: HTH."),
        ("heaps=2-2&k=1&game=wythoff&rules=misere", "loses. The pair (2, 2)"),
        ("heaps=5&take=0", "0 is not an amount"),
        ("heaps=5&take=1001", "over the limit of 1000"),
    ] {
        let tab = Tab::open(&format!("#solve/{link}"));
        assert_has!(answer(&tab) + &tab.solve.notice().en(), read);
    }
}

#[test]
fn a_reply_to_an_earlier_request_is_dropped_and_a_failed_load_can_be_retried() {
    let mut tab = Tab::open("#solve");
    let mut type_in = |text: &str| {
        let mut out = Outbox::default();
        tab.solve.update(SolveAction::Position(0, text.into()), &mut tab.services, &mut out);
        let Command::Solve(serial, request, then) = &out.commands[0] else { panic!() };
        then(*serial, Ok(nim::solver::answer(request, &Locale::of("en").lexicon)))
    };
    let [early, SolveAction::Answered(serial, _)] = [type_in("1"), type_in("1 1")] else {
        panic!()
    };
    tab.send(early);
    assert!(tab.solve.is_working && answer(&tab).is_empty());
    tab.send(SolveAction::Answered(serial, Err(LoadFault::Offline)));
    assert_has!(tab.solve.notice().en(), "could not be loaded");
    tab.send(SolveAction::Retry);
    assert_eq!(tab.said(), "The player to move loses. No winning move.");
}

#[test]
fn a_long_answer_is_cut_until_every_line_is_asked_for() {
    let mut tab = solved("nim", &"7 ".repeat(999));
    assert_has!(answer(&tab), "999 winning moves");
    assert_eq!(answer(&tab).matches("Take 7").count(), 20);
    tab.send(SolveAction::ShowAll);
    assert_eq!(answer(&tab).matches("Take 7").count(), 999);
}

#[test]
fn one_small_heap_gets_its_table() {
    let blocks = Tab::open("#solve/heaps=4&take=1-2&rules=misere").solve.reply.blocks;
    let Some(Block::Verdicts(sheet)) = blocks.iter().rev().nth(1) else { panic!("{blocks:?}") };
    let rows: Vec<String> =
        sheet.rows[0].1.iter().map(|cell| cell.text.en().replace('\u{a0}', "")).collect();
    assert_eq!(rows, ["N0", "P1", "N2", "N0", "P1"]);
}

#[test]
fn a_position_has_a_link_and_opens_on_the_board_or_says_why_not() {
    for (link, board) in [
        ("heaps=3-4", "3, 4"),
        ("heaps=32", "“32” is over the limit of 31."),
        ("heaps=0", "no legal move"),
        ("heaps=9&take=1to10", "9"),
        ("heaps=9&take=squares", "needs a list of amounts"),
        ("heaps=2-31&game=wythoff", "2, 31"),
        ("coins=th", "TH"),
        ("heaps=4&code=4.07", "Octal game is for Solve alone"),
        ("heaps=4-5&game=moore&k=3", "Moore's Nim is for Solve alone"),
        (
            "heaps=3&game2=subtraction&take2=2-3&heaps2=7&game3=turtles&coins3=HT",
            "cannot play a sum",
        ),
    ] {
        let tab = Tab::open(&format!("#solve/{link}"));
        assert_eq!(answer(&Tab::open(&tab.address())), answer(&tab));
        let played = tab.solve.reply.board.unwrap().map(|link| Tab::open(&link).fact("Heaps"));
        assert_has!(played.unwrap_or_else(|why| why.en()), board);
    }
}

#[test]
fn the_limit_on_a_paste_holds_until_every_field_is_within_it() {
    let mut tab = Tab::open("#solve/heaps=3&game2=nim&heaps2=4");
    tab.send(SolveAction::Position(0, "1 ".repeat(60_000)));
    tab.send(SolveAction::Position(1, "1 ".repeat(60_000)));
    tab.send(SolveAction::Position(1, "5".into()));
    assert_has!(tab.solve.notice().en(), "more than 100000 characters");
    tab.send(SolveAction::Position(0, "5".into()));
    assert_eq!(tab.solve.notice().en(), "");
}

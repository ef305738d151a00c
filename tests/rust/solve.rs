use crate::assert_has;
use crate::support::search::{Piece, Search, heaps};
use crate::support::{InEnglish, Tab, all_heaps, mangle, one_of, rng};
use nim::app::prose::Block;
use nim::app::solve::{self, Answer, Question, SolveAction};
use nim::nim_core::Rules;
use rand::RngExt;

pub fn wythoff(a: u64, b: u64, rules: Rules) -> Answer {
    solve::wythoff::answer(&Question { text: &format!("{a};{b}"), amounts: &[], rules }).unwrap()
}

fn numbers(line: &str) -> Vec<u64> {
    line.split([' ', ',']).filter_map(|word| word.parse().ok()).collect()
}

/// The pair that each of a Wythoff answer's moves leaves, in order.
fn pairs_left(answer: &Answer) -> Vec<Vec<u64>> {
    let mut pairs: Vec<_> = answer
        .moves
        .iter()
        .map(|line| numbers(line.en().split("leaving").nth(1).unwrap()))
        .collect();
    pairs.sort();
    pairs
}

fn solved(game: &str, text: &str) -> Tab {
    let mut tab = Tab::open(&format!("#solve/game={game}"));
    tab.send(SolveAction::Position(text.into()));
    tab
}

fn answer(tab: &Tab) -> String {
    tab.app.solve.blocks().en()
}

#[test]
fn the_search_agrees_with_solve_on_heaps() {
    for mut search in Search::both() {
        for sizes in all_heaps(3, 9) {
            let text = &format!("{sizes:?}");
            for amounts in [&[][..], &[1, 3, 4], &[2, 3, 7]] {
                let question = Question { text, amounts, rules: search.rules };
                let limited = |&n| Piece::Limited(n, amounts.to_vec());
                let (answer, pieces) = match amounts {
                    [] => (solve::heaps::nim(&question).unwrap(), heaps(&sizes)),
                    _ => (
                        solve::heaps::subtraction(&question).unwrap(),
                        sizes.iter().map(limited).collect(),
                    ),
                };
                let mut found = Vec::new();
                for line in &answer.moves {
                    let line = line.en();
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
                    (answer.won, answer.move_count, found),
                    (search.is_won(&pieces), expected.len(), expected),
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
                (answer.won, pairs_left(&answer)),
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
            (answer.won, answer.move_count > 0),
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
fn what_people_paste_is_read() {
    for text in [
        "1 3 5 7",
        "1,3,5,7",
        "1; 3; 5; 7",
        "1\t3\t5\t7",
        "1\n3\n5\n7\n",
        "\u{feff}1\r\n3\r\n\r\n5\r\n7\r\n",
        "1\r3\r5\r7",
        "[1, 3, 5, 7]",
        "(1,3,5,7)",
        "{1 3\n5 7}",
        "1-3-5-7",
        "1,3;5 7",
        "\"1\",\"3\",\"5\",\"7\"",
        "1.0\n3.00\n5\n7",
        "1, 3, 5 and 7.",
        "01 03 05 07",
        "１\n３\n５\n７",
        "1,,\n3,,\n,,\n5,,\n7,,",
    ] {
        assert!(
            answer(&solved("nim", text)).starts_with("Read 4 heaps: 1, 3, 5, 7. The player"),
            "{text:?}"
        );
    }
    assert_has!(
        answer(&Tab::open("#solve/heaps=21&take=1-10")),
        "Read 1 heap: 21. A move takes 1 or 10."
    );
    assert_has!(answer(&solved("nim", "[100,200,300]")), "Read 3 heaps");
    assert_has!(
        answer(&solved("nim", "10^18 1e18 1E+18")),
        "nim-sum of the heaps is 1000000000000000000."
    );
    assert_has!(
        answer(&solved("turtles", "Coin\r\nheads\r\nT\r\nh")),
        "Read 3 coins: HTH. Skipped the heading “Coin”."
    );
}

#[test]
fn whatever_is_skipped_is_named() {
    for (text, skipped) in [
        ("Heap size\r\n3\r\n4\r\n5", "Skipped the heading “Heap size”."),
        (
            "Week 2\n\n\"Stones\"\n3\n4\n5",
            "Skipped the heading “Week 2”. Skipped the heading “Stones”.",
        ),
        ("a\tb\tc\n3\t4\t5", "Skipped the heading “a\tb\tc”."),
        ("# made: 2024\n3\n4\n5", "Skipped the heading “# made: 2024”."),
        ("heaps = [3, 4, 5]", "Skipped the label “heaps”."),
        ("3\n3 4 5", "Skipped the header 3, which counts the heaps."),
        (
            "1\n3\n3 4 5",
            "Skipped the header 1, which counts the cases. Skipped the header 3, which counts the heaps.",
        ),
    ] {
        assert_has!(answer(&solved("nim", text)), format!("Read 3 heaps: 3, 4, 5. {skipped} The"));
    }
    for text in ["3\n3\n4\n5", "2\n3 4 5", "3 3 4 5"] {
        assert_has!(answer(&solved("nim", text)), "Read 4 heaps");
    }
    assert_has!(answer(&solved("nim", "3\n1\n2\n3")), "If the first number only counts the others");
    assert_has!(answer(&solved("nim", "1\n5")), "Read 2 heaps");
}

#[test]
fn what_cannot_be_read_gets_a_message_that_names_the_value() {
    let many = "1 ".repeat(1001);
    for (game, text, message) in [
        (
            "nim",
            "1,000 2,500",
            "“1,000” could be one number or several. Write a number as digits alone",
        ),
        ("nim", "1.000", "“1.000” could be one number"),
        ("nim", "1 000 000", "“1 000” could be one number"),
        ("nim", "12\u{202f}500", "could be one number"),
        ("nim", "1,5; 2,5", "“1,5” could be one number"),
        ("nim", "100 000", "“100 000” could be one number"),
        ("nim", "[1_000_000, 5]", "could be one number"),
        ("nim", "[1,000, 2,500]", "could be one number"),
        ("nim", "10^9+7", "“10^9+7” must be written out"),
        ("nim", "2^31-1", "“2^31-1” must be written out"),
        ("nim", "1.23457E+17", "must be written out"),
        ("nim", "3 -4", "“-4” is negative."),
        ("nim", "3 −4", "“−4” is negative."),
        ("nim", "2.5", "“2.5” is not a whole number."),
        ("nim", "1/2", "“1/2” is not a whole number."),
        ("nim", "3 four", "“four” is not a number."),
        ("nim", "3\nx\n5", "“x” is not a number."),
        (
            "nim",
            "1000000000000000001",
            "“1000000000000000001” is over the limit of 1000000000000000000.",
        ),
        ("nim", &"9".repeat(5000), "“999999999999999999999999999999…” is over the limit"),
        ("nim", &many, "There are 1001 heaps, and the most is 1000."),
        ("nim", "Heap,Size\n1,3\n2,4", "several columns"),
        ("nim", "2\n2\n1 1\n3\n1 2 3", "several test cases"),
        ("subtraction", "100001", "“100001” is over the limit of 100000."),
        ("wythoff", "1 2 3", "has 2 heaps, not 3."),
        ("turtles", &"H".repeat(16), "1 to 15 coins, not 16."),
    ] {
        let tab = solved(game, text);
        assert_has!(tab.app.solve.problems.en(), message);
        assert!(!tab.app.solve.is_solved());
    }
    let amounts = (1..=101).map(|n| n.to_string()).collect::<Vec<_>>().join("-");
    for (take, message) in
        [("0", "0 is not an amount"), ("1001", "over the limit of 1000"), (&amounts, "101 amounts")]
    {
        assert_has!(
            Tab::open(&format!("#solve/heaps=5&take={take}")).app.solve.problems.en(),
            message
        );
    }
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
    let blocks = Tab::open("#solve/heaps=4&take=1-2&rules=misere").app.solve.blocks();
    let Some(Block::Outcomes(sheet)) = blocks.last() else { panic!("{blocks:?}") };
    let rows: Vec<String> = sheet
        .rows
        .iter()
        .map(|row| format!("{}{}", &row.1[0].text.en()[..1], row.1[1].text.en()))
        .collect();
    assert_eq!(rows, ["N0", "P1", "N2", "N0", "P1"]);
}

#[test]
fn a_position_has_a_link_and_opens_on_the_board_where_it_fits() {
    for (game, text, board) in [
        ("nim", "3 4", Some("3, 4")),
        ("nim", "32", None),
        ("nim", "0", None),
        ("subtraction", "9", Some("9")),
        ("wythoff", "2 31", Some("2, 31")),
        ("turtles", "t h", Some("TH")),
    ] {
        let tab = solved(game, text);
        assert_eq!(answer(&Tab::open(&tab.app.address())), answer(&tab));
        assert_eq!(
            tab.app.solve.play_link().map(|link| Tab::open(&link).fact("Heaps")).as_deref(),
            board
        );
    }
}

#[test]
fn no_text_makes_solve_panic_or_go_silent() {
    let rng = &mut rng(2);
    for _ in 0..10_000 {
        let text = mangle(
            one_of(&["Heaps\n3\n4", "2\n10 10^3", "a = [1, 2e2]", "HTTH", "1\n2\n1 2"], rng),
            rng,
        );
        let tab = solved(one_of(&["nim", "subtraction", "wythoff", "turtles"], rng), &text);
        assert!(
            text.trim().is_empty() || answer(&tab).is_empty() != tab.app.solve.problems.is_empty(),
            "{text:?}"
        );
    }
}

//! A game given as a graph: how it is read, solved and linked.

use crate::assert_has;
use crate::own_rules::mex_table;
use crate::solve::{answer, ask, moves, said};
use crate::solve_games::{BOTH, Search};
use crate::support::{InEnglish, Locale, Tab, mangle, numbers, rng};
use nim::nim_core::Rules;
use nim::solver::wire::{Line, Reply, Request, SolveGame};
use nim::views::solve::SolveAction;
use rand::{RngExt, seq::SliceRandom};

const CLEAN: &str = "a -> b, c\nb -> c, d\nc -> d";

fn solve(graph: &str, tokens: &str) -> Reply {
    ask(&[(SolveGame::Graph, tokens, graph)], Rules::Normal)
}

#[test]
fn a_graph_shows_each_positions_options_their_values_and_the_winning_moves() {
    let reply = solve(CLEAN, "a, b");
    assert_eq!(
        reply.read.en(),
        "Read 2 tokens, on a, b. Positions in the graph: 4. Moves: 5. There is no move from: d."
    );
    assert_eq!(
        mex_table(&reply),
        [
            "d | none | none | P 0",
            "c | d | 0 | N 1",
            "b | c, d | 0, 1 | N 2",
            "a | b, c | 1, 2 | P 0"
        ]
    );
    assert_eq!(moves(&reply), ["Move token 1 from a to b", "Move token 2 from b to d"]);
    let misere = ask(&[(SolveGame::Graph, "a", CLEAN)], Rules::Misere);
    assert_eq!(mex_table(&misere), ["d | none | N", "c | d | P", "b | c, d | N", "a | b, c | N"]);
}

#[test]
fn a_graph_as_people_write_it_is_the_same_graph() {
    for text in [
        "a→b,c;b→c,d;c→d;",
        "a: b c\r\nb: c d\r\nc: d\r\nd:\r\n",
        "\u{feff}Exercise 3: a small game\n\n  a --> b and c.\n  b --> c or d.\n  c --> d.\n  d --> none",
        "Moves:\n- a => {b, c}\n- b => [c, d]\n- c => (d)\n- d => ∅",
        "digraph game {\n \"a\" -> \"b\" -> \"c\" -> \"d\";\n a -> c;\n b -> d;\n a -> b\n}",
        "a -> b,\n     c\nb -> c\td\nc -> 'd'\nd ->",
    ] {
        assert_eq!(mex_table(&solve(text, "a")), mex_table(&solve(CLEAN, "a")), "{text}");
    }
    for tokens in ["a b", "A and B.", "(a, b)", "a + b", "a\nb"] {
        assert_eq!(solve(CLEAN, tokens).blocks, solve(CLEAN, "a, b").blocks, "{tokens}");
    }
    assert_has!(
        solve(&format!("My homework\n{CLEAN}"), "a").read.en(),
        "Skipped the heading “My homework”."
    );
}

#[test]
fn what_has_no_one_reading_is_refused_by_name() {
    for (text, fault) in [
        (
            "x -> a\na -> b\nb -> c, e\nc -> a",
            "a cycle, so the game might never end: a → b → c → a.",
        ),
        ("a -> a", ": a → a."),
        ("a -> b\n\nc\nb -> d", "Moves, line 3: “c” has no arrow."),
        ("b c\na -> b", "line 1: “b c” has no arrow."),
        ("Misère play\na -> b", "“Misère play” has no arrow."),
        ("The last move loses\na -> b", "has no arrow."),
        ("a, b -> c", "“a, b” is not the name of one position."),
        ("a -> (1,2), (0,1)", "is not the name of one position."),
        ("a -> b, heap two", "“heap two” can be read in two ways."),
        ("a -> b [label=3]", "two ways"),
        ("a -> b\nb -> no options", "“no options” can be read in two ways."),
        ("a -> 0 to 3", "“0 to 3” can be read in two ways."),
        ("start: goal\nstart -> a\na -> goal", "“start: goal” has no arrow."),
        ("a -> terminal", "may be a position, or may mean that there is no move"),
        ("a -> b, none", "may be a position, or may mean that there is no move"),
        ("a -> b\nB -> c", "“b” and “B” differ only in capitals."),
        ("b -> c", "The graph has no position “a”."),
        ("", "Type the moves"),
    ] {
        assert_has!(solve(text, "a").problem.en(), fault);
    }
    for tokens in ["(1) 3 (2) 2", "1-3", "-1", "1 or 2", "3 -> 2"] {
        assert_has!(solve("3 -> 2, 1\n2 -> 1", tokens).problem.en(), "has no position");
    }
    assert_eq!(said(&solve("a -> end\nend ->", "a")), (true, 1));

    let line = Line { game: SolveGame::Graph, setting: "a -> x y z".into(), position: "a".into() };
    let request = Request { lines: vec![line], ..Request::default() };
    assert_has!(nim::solver::reply(&request, &Locale::of("es").lexicon).problem.en(), "two ways");
}

#[test]
fn random_graphs_beside_a_nim_heap_agree_with_the_search() {
    let rng = &mut rng(1);
    for _ in 0..300 {
        let count = rng.random_range(1..12u64);
        let graph: Vec<Vec<u64>> = (0..count)
            .map(|from| (from + 1..count).filter(|_| rng.random_bool(0.4)).collect())
            .collect();
        let mut lines: Vec<_> =
            graph.iter().enumerate().map(|(from, to)| format!("{from} -> {to:?}")).collect();
        lines.shuffle(rng);
        // Three tokens, and then the heap.
        let start = [count, count, count, 4].map(|most| rng.random_range(0..most));
        let all = |state: [u64; 4]| {
            let of = |at: usize| {
                if at == 3 { (0..state[3]).collect() } else { graph[state[at] as usize].clone() }
            };
            Vec::from_iter((0..4).flat_map(|at| of(at).into_iter().map(move |to| (at, to))))
        };
        let after = |mut state: [u64; 4], (at, to): (usize, u64)| {
            state[at] = to;
            state
        };
        let options =
            |&state: &[u64; 4]| all(state).into_iter().map(|it| after(state, it)).collect();
        for rules in BOTH {
            let mut search = Search::new(&options, rules);
            let (text, tokens, heap) =
                (lines.join("\n"), format!("{:?}", &start[..3]), start[3].to_string());
            let reply =
                ask(&[(SolveGame::Graph, &tokens, &text), (SolveGame::Nim, &heap, "")], rules);
            let wins: Vec<_> =
                all(start).into_iter().filter(|&it| !search.is_won(&after(start, it))).collect();
            assert_eq!(
                said(&reply),
                (search.is_won(&start), wins.len()),
                "{text} {start:?} {rules:?}"
            );
            let mut expected: Vec<_> = wins
                .iter()
                .filter(|it| it.0 < 3)
                .map(|&(at, to)| vec![at as u64 + 1, start[at], to])
                .collect();
            let mut listed: Vec<_> = moves(&reply)
                .iter()
                .filter(|it| it.contains("token"))
                .map(|it| numbers(it))
                .collect();
            expected.sort();
            listed.sort();
            assert_eq!(listed, expected, "{text} {start:?} {rules:?}");
        }
    }
}

/// Each position leads to the `reach` that follow it.
fn chain(count: usize, reach: usize) -> String {
    let moves = (0..count).flat_map(|from| (from + 1..count).take(reach).map(move |to| (from, to)));
    moves
        .map(|(from, to)| format!("position_number_{from:04} -> position_number_{to:04}\n"))
        .collect()
}

#[test]
fn the_largest_graph_is_solved_and_one_larger_is_refused() {
    let more = |count| {
        (0..count).map(|to| format!("position_number_0000 -> position_number_{:04}\n", 100 + to))
    };
    let with = |count| chain(2000, 5) + &more(count).collect::<String>();
    let mut tab = Tab::open("#solve/game=graph");
    tab.send(SolveAction::Setting(0, with(15)));
    tab.send(SolveAction::Position(0, "position_number_0001".into()));
    assert_has!(
        answer(&tab),
        "2000. Moves: 10000. There is no move from: position_number_1999. The player to move loses."
    );
    assert_has!(answer(&tab), "the table has the 200 nearest to the tokens");
    assert!(mex_table(&tab.solve.reply).last().unwrap().starts_with("position_number_0001 |"));
    tab.send(SolveAction::Probe("Position_Number_1998".into()));
    assert!(answer(&tab).ends_with(
        "leads to position_number_1999 (value 0). The least value missing, or mex, is 1."
    ));

    assert_has!(solve(&with(16), "a").problem.en(), "up to 10000 moves");
    assert_has!(solve(&chain(2001, 1), "a").problem.en(), "up to 2000 positions");
    let cycle = chain(2000, 1) + "position_number_1999 -> position_number_0000";
    assert_has!(solve(&cycle, "a").problem.en(), "0019 → … → position_number_0000.");
    let misere = ask(&[(SolveGame::Graph, "position_number_0000", &with(0))], Rules::Misere);
    assert_has!(misere.problem.en(), "lasts at most 100 moves");
}

#[test]
fn no_text_panics_the_reader_and_what_is_solved_has_a_link_that_agrees() {
    let (rng, mut solved) = (&mut rng(2), 0);
    for _ in 0..3000 {
        let text = mangle(
            "A title\nstart_ -> b', Ünö, 7\nb' -> 7 and d;\nÜnö -> d,\n end\nd -> none",
            rng,
        );
        let reply = solve(&text, "start_, b'");
        assert_ne!(reply.problem.is_some(), reply.query.is_some(), "{text}");
        if let Some(query) = &reply.query {
            let tab = Tab::open(&format!("#solve/{query}"));
            assert_eq!(
                (&tab.solve.reply.blocks, tab.solve.notice().en()),
                (&reply.blocks, String::new()),
                "{text}"
            );
            solved += 1;
        }
    }
    assert!(solved > 100, "{solved}");
}

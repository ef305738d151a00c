//! The game tree's counts, marks and reasons, against the search.

use crate::assert_has;
use crate::support::search::{Piece, Search, count_tree};
use crate::support::{InEnglish, Tab, all_heaps, numbers};
use nim::games::sizes;
use nim::nim_core::{Position, Rules};
use nim::setup::link;
use nim::shell::View;
use nim::views::tree::{Counts, MOST_DRAWN, Mark, MarkKind, Marking, Node, Picture, Step, Work};
use std::collections::HashSet;
use std::process::Command;

const GAMES: [&str; 8] = [
    "?heaps=1-2",
    "?heaps=2-1-2",
    "?heaps=5&take=1-2",
    "?heaps=4-5&take=2-3",
    "?to=6&take=1-3",
    "?game=wythoff&heaps=2-2",
    "?coins=THH",
    "?parts=n1-s3x2-w1x0-n2",
];

fn start(query: &str) -> Position {
    link::read(query).setup.fixed_start().unwrap().clone()
}

fn counts(position: &Position) -> (String, u64) {
    let Counts { in_tree, different } = Counts::of(position).unwrap();
    (in_tree.to_string(), different)
}

fn searched(position: &Position, rules: Rules, mark_kind: MarkKind) -> Mark {
    let pieces: Vec<_> = position.parts().iter().map(Piece::of).collect();
    let mut search = Search::new(rules);
    match mark_kind {
        MarkKind::Outcomes if search.is_won(&pieces) => Mark::Won,
        MarkKind::Outcomes => Mark::Lost,
        MarkKind::Values => {
            let is_lost =
                |&heap: &u64| !search.is_won(&[&pieces[..], &[Piece::Heap(heap)]].concat());
            Mark::Value((0..).find(is_lost).unwrap())
        }
    }
}

/// Each small game as a tree and as a graph, with each kind of mark.
fn markings() -> impl Iterator<Item = (Marking, Rules)> {
    let kinds = [
        (Rules::Normal, MarkKind::Outcomes),
        (Rules::Misere, MarkKind::Outcomes),
        (Rules::Normal, MarkKind::Values),
    ];
    let all = GAMES.into_iter().flat_map(move |query| kinds.map(|kind| (query, kind)));
    all.flat_map(|(query, (rules, mark_kind))| {
        [false, true].map(|is_joined| {
            let mut marking = Marking::new(start(query), rules, mark_kind, Work::default());
            marking.join(is_joined);
            (marking, rules)
        })
    })
}

#[test]
fn the_counts_are_those_of_the_search() {
    for (query, in_tree, different) in
        [("?heaps=1-2", "12", 5), ("?heaps=1-2-2", "150", 9), ("?heaps=3-4-5", "1038768", 48)]
    {
        assert_eq!(counts(&start(query)), (in_tree.into(), different));
    }
    let boards = all_heaps(3, 5).chain(all_heaps(5, 2)).chain([vec![31, 31], vec![12, 9, 14, 3]]);
    for position in boards.map(|it| Position::nim(&it).unwrap()).chain(GAMES.map(start)) {
        let (in_tree, different) = count_tree(&position);
        assert_eq!(counts(&position), (in_tree.to_string(), different as u64), "{position:?}");
    }
}

#[test]
fn the_largest_board_is_counted_exactly_and_other_games_to_a_limit() {
    // Nim as a subtraction game is searched, and not put to the formula.
    assert_eq!(counts(&start("?heaps=31-31-2")), counts(&start("?heaps=31-31-2&take=1to31")));
    let (in_tree, different) = counts(&Position::nim(&[31; 10]).unwrap());
    // C(41, 10), and a number that was worked out apart, with exact fractions.
    assert_eq!(different, 1_121_099_408);
    assert_eq!(
        (in_tree.len(), &in_tree[..12], &in_tree[in_tree.len() - 12..]),
        (314, "108032534332", "993244068501")
    );
    assert_eq!(Counts::of(&start("?coins=HHHHHHHHHHHHHHH")), None);
}

#[test]
fn a_tree_opened_whole_and_its_graph_have_as_many_positions_as_are_counted() {
    for query in GAMES {
        let (in_tree, different) = count_tree(&start(query));
        let mut marking =
            Marking::new(start(query), Rules::Normal, MarkKind::Outcomes, Work::default());
        (0..MOST_DRAWN).for_each(|at| marking.select(at));
        let drawn = marking.drawing.nodes.len();
        assert!(drawn as u128 == in_tree || (in_tree > 400 && drawn <= 400), "{query}");
        for is_joined in [false, true] {
            marking.join(is_joined);
            let nodes = &marking.drawing.nodes;
            for (at, node) in nodes.iter().enumerate() {
                assert!(node.children.iter().all(|&child| nodes[child].row > node.row));
                let is_apart = |other: &Node| {
                    other.row != node.row || (other.column - node.column).abs() >= 1.0
                };
                assert!(nodes[..at].iter().all(is_apart), "{query}");
            }
        }
        assert_eq!(marking.drawing.nodes.len(), different, "{query}");
    }
}

#[test]
fn the_cursor_leads_from_the_leaves_up_and_takes_the_marks_of_the_search() {
    for (mut marking, rules) in markings() {
        // A tree that is not drawn whole opens at its start.
        marking.cursor =
            marking.drawing.nodes.iter().position(|it| it.children.is_empty()).unwrap();
        while marking.marks()[0].is_none() {
            let (at, marks) = (marking.cursor, marking.marks());
            assert!(
                marks[at].is_none()
                    && marking.node().children.iter().all(|&it| marks[it].is_some())
            );
            let right = searched(&marking.node().position, rules, marking.mark_kind);
            marking.answer(right);
            assert_eq!(marking.marks()[at], Some(right));
        }
        assert!(marking.marks().iter().all(Option::is_some));
        let is_won = Search::new(rules).wins(&marking.drawing.nodes[0].position);
        assert_has!(marking.feedback.en(), if is_won { "first player" } else { "second player" });
    }
}

#[test]
fn mark_all_gives_the_marks_of_the_search_and_so_does_the_key() {
    for (mut marking, rules) in markings() {
        let [sheet, key] = Picture::on_paper(&marking).unwrap();
        marking.mark_all();
        for (at, node) in marking.drawing.nodes.iter().enumerate() {
            let right = Some(searched(&node.position, rules, marking.mark_kind));
            assert_eq!((marking.marks()[at], key.nodes[at].mark), (right, right));
            assert_eq!(sheet.nodes[at].mark, right.filter(|_| node.is_closed()));
        }
        marking.clear();
        assert!(marking.marks().iter().all(Option::is_none));
    }
}

#[test]
fn a_slip_is_answered_with_the_children_that_disprove_it() {
    for (mut marking, rules) in markings() {
        let mark_kind = marking.mark_kind;
        let mark_of = |position: &Position| searched(position, rules, mark_kind);
        let all = match mark_kind {
            MarkKind::Outcomes => vec![Mark::Won, Mark::Lost],
            MarkKind::Values => (0..6).map(Mark::Value).collect(),
        };
        for (at, said) in
            (0..marking.drawing.nodes.len()).flat_map(|at| all.iter().map(move |&it| (at, it)))
        {
            marking.select(at);
            let right = mark_of(&marking.node().position);
            if said == right {
                continue;
            }
            marking.answer(said);
            let (text, nodes) = (marking.feedback.en(), &marking.drawing.nodes);
            assert!(text.starts_with("Not so.") && marking.marks()[at].is_none(), "{text}");
            let shown: Vec<_> = marking.evidence.iter().map(|&it| &nodes[it].position).collect();
            let below: HashSet<_> = nodes[at]
                .children
                .iter()
                .map(|&it| format!("{:?}", mark_of(&nodes[it].position)))
                .collect();
            match (said, right) {
                _ if nodes[at].position.is_over() => assert_has!(text, "There is no move"),
                (Mark::Won, _) => {
                    assert_eq!(marking.evidence, nodes[at].children);
                    assert_eq!(below, HashSet::from(["Won".into()]));
                }
                (Mark::Value(_), Mark::Value(mex)) if !below.contains(&format!("{said:?}")) => {
                    let mut values: Vec<_> = below.iter().flat_map(|it| numbers(it)).collect();
                    values.sort_unstable();
                    assert_eq!(numbers(&text), [values, vec![mex]].concat());
                }
                _ => {
                    assert_eq!(Vec::from_iter(shown.iter().map(|it| mark_of(it))), [said]);
                    assert_has!(text, format!(" to {}", sizes(shown[0]).en()));
                }
            }
        }
    }
}

#[test]
fn only_what_is_legible_is_drawn_and_a_branch_opens_on_request() {
    let marking =
        |query| Marking::new(start(query), Rules::Normal, MarkKind::Outcomes, Work::default());
    assert_eq!(marking("?heaps=1-2").drawing.nodes.len(), 12);
    let mut classic = marking("?heaps=3-4-5");
    assert_eq!((classic.drawing.nodes.len(), classic.cursor), (13, 0));
    classic.step(Step::Next);
    assert_has!(classic.prompt().en(), "2, 4, 5 has 11 moves, which are not drawn.");
    for (step, cursor, drawn) in [
        (Step::In, 1, 24),
        (Step::In, 2, 24),
        (Step::Out, 1, 24),
        (Step::Out, 1, 13),
        (Step::Out, 0, 13),
    ] {
        classic.step(step);
        assert_eq!((classic.cursor, classic.drawing.nodes.len()), (cursor, drawn));
    }
    let mut largest = marking("?heaps=31-31-31-31-31-31-31-31-31-31");
    largest.select(1);
    assert_has!(largest.feedback.en(), "At most 400 positions");
    largest.join(true);
    assert_has!(largest.feedback.en(), "more than 400 different");
    assert_eq!((largest.drawing.nodes.len(), Picture::on_paper(&largest)), (311, None));
}

#[test]
fn the_python_on_show_gives_the_verdict_of_the_search() {
    let heaps = all_heaps(2, 3).skip(1).map(|it| format!("?heaps={}-{}", it[0], it[1]));
    let others = ["?heaps=3-4-5", "?heaps=8&take=1-2", "?heaps=5-7&take=2-3", "?heaps=31-31-31"];
    for query in heaps.chain(others.map(String::from)) {
        for rules in ["normal", "misere"] {
            let tree = Tab::on_page(View::Tree, &format!("{query}&rules={rules}")).tree;
            let listing = tree.listing();
            assert_has!(
                listing.caption.en(),
                format!("True if {} is", sizes(tree.game.position()).en())
            );
            assert_eq!(listing.code.lines().filter(|line| !line.is_empty()).count(), 13);
            let run = Command::new("python3").args(["-c", &listing.code]).output().unwrap();
            let is_won = Search::new(tree.game.setup().rules).wins(tree.game.position());
            assert_eq!(
                run.stdout,
                if is_won { &b"True\n"[..] } else { b"False\n" },
                "{query} {rules}"
            );
        }
    }
    for query in ["?game=wythoff", "?heaps=31-31-31-31", "?parts=n2-s3x2"] {
        assert_has!(
            Tab::on_page(View::Tree, query).tree.listing().caption.en(),
            "set to Nim from 1, 2"
        );
    }
}

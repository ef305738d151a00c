//! One pile, races and matches.

use crate::assert_has;
use crate::support::search::{Piece, Search};
use crate::support::{InEnglish, Tab, ahead, rng};
use nim::board::{Layout, Pieces};
use nim::nim_core::{Level, Position};
use nim::session::{Input, explain};
use nim::setup::link;
use nim::shell::Shared;
use nim::text::Message;
use nim::views::play::form::{self, Change};
use nim::views::play::review::ReviewAction;
use nim::views::play::share::ShareAction;

/// All that Play says about the position, with each of the three hints.
fn everything_said(tab: &mut Tab) -> String {
    let (game, panel) = (tab.session().game(), tab.panel());
    let (leader, why) = explain::verdict(game);
    let mut said = vec![leader, why, panel.prompt, form::summary(tab.play.game())];
    said.extend(panel.status);
    let mut said = said.en() + &tab.feedback() + tab.said();
    for _hint in 0..3 {
        tab.send(Input::Hint);
        said += tab.said();
    }
    said
}

#[test]
fn races_agree_with_the_search_for_every_target() {
    let ranges = [1, 2, 3, 4, 10, 31].map(|most| (1..=most).collect::<Vec<u64>>());
    let gapped =
        [vec![1, 3, 4], vec![2, 5, 7], vec![2, 4, 7], vec![3, 4, 5], vec![1, 10], vec![6, 31]];
    for mut search in Search::both() {
        for (amounts, target) in
            ranges.iter().chain(&gapped).flat_map(|it| (2..=100).map(move |n| (it, n)))
        {
            let start = Position::from(Piece::Count(0, target, amounts.clone()).part());
            search.check_position(&start);
            if target % 33 == 1 {
                ahead(&start).iter().for_each(|position| search.check_position(position));
            }
        }
    }
}

#[test]
fn each_amount_has_a_button_until_something_is_picked() {
    let mut tab = Tab::open("?heaps=5&take=1to3&vs=friend");
    assert_eq!(tab.buttons(), ["Take 1", "Take 2", "Take 3"]);
    tab.press("Take 3");
    assert_eq!(tab.said(), "Player 1 took 3. 2 stones left. Player 2's turn.");
    assert_eq!(tab.buttons(), ["Take 1", "Take 2"]);
    tab.press("Take 3");
    assert_eq!((tab.said(), &*tab.fact("Heaps")), ("Only 2 are left.", "2"));
    tab.tap(1, 1);
    assert_eq!(tab.buttons(), ["Take 2"]);

    assert_eq!(Tab::open("?to=100&take=1to10").buttons().last().unwrap(), "Add 10");
    assert_eq!(Tab::open("?to=100&take=1to11").panel().buttons.len(), 1);
}

#[test]
fn one_pile_is_explained_and_reviewed_with_no_term_of_art() {
    for start in
        ["take=1to3", "heaps=20&take=2-3-7", "to=23&take=1to4", "to=40&take=2-5", "heaps=6"]
    {
        for (seed, rules) in (0..6).zip(["normal", "misere"].iter().cycle()) {
            let (mut tab, rng) =
                (Tab::open(&format!("?{start}&rules={rules}&vs=friend")), &mut rng(seed));
            let mut said = String::new();
            while tab.session().is_live() {
                said += &everything_said(&mut tab);
                tab.send(Input::Clear);
                let game = tab.play.game();
                tab.play(Level::Medium.choose(game.position(), game.setup().rules, rng).unwrap());
            }
            for index in 0..tab.play.game().played() {
                tab.send(ReviewAction::At(index));
                said += &everything_said(&mut tab);
            }
            for term in
                ["binary", "grundy", "value", "revers", "heap", "nim-sum", "misère", "group"]
            {
                assert!(!said.to_lowercase().contains(term), "{start} {rules}: {term} in {said}");
            }
        }
    }
}

#[test]
fn explain_and_review_name_the_numbers() {
    let why = |address| explain::verdict(Tab::open(address).play.game()).1.en();
    assert_has!(why("?take=1to3"), "Leave 20, 16, 12, 8, 4 or 0.");
    assert_has!(why("?to=31&rules=misere"), "Reach 2, 6, 10, 14, 18, 22, 26 or 30.");
    assert_has!(why("?to=100&take=1to10"), "Reach 1, 12, 23, 34, 45, 56, 67, 78, 89 or 100.");
    assert_has!(why("?to=100&take=1to10"), "add up to 11");
    assert!(!why("?take=1-3-4&heaps=20").contains("add up"));

    let mut tab = Tab::open("?to=6&vs=friend&moves=a1-a1-a1-a3");
    tab.send(ReviewAction::Begin);
    assert_has!(tab.feedback(), "Player 1 added 1. That gave up the win");
    assert_has!(tab.feedback(), "Add 2. To keep the win: reach 2 or 6.");
}

#[test]
fn a_race_is_typed_undone_tallied_and_linked() {
    let mut tab = Tab::open("?game=race&to=23&take=1to4&vs=friend");
    for (text, total) in
        [("3", "3"), ("add 2", "5"), ("say 9", "9"), ("10, 11 and 12", "12"), ("+1", "13")]
    {
        tab.type_in(text);
        assert_eq!((&*tab.fact("Total"), &*tab.problem()), (total, ""), "{text}");
    }
    for (text, why) in [
        ("5", "You may add only 1 to 4."),
        ("15", "That would pass 23."),
        ("0", "Add at least 1."),
        ("say 12", "Type how many to add"),
        ("14 16", "“say 15”"),
    ] {
        tab.type_in(text);
        assert_has!(tab.problem(), why);
    }
    tab.send(Input::Undo);
    assert_eq!(tab.said(), "Undone. The total is 12. Player 1's turn.");
    assert_eq!((&*tab.reload().fact("Total"), &*tab.fact("To go")), ("12", "11"));
    let row = tab.panel().rows.remove(0);
    let theirs: Vec<u8> = (0..23).filter(|&at| row.piece(at).is_theirs).map(|at| at + 1).collect();
    assert_eq!(theirs, [4, 5, 10, 11, 12]);
    tab.send(ShareAction::IncludeMoves(true));
    let link = tab.play.sharing.link(&tab.play.current, tab.site());
    assert_eq!(link, "?to=23&take=1to4&vs=friend&moves=a3-a2-a4-a3");

    let mut tab = Tab::open("?to=100&take=1to10&level=perfect");
    tab.play_out(Level::Perfect, &mut rng(1));
    assert_eq!(tab.panel().prompt.en(), "You said 100.");
    assert_eq!(tab.play.scores.all_saved().en(), "Race, normal, Perfect: 1");
}

#[test]
fn a_bad_target_amount_or_piece_gets_a_notice_and_a_game() {
    for (query, notice) in [
        ("game=race&to=101", "“to”: “101” is over the limit of 100. Using 21."),
        ("game=race&to=1", "“to”: A target must be from 2 to 100, not 1."),
        ("game=race&to=x", "“to”: “x” is not a number."),
        ("game=race&to=", "“to”: A race has one target."),
        ("game=race&to=3&take=5", "“to”: That start has no legal move."),
        ("game=race&take=0to3", "“take”: An amount must be from 1 to 31, not 0. Using 1-2-3."),
        ("game=race&take=9to2", "“take”: “9to2” is not a range"),
        ("game=race&pieces=matches", "“pieces” was left out: Race has none."),
        ("pieces=coal", "“pieces”: “coal” is not stones or matches. Using stones."),
    ] {
        let tab = Tab::open(&format!("?{query}"));
        assert_has!(tab.play.notice().en(), notice);
        assert!(tab.session().is_live(), "{query}");
    }
    let foreign = link::read("?take=1-2&to=Ann");
    assert_eq!((link::write(&foreign.setup), foreign.notices), ("?take=1-2".into(), vec![]));
}

#[test]
fn the_words_follow_the_pieces_and_a_change_of_pieces_keeps_the_game() {
    for start in [
        "heaps=1-1-3&rules=misere",
        "heaps=1-1-1&rules=misere",
        "take=1to3",
        "game=mixed",
        "game=wythoff",
    ] {
        let mut tab = Tab::open(&format!("?{start}&pieces=matches"));
        let row = tab.panel().rows.remove(0);
        let table = explain::table(tab.play.game());
        let mut said = vec![
            row.row.kind.holds(&row.row),
            row.piece(0).name(),
            table.value,
            Message::Verbatim(tab.copy(Shared::Result)),
        ];
        said.extend(table.holds.into_iter().chain(tab.panel().rule));
        let mut said = said.en() + &everything_said(&mut tab);
        for text in ["1 0", "1 30", "position"] {
            tab.type_in(text);
            said += &(tab.problem() + tab.said());
        }
        tab.play_out(Level::Easy, &mut rng(1));
        said += &tab.panel().prompt.en();
        assert!(said.contains("match") && !said.to_lowercase().contains("stone"), "{said}");
    }
    let mut tab = Tab::open("?vs=friend");
    tab.type_in("take 2 matches from row 3");
    tab.send(Change::Pieces(Pieces::Matches));
    assert_eq!(tab.address(), "?pieces=matches&vs=friend");
    assert_eq!(tab.reload().fact("Matches left"), "10");
}

#[test]
fn one_pile_wraps_in_equal_lines_or_in_fives_and_tens() {
    for (query, columns) in
        [("heaps=21", 7), ("heaps=20&pieces=matches", 10), ("heaps=23", 5), ("to=100", 10)]
    {
        assert_eq!(
            Layout::fit(&Tab::open(&format!("?{query}")).panel().style.rows, 12).columns,
            columns,
            "{query}"
        );
    }
}

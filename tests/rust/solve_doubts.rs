//! Pastes that would get a wrong verdict from a reader that guessed, and what Solve asks instead.

use crate::assert_has;
use crate::solve::{answer, solved};
use crate::support::paste::{assert_none, paste, unless_asked, unless_sure};
use crate::support::{InEnglish, LOCALES, Tab, quoted};
use nim::nim_core::Rules;
use nim::notation::Choice;
use nim::solver::wire::{Doubt, SolveGame};
use nim::views::solve::{SolveAction, form};

fn doubt(tab: &Tab) -> &Doubt {
    assert_eq!(answer(tab), "");
    tab.solve.reply.doubt.as_ref().unwrap()
}

fn offers(tab: &Tab) -> Vec<String> {
    let offers = doubt(tab).offers.iter();
    offers.map(|it| (it.reading.clone() + it.unused.clone().unwrap_or_default()).en()).collect()
}

/// "wins" or "loses" for each case.
fn verdicts(tab: &Tab) -> Vec<&'static str> {
    let reply = &tab.solve.reply;
    let said = if reply.cases.is_empty() { reply.headline.en() } else { reply.cases.en() };
    said.lines()
        .filter_map(|it| {
            ["wins", "loses"].into_iter().find(|word| it.contains(&format!("move {word}")))
        })
        .collect()
}

#[test]
fn words_about_other_rules_are_never_skipped() {
    assert_none(
        [
            ("nim", "Misère Nim\n1 1 1", "1 1 1", "Misère"),
            (
                "nim",
                "Whoever takes the last stone is the loser.\n1 1 1",
                "1 1 1",
                "Whoever takes the last stone is the loser",
            ),
            ("nim", "Wythoff's game\n3 5", "3 5", "Wythoff's game"),
            (
                "nim",
                "You may take at most three stones per turn.\n20",
                "20",
                "You may take at most three stones per turn",
            ),
            (
                "subtraction",
                "A move removes one or two stones.\n21",
                "21",
                "A move removes one or two stones",
            ),
            ("subtraction", "A bowl holds 12 red buttons.", "12", "bowl holds|red buttons"),
            ("nim", "Heap\nabout 12\n7\n7", "12 7 7", "about"),
        ]
        .map(|(game, text, meant, unused)| unless_asked("en", game, text, meant, unused)),
    );
    assert_none(
        [
            ("fr", "Le dernier perd", "Le dernier perd"),
            ("es", "Gana el último", "último"),
            ("de", "Misère-Nim", "Misère"),
            ("uk", "Гра Вітгоффа", "Гра Вітгоффа"),
            ("fr", "Last stone loses", "Last stone loses"),
        ]
        .map(|(code, title, unused)| {
            unless_asked(code, "nim", &format!("{title}\n7\n1\n1"), "7 1 1", unused)
        }),
    );
}

#[test]
fn digits_that_can_be_read_in_two_ways_are_offered_in_both() {
    let both = |(code, game, text, first, second)| {
        [first, second].map(|meant| unless_asked(code, game, text, meant, ""))
    };
    assert_none(
        [
            ("en", "nim", "Heap 1: 1 500\nHeap 2: 1 500", "1500 1500", "1 500; 1 500"),
            ("en", "nim", "1 200; 3 400; 2 600", "1200 3400 2600", "1 200; 3 400; 2 600"),
            ("en", "nim", "heaps of sizes 1–7", "1 2 3 4 5 6 7", "1 7"),
            ("en", "nim", "0101 1001 1100", "5 9 12", "101 1001 1100"),
            ("en", "nim", "2\n1 1\n2 3 3", "1 1; 2 3 3", "1; 3 3"),
            ("en", "nim", "2\n1\n5\n1\n3", "5; 3", "2 1 5 1 3"),
            ("en", "nim", "2\n2\n1\n1\n3\n2\n1\n4", "1 1; 2 1 4", "2 2 1 1 3 2 1 4"),
            ("en", "subtraction", "2\n19 4\n18 5", "19 4; 18 5", "2; 19 4; 18 5"),
            ("en", "fibonacci", "21\n30\n55\n0", "21; 30; 55", "21; 30; 55; 0"),
        ]
        .into_iter()
        .flat_map(both),
    );
    for (code, text, article) in [
        ("en", "A pile of 1 500 stones.", "A"),
        ("fr", "Un tas de 1 500 pierres.", "Un"),
        ("de", "Ein Haufen mit 1 500 Steinen.", "Ein"),
    ] {
        assert_none([
            unless_asked(code, "nim", text, "1500", ""),
            unless_asked(code, "nim", text, "1 500", article),
        ]);
    }
    assert_has!(answer(&solved("nim", "1 500")), "Read 2 heaps: 1, 500.");
    for (game, text, chosen, expected) in [
        ("nim", "0101 1001 1100", "in binary", &["loses"][..]),
        ("fibonacci", "21\n30\n55\n0", "closing 0", &["loses", "wins", "loses"]),
        ("subtraction", "A bowl holds 12 red buttons.", "12", &["loses"]),
    ] {
        let mut tab = solved(game, text);
        tab.send(SolveAction::Reading(
            offers(&tab).iter().position(|it| it.contains(chosen)).unwrap(),
        ));
        assert_eq!(verdicts(&tab), expected, "{text}");
    }
}

#[test]
fn ordinary_text_gets_its_verdicts_at_once() {
    let sample = "Sample Input 1\n2\n3\n1 2 3\n2\n1 2";
    for (game, text, expected) in [
        ("nim", "Heap A: five\nHeap B: 7\nHeap C: 7", "wins"),
        ("nim", "twenty\n7\n7", "wins"),
        ("nim", "1. 3 4 5\nAnswer:\n2. 1 2 3\nAnswer:", "wins loses"),
        ("nim", sample, "loses wins"),
        ("nim", &format!("{sample}\nSample Output 1\nSecond\nFirst"), "loses wins"),
        ("nim", &format!("{sample}\nExpected Output\nNo\nYes"), "loses wins"),
        (
            "nim",
            &format!(
                "{sample}\nSample Output 1\nNo\nYes\nSample Input 2\n1\n2\n4 4\nSample Output 2\nNo"
            ),
            "loses wins loses",
        ),
        ("subtraction&take=powers2", "Who wins from: 1) 45; 2) 46?", "loses wins"),
        ("kayles", "(A)\n(4,1)\n(B)\n(5,2)\n(C)\n(3,3)", "loses wins loses"),
        ("kayles", "$(4,1) \\quad (5,2)$", "loses wins"),
        ("nim", "With piles of 2, 5 and 7 you start.", "loses"),
        ("nim", "name,heap1,heap2\nred,3,4\nblue,1,2", "wins wins"),
        ("nim", "Size,Remarks\n12,ok\n7,ok", "wins"),
        ("nim", "Heap 1: 3\nHeap 2: 4\nTotal: 7", "wins"),
    ] {
        let tab = solved(game, text);
        assert_eq!(verdicts(&tab).join(" "), expected, "{text:?}");
    }
    assert_none(
        [
            ("es", "nim", "Hay tres pilas de dos, cuatro y seis fichas.", "2 4 6"),
            ("fr", "subtraction", "Qui gagne avec : 1) 45 ; 2) 46 ?", "45; 46"),
            ("es", "subtraction", "¿Quién gana con: 1) 45; 2) 46?", "45; 46"),
            ("de", "subtraction", "Wer gewinnt bei: 1) 45; 2) 46?", "45; 46"),
            ("uk", "subtraction", "Хто виграє з: 1) 45; 2) 46?", "45; 46"),
        ]
        .map(|(code, game, text, expected)| unless_sure(code, game, text, expected)),
    );
}

#[test]
fn an_unusual_contests_input_gets_no_verdict_but_the_plain_form() {
    for (game, text) in [
        ("subtraction", "2 1 4\n3\n2 3 8\n1 6\n3 1 2 9"),
        ("nim", "2 1 4\n3\n2 3 8\n1 6\n3 1 2 9"),
        ("nim", "2 3\n4 4\n1 6\n2 7"),
        ("nim", "stdin   meaning\n1   games = 1\n3   count = 3\n1 1 1   heaps = [1, 1, 1]"),
    ] {
        assert_has!(doubt(&solved(game, text)).plain_form.en(), "a line for each case");
    }
}

#[test]
fn the_plain_form_is_answered_at_once_in_every_game_and_language() {
    for locale in LOCALES.iter() {
        // A graph's position is names, and has no cases.
        for game in SolveGame::ALL.iter().filter(|&&game| game != SolveGame::Graph) {
            let tab = solved(game.key(), "%");
            let problem = locale.say(tab.solve.reply.problem.as_ref().unwrap());
            let example = quoted(&problem).last().unwrap().trim();
            let read = paste(
                &locale.code,
                game.key(),
                &format!("{example}\n{}", example.replacen('1', "2", 1)),
            )
            .unwrap();
            assert_eq!((read.is_sure, read.readings[0].cases.len()), (true, 2), "{example}");
        }
    }
}

#[test]
fn one_press_solves_a_reading_and_an_edit_asks_again() {
    let mut tab = solved("nim", "Misère Nim\n1 1 1");
    assert_eq!(offers(&tab), ["Read 3 heaps: 1, 1, 1. Not used: “Misère”."]);
    assert_eq!(tab.said(), "Is this what you meant?");
    assert_eq!(offers(&tab.reload()), offers(&tab));
    tab.send(SolveAction::Reading(0));
    assert_has!(answer(&tab), "Read 3 heaps: 1, 1, 1. Not used: “Misère”. The player to move wins");
    tab.send(SolveAction::Position(0, "Misère Nim\n1 1".into()));
    assert_eq!(offers(&tab).len(), 1);
}

#[test]
fn the_game_or_rules_that_a_text_names_are_one_press_away() {
    for (text, button) in [
        ("Misère Nim\n1 1 1", "Switch to misère"),
        ("Wythoff's game\n3 5", "Switch to Wythoff's game"),
    ] {
        let mut tab = solved("nim", text);
        let [(name, action)] = &form::switches(&tab.solve)[..] else { panic!("{text}") };
        assert_eq!(name.en(), button);
        tab.send(action.clone());
        assert_eq!(verdicts(&tab), ["loses"]);
    }
}

#[test]
fn each_game_of_a_sum_is_asked_about_in_turn() {
    let mut tab = solved("nim", "a bag of 3");
    tab.send(SolveAction::Add);
    tab.send(SolveAction::Position(1, "0011".into()));
    assert_eq!(form::doubted_terms(&tab.solve).en(), "Game 1: Nim.");
    tab.send(SolveAction::Reading(0));
    assert_eq!(doubt(&tab).line, 1);
    tab.send(SolveAction::Reading(0));
    assert_eq!(verdicts(&tab), ["loses"]);
}

#[test]
fn a_staircase_may_begin_with_its_floor() {
    let mut tab = solved("staircase", "2 3 0 3");
    assert_has!(answer(&tab), "The first number is step 1. The player to move wins");
    tab.send(form::line_form(&tab.solve, 0).unwrap().first.unwrap().options[1].action.clone());
    assert_eq!(tab.address(), "#solve/heaps=2-3-0-3&first=floor&game=staircase&rules=normal");
    assert_eq!(verdicts(&tab.reload()), ["loses"]);
    tab.send(SolveAction::Position(0, "9".into()));
    assert_eq!(verdicts(&tab), ["loses"]);
}

#[test]
fn several_cases_get_a_verdict_each_and_any_its_working() {
    let mut tab = solved("nim", "2\n4 4\n3\n1 2 4\n0");
    let verdicts =
        "Case 1: 4, 4. The player to move loses.\nCase 2: 1, 2, 4. The player to move wins.";
    assert_eq!(tab.solve.reply.cases.en(), verdicts);
    assert_eq!(tab.reload().solve.reply.cases.en(), verdicts);
    tab.send(SolveAction::Case(1));
    assert_has!(answer(&tab), "Take 1 from heap 3");
}

#[test]
fn a_text_over_the_limit_stays_refused_whichever_game_is_removed() {
    for (long, removed) in [(0, 1), (1, 0)] {
        let mut tab = solved("nim", "3 4");
        tab.send(SolveAction::Add);
        tab.send(SolveAction::Position(long, "1 ".repeat(60_000)));
        tab.send(SolveAction::Remove(removed));
        assert_has!(tab.solve.notice().en(), "more than 100000 characters");
        assert_eq!(answer(&tab), "");
    }
}

#[test]
fn a_reading_that_was_chosen_for_one_game_is_never_taken_for_the_next() {
    let mut tab = solved("nim", "misère 1 1");
    tab.send(SolveAction::Add);
    tab.send(SolveAction::Position(1, "0011".into()));
    tab.send(SolveAction::Reading(0));
    // Under these rules the first game is no longer asked about.
    tab.send(SolveAction::Rules(Rules::Misere));
    assert_eq!(doubt(&tab).line, 1);
}

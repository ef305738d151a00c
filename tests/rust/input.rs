//! What is typed, in any field and from any keyboard.

use crate::assert_has;
use crate::support::{InEnglish, Tab, VOCABULARY, mangle, one_of, quoted, random_setup, rng};
use nim::nim_core::Level;
use nim::notation::amounts;
use nim::session::Input;
use nim::setup::{Opponent, Setup, link};
use nim::views::play::form::Change;
use nim::views::solve::SolveAction;

/// What the setup form and Solve make of the same amounts.
fn amounts_read(text: &str) -> [String; 2] {
    let mut tab = Tab::open("?game=subtraction#solve/heaps=21&take=2");
    tab.send(Change::TypedAmounts(text.into()));
    tab.send(SolveAction::Setting(0, text.into()));
    let link = format!("take={}&", amounts::write(&tab.play.game().setup().take));
    let form = tab.play.form.refusal.why.as_ref().map_or(link, InEnglish::en);
    [form, tab.solve.notice().en() + &tab.solve.fragment()]
}

#[test]
fn amounts_are_read_as_people_write_them_or_asked_about() {
    let one_to_ten = "take=1to10&";
    for (text, expected) in [
        ("1..10", one_to_ten),
        ("1 to 10", one_to_ten),
        ("{1,2,...,10}", one_to_ten),
        ("1, …, 10", one_to_ten),
        ("1, 3, ..., 9", "take=1-3-5-7-9&"),
        ("2 4 6 ... 12", "take=2-4-6-8-10-12&"),
        ("1,2,4...16", "is not a range"),
        ("S=1-3", "Type “1 to 3” or “1, 3”."),
        ("1-3.", "Type “1 to 3” or “1, 3”."),
        ("1, 4..6", "take=1-4-5-6&"),
        ("1, 2 or 3", "take=1-2-3&"),
        ("S = {1,3,4}", "take=1-3-4&"),
        ("1-3-4", "take=1-3-4&"),
        ("1-2", "take=1-2&"),
        ("١ to ٣", "take=1-2-3&"),
        ("1-3", "Type “1 to 3” or “1, 3”."),
        ("1 – 3, 7", "Type “1 to 3” or “1, 3”."),
        ("1, 2, 4, ..., 16", "is not a range"),
        ("1, 3, ..., 8", "is not a range"),
        ("5 to 2", "is not a range"),
        ("1, 2, ...", "is not a range"),
        ("two", "“two” is not a number"),
    ] {
        for read in amounts_read(text) {
            assert_has!(read, expected);
        }
    }
}

#[test]
fn no_text_makes_the_reader_of_amounts_panic() {
    let rng = &mut rng(1);
    for _ in 0..10_000 {
        let text = mangle(one_of(&["S = {1,3,...,9}", "1 to 10", "0..0, 2 or 3"], rng), rng);
        assert!(
            amounts::read_typed(&text, 31, &VOCABULARY)
                .unwrap_or_default()
                .iter()
                .all(|&it| it <= 31)
        );
    }
}

#[test]
fn digits_of_any_script_are_read_everywhere() {
    for [two, three] in
        [["٢", "٣"], ["۲", "۳"], ["२", "३"], ["２", "３"], ["\u{200f}2", "3\u{200e}"]]
    {
        let mut tab = Tab::open(&format!("?heaps={two}-{three}&vs=friend"));
        assert_eq!(tab.fact("Heaps"), "2, 3");
        tab.send(Change::TypedStart(format!("{three}، {three}")));
        tab.type_in(&format!("{two} {three}"));
        assert_eq!(tab.fact("Heaps"), "3, 0");
        tab.send(SolveAction::Position(0, format!("{three}\n{two}\n{two}{three}")));
        assert_has!(crate::solve::answer(&tab), "Read 3 heaps: 3, 2, 23. The");
    }
}

#[test]
fn keys_work_on_other_layouts() {
    for (key, code, input) in [
        ("г", "KeyU", Some(Input::Undo)),
        ("é", "Digit2", Some(Input::Jump(2))),
        ("٣", "Digit3", Some(Input::Jump(3))),
        ("p", "KeyR", Some(Input::ReadPosition)),
        ("g", "KeyU", None),
        ("?", "Digit7", Some(Input::ListKeys)),
        ("Dead", "KeyU", None),
    ] {
        assert_eq!(Input::for_key(key, code), input, "{key}");
    }
}

#[test]
fn every_example_of_a_typed_move_can_be_played() {
    let rng = &mut rng(2);
    let random = (0..300).map(|_| Setup { opponent: Opponent::Friend, ..random_setup(rng) });
    let queries: Vec<_> = random.map(|setup| link::write(&setup)).collect();
    for query in queries.iter().map(String::as_str).chain(["?parts=cHTH-cTHH-n3&vs=friend"]) {
        let mut tab = Tab::open(query);
        tab.type_in("help");
        while tab.session().is_live() {
            let (help, hint) = (tab.session().help().en(), tab.panel().typing_example.en());
            let quoted = quoted(&help);
            for example in quoted.chain([hint.split(": ").nth(1).unwrap()]) {
                tab.type_in(example);
                assert_eq!(tab.problem(), "", "{query}: {example}");
                tab.send(Input::Undo);
            }
            let game = tab.play.game();
            tab.play(Level::Easy.choose(game.position(), game.setup().rules, rng).unwrap());
        }
    }
    let mut tab = Tab::open("?game=wythoff");
    tab.type_in("help");
    assert_has!(tab.said(), "type “both 1”");
}

#[test]
fn a_position_with_coins_among_heaps_has_one_reading() {
    let mut tab = Tab::open("?parts=n3-cTHTTT-n4");
    tab.type_in("position");
    assert_eq!(
        tab.said(),
        "Heap 1 has 3 stones. Row 2 has heads at 2. Heap 3 has 4 stones. Your turn."
    );
}

#[test]
fn quoted_text_cannot_turn_a_notice_backwards() {
    let notice = |query| link::read(query).notices.en();
    assert_has!(notice("heaps=%E2%80%AEabc"), ": “abc” is not");
    assert_has!(notice("heaps=שלוש"), ": “\u{2068}שלוש\u{2069}” is not");
}

#[test]
fn a_refused_field_is_marked_until_another_change_puts_the_game_back_in_it() {
    let mut tab = Tab::open("");
    let shown = |tab: &Tab| {
        (
            tab.play.form.controls(tab.play.game()).custom.text.en(),
            tab.play.form.refusal.why.is_some(),
        )
    };
    tab.send(Change::TypedStart("2, x".into()));
    assert_eq!(shown(&tab), ("2, x".into(), true));
    tab.send(Change::Level(Level::Easy));
    assert_eq!(shown(&tab), ("3, 4, 5".into(), false));
}

//! Picking, keys and typed moves.

use crate::assert_has;
use crate::support::{InEnglish, Locale, Tab, mangle, one_of, random_setup, read_move, rng};
use nim::board::{Cell, Layout, RowView};
use nim::games;
use nim::nim_core::Position;
use nim::session::{Input, Panel};
use nim::setup::link;

fn friends(query: &str) -> Tab {
    Tab::open(&format!("?{query}&vs=friend"))
}

#[test]
fn a_tap_picks_to_the_end_of_the_row_and_a_second_takes() {
    let mut tab = friends("heaps=3-4-5");
    tab.tap(3, 1);
    tab.tap(2, 2);
    assert_eq!(tab.take_label(), "Take 3 from heap 2");
    assert_eq!([1, 2].map(|row| tab.panel().rows[row].picked), [0b1110, 0]);
    tab.tap(2, 2);
    assert_eq!(tab.said(), "Player 1 took 3 from heap 2. Heaps 3, 1, 5. Player 2's turn.");
    assert_eq!(tab.panel().rows[1].last, 0b1110);
}

#[test]
fn only_take_commits_a_move_of_two_taps() {
    for (query, taps, after) in [
        ("game=wythoff&heaps=5-7", [(1, 4), (2, 6)], "3, 5"),
        ("coins=TTH", [(1, 1), (1, 3)], "HTT"),
    ] {
        let mut tab = friends(query);
        for (row, place) in [taps[0], taps[1], taps[1], taps[1]] {
            tab.tap(row, place);
        }
        assert_eq!(tab.fact("Move"), "1");
        tab.send(Input::Take);
        assert_eq!(tab.fact("Heaps"), after);
    }
}

#[test]
fn half_a_move_cannot_be_taken() {
    let mut tab = friends("coins=TTH");
    tab.tap(1, 1);
    assert_eq!(tab.said(), "Now pick a head to the right of that coin.");
    tab.send(Input::Take);
    assert_eq!(tab.fact("Heaps"), "TTH");
}

#[test]
fn a_stone_that_cannot_be_picked_looks_it_and_says_why() {
    let mut tab = friends("take=1-3&heaps=5");
    assert_eq!(tab.panel().rows[0].open, 0b10100);
    tab.tap(1, 4);
    assert_eq!(
        (tab.panel().prompt.en().as_str(), tab.said()),
        ("You may take only 1 or 3.", "You may take only 1 or 3.")
    );
}

#[test]
fn keys_skip_empty_heaps_and_stop_at_the_edges() {
    let mut tab = friends("heaps=0-3-0-2-0");
    for (key, row, index) in [
        ("ArrowLeft", 1, 0),
        ("ArrowUp", 1, 0),
        ("End", 1, 2),
        ("ArrowRight", 1, 2),
        ("ArrowDown", 3, 1),
        ("ArrowDown", 3, 1),
        ("Home", 3, 0),
        ("2", 1, 2),
        ("3", 1, 2),
    ] {
        tab.send(Input::for_key(key, "").unwrap());
        assert_eq!(tab.session().cursor(), Cell { row, index }, "{key}");
    }
    assert_eq!(tab.said(), "Heap 3 is empty.");
}

#[test]
fn stones_group_largest_first_and_unpaired_sizes_are_marked() {
    let row = &Panel::<Input>::of(friends("heaps=13-9").session(), true).rows[0];
    let draw = |index| {
        let group = row.piece(index).group.unwrap();
        format!(
            "{}{}{}",
            if group.opens { "(" } else { "" },
            if group.unpaired { "x" } else { "o" },
            if group.closes { ")" } else { "" }
        )
    };
    assert_eq!((0..13).map(draw).collect::<String>(), "(oooooooo)(xxxx)(o)");
}

#[test]
fn among_heaps_no_group_of_up_to_eight_is_split_over_lines() {
    for (size, shape) in (1..=31).flat_map(|size| [9, 15, 28].map(|shape| (size, shape))) {
        let columns = Layout::fit(&games::rows(&Position::nim(&[3, size]).unwrap()), shape).columns;
        assert!(u64::from(columns) >= size || columns.is_multiple_of(8), "{size} in {columns}");
    }
}

#[test]
fn a_long_heap_wraps_to_suit_its_space_and_a_short_one_never() {
    for (sizes, shape, columns, lines) in [
        (&[21][..], 28, 7, 3),
        (&[21], 9, 7, 3),
        (&[7], 9, 7, 1),
        (&[31; 10], 28, 31, 10),
        (&[9, 14], 9, 8, 4),
    ] {
        let rows = games::rows(&Position::nim(sizes).unwrap());
        assert_eq!(Layout::fit(&rows, shape), Layout { columns, height: 10 * lines }, "{sizes:?}");
    }
}

#[test]
fn the_computers_pick_shows_and_is_what_it_then_takes_and_outlines_say_who_took_them() {
    let mut tab = Tab::open("?heaps=3-4-5&level=perfect");
    tab.type_in("3 5");
    let bits = |tab: &Tab, of: fn(&RowView) -> u128| -> Vec<_> {
        tab.panel().rows.iter().map(of).collect()
    };
    assert_eq!(bits(&tab, |row| row.previewed), [0, 0b1000, 0]);
    tab.let_computer_reply();
    assert_eq!(bits(&tab, |row| row.previewed), [0, 0, 0]);
    assert_eq!(bits(&tab, |row| row.theirs), [0, 0b1000, 0]);
}

#[test]
fn typed_moves_are_read_in_any_natural_wording() {
    let nim = [
        "2 3",
        " 2,3 ",
        "2-3",
        "take 3 from heap 2",
        "TAKE 3 FROM HEAP 2.",
        "3 from 2",
        "heap 2 take 3",
        "heap 2, 3",
        "h2 3",
        "heap #2, 3",
        "h2t3",
        "remove three stones from row two",
        "take 3 from the second heap",
        "take 3 from the 2nd pile",
        "from heap 2 take 3",
        "heap 2: 3 stones",
        "3 stones from heap 2",
        "2 take 3",
        "2nd heap, 3",
        "second heap 3",
        "take 3 heap 2",
        "3 from heap 2",
    ];
    let others = [
        ("heaps=3-4-5", "take all from heap 3", "3, 4, 0"),
        ("heaps=0-4", "take 2", "0, 2"),
        ("heaps=3-4-5", "take a stone from heap 2", "3, 3, 5"),
        ("heaps=3-4-5", "take all 3 from heap 1", "0, 4, 5"),
        ("take=1-2-3&heaps=21", "3", "18"),
        ("take=1-2-3&heaps=21", "1 3", "18"),
        ("game=wythoff&heaps=5-7", "both 3", "2, 4"),
        ("game=wythoff&heaps=5-7", "take 3 from both heaps", "2, 4"),
        ("game=wythoff&heaps=5-7", "3 from each", "2, 4"),
        ("coins=THTTH", "5 2", "TTTTT"),
        ("coins=THTTH", "flip the second coin", "TTTTH"),
        ("coins=THTTH", "turn over coins 1 and 5", "HHTTT"),
        ("parts=n3-w2x4-cHTH", "4 3 2", "3, 2, 4, HHT"),
        ("parts=n3-w2x4-cHTH", "flip 3", "3, 2, 4, HTT"),
        ("parts=n3-w2x4-cHTH", "both 2", "3, 0, 2, HTH"),
    ];
    for (query, text, after) in
        nim.map(|text| ("heaps=3-4-5", text, "3, 1, 5")).into_iter().chain(others)
    {
        let mut tab = friends(query);
        tab.type_in(text);
        assert_eq!((tab.problem().as_str(), tab.fact("Heaps").as_str()), ("", after), "{text}");
    }
}

#[test]
fn any_move_can_be_typed_as_the_page_words_it() {
    let rng = &mut rng(1);
    for _ in 0..200 {
        let setup = random_setup(rng);
        let position = setup.draw(rng);
        for chosen in position.moves() {
            let text = games::move_text(&position, chosen).order().en();
            assert_eq!(read_move(&text, &setup, &position, Locale::of("en")), Ok(chosen), "{text}");
        }
    }
}

#[test]
fn a_typed_move_that_fails_says_why_and_changes_nothing() {
    for (query, text, why) in [
        ("heaps=3-1-0", "2 3", "Heap 2 has only 1 stone."),
        ("heaps=3-1-0", "3 1", "Heap 3 is empty."),
        ("heaps=3-1-0", "4 1", "There is no heap 4."),
        ("heaps=3-1-0", "1 0", "Take at least 1 stone."),
        ("heaps=3-1-0", "1 -2", "“-2” is negative."),
        ("heaps=3-1-0", "1 1.5", "“1.5” is not a whole number."),
        ("heaps=3-1-0", "", "Type the heap and then how many"),
        ("heaps=3-1-0", "take 1 2", "Type the heap and then how many"),
        ("heaps=3-1-0", "1 1 1", "Type the heap and then how many"),
        ("heaps=3-4-5", "take the second stone from heap 3", "Type the heap"),
        ("heaps=3-4-5", "take the 2nd stone from heap 3", "Type the heap"),
        ("heaps=3-4-5", "heap 3, stone 2", "Type the heap"),
        ("heaps=3-4-5", "take from the second stone 3", "Type the heap"),
        ("heaps=3-4-5", "heap 3 #2", "Type the heap"),
        ("heaps=3-4-5", "take all 2 from heap 3", "Type the heap"),
        ("heaps=3-4-5", "a2", "Type the heap"),
        ("game=wythoff", "b2", "“b” is not part of a move."),
        ("coins=HHH", "flip a coin", "Type one or two coins"),
        ("coins=HHH", "flip 2 coins", "Type one or two coins"),
        ("heaps=3-1-0", "eat 1", "“eat” is not part of a move."),
        ("heaps=3-1-0", "both 1", "A move takes from one heap only."),
        ("take=1-3&heaps=9", "2", "You may take only 1 or 3."),
        ("coins=HT", "1 2", "must show heads"),
        ("coins=TH", "flip all", "Type one or two coins"),
        ("coins=HT", "3", "The coins are 1 to 2."),
    ] {
        let mut tab = friends(query);
        tab.type_in(text);
        assert_has!(tab.problem(), why);
        assert_eq!(tab.fact("Move"), "1");
    }
}

#[test]
fn no_typed_text_panics_or_makes_an_illegal_move() {
    let rng = &mut rng(2);
    for _ in 0..10_000 {
        let setup =
            link::read(one_of(&["", "game=mixed", "game=turtles", "game=wythoff"], rng)).setup;
        let position = setup.draw(rng);
        let text = mangle(
            one_of(&["take 1 from heap 2", "both 1", "flip 3 and 2 in row 5", "1 1"], rng),
            rng,
        );
        if let Ok(chosen) = read_move(&text, &setup, &position, Locale::of("en")) {
            assert!(position.play(chosen).is_some());
        }
    }
}

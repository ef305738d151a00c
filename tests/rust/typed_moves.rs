//! A typed move is one of the listed forms, or else no move at all.

use crate::assert_has;
use crate::support::{InEnglish, LOCALES, Tab, one_of, quoted, random_setup, read_move, rng};
use nim::games;
use nim::session::prompt;

#[test]
fn a_wording_that_could_mean_another_move_is_refused_with_an_example() {
    for text in [
        "heap 3, 2 left",
        "heap 3 -> 2",
        "2 off 3",
        "2 out of 3",
        "1 of 3",
        "take the 2 stone from heap 3",
        "take 2 from the 3 heap",
        "take 2 from the 3",
        "leave 2 in heap 3",
        "3 to 2",
        "3 = 2",
        "heap 3 - 2",
        "2 x 3",
        "3 2?",
        "2/3",
        "both 2 from heap 3",
    ] {
        let mut tab = Tab::open("");
        tab.type_in(text);
        assert_has!(tab.problem(), "Type the heap and then how many, as in “2 1”.");
        assert_eq!((tab.fact("Heaps"), tab.fact("Move")), ("3, 4, 5".into(), "1".into()), "{text}");
    }
}

#[test]
fn a_move_of_another_game_is_refused() {
    for (query, text) in [
        ("?to=21", "remove 2"),
        ("?coins=THHH", "1 2 3"),
        ("?coins=THTH", "flip the two"),
        ("", "flip 2"),
    ] {
        let mut tab = Tab::open(query);
        tab.type_in(text);
        assert_eq!((tab.problem().is_empty(), tab.fact("Move")), (false, "1".into()), "{text}");
    }
}

/// Each language's words that might be put into a move, and are in none of its forms.
const STRAYS: [(&str, &str); 5] = [
    ("en", "left of off out not leave leaving but except with then x up remaining"),
    ("fr", "restant restantes pas sauf laisser reste avec puis x"),
    ("es", "quedan deja dejando menos sin salvo con luego x"),
    ("de", "übrig lass nicht außer ohne mit dann noch x"),
    ("uk", "лишити залишити не крім без потім ще на х"),
];
const SIGNS: &str = "-> → = < > ? ! * / \\ % ( ) [ ] _ ~ & ^ \" ; | − 🪨";

#[test]
fn no_move_is_played_with_a_word_or_sign_from_outside_the_forms() {
    let rng = &mut rng(1);
    for _ in 0..3000 {
        let setup = random_setup(rng);
        let start = setup.draw(rng);
        let (board, chosen) = (games::board(&start, setup.pieces), one_of(&start.moves(), rng));
        for locale in LOCALES.iter() {
            let help = locale.say(&prompt::typing_help(setup.kind.rulebook(), &board));
            let order = locale.say(&games::move_text(&start, chosen).order());
            let forms: Vec<_> = quoted(&help).chain([&*order]).collect();
            let strays = STRAYS.iter().find(|it| it.0 == locale.code).map_or("", |it| it.1);
            let stray =
                one_of(&strays.split_whitespace().chain(SIGNS.split(' ')).collect::<Vec<_>>(), rng);
            let mut words: Vec<_> = one_of(&forms, rng).split_whitespace().collect();
            words.insert(one_of(&Vec::from_iter(0..=words.len()), rng), stray);
            let refusal =
                read_move(&words.join(" "), &setup, &start, locale).expect_err(&words.join(" "));
            assert_has!(refusal.en(), prompt::typing_help(setup.kind.rulebook(), &board).en());
        }
    }
}

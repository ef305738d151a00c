use crate::assert_has;
use crate::support::{InEnglish, Tab, mangle, random_setup, rng};
use nim::games::Kind;
use nim::nim_core::{Level, Position};
use nim::notation::Choice;
use nim::setup::{Setup, Start, link};
use nim::shell::Site;
use rand::RngExt;

#[test]
fn any_setup_survives_the_trip_through_a_link() {
    let rng = &mut rng(1);
    for _ in 0..3000 {
        let mut setup = random_setup(rng);
        if setup.kind == Kind::Nim {
            let sizes: Vec<u64> =
                (0..rng.random_range(0..10)).map(|_| rng.random_range(0..32)).chain([1]).collect();
            setup.start = Start::Fixed(Position::nim(&sizes).unwrap());
        }
        let read = link::read(&link::write(&setup));
        assert_eq!((read.setup, read.notices), (setup, vec![]));
    }
}

#[test]
fn any_game_survives_the_trip_through_a_link_that_chat_apps_leave_whole() {
    let rng = &mut rng(2);
    for _ in 0..300 {
        let mut tab = Tab::open(&link::write(&random_setup(rng)));
        tab.play_out(Level::Easy, rng);
        tab.play.sharing.includes_moves = true;
        let link = tab.play.sharing.link(&tab.play.current, &Site::default());
        assert!(link.chars().all(|c| c.is_ascii_alphanumeric() || "?&=-".contains(c)), "{link}");
        let mut opened = Tab::open(&link);
        opened.play.sharing.includes_moves = true;
        assert_eq!(
            (
                opened.play.sharing.link(&opened.play.current, &Site::default()),
                link.contains("moves=")
            ),
            (link.clone(), true)
        );
        let (ours, theirs) = (tab.play.game(), opened.play.game());
        assert_eq!((theirs.position(), theirs.winner()), (ours.position(), ours.winner()));
    }
}

#[test]
fn a_link_leaves_out_the_defaults_and_the_first_releases_long_ones_mean_the_same() {
    for (long, short) in [
        ("heaps=3-4-5&game=nim&rules=normal&vs=computer&level=medium&seat=first", ""),
        (
            "heaps=2-6&game=nim&rules=misere&level=medium&seat=second",
            "?heaps=2-6&rules=misere&seat=second",
        ),
        ("heaps=21&take=1-2-3&game=subtraction", "?game=subtraction"),
        ("heaps=9&take=1-2-3&game=subtraction", "?heaps=9&game=subtraction"),
        ("heaps=21&take=1-10&game=subtraction", "?take=1-10"),
        ("heaps=5-7&game=wythoff&vs=friend", "?game=wythoff&vs=friend"),
        ("coins=THHTHTH&game=turtles&help=off", "?game=turtles&help=off"),
        ("coins=HT&game=turtles", "?coins=HT"),
        ("parts=n3-s7x1x3x4-w2x4-cHTHH&game=mixed", "?game=mixed"),
    ] {
        assert_eq!(link::write(&link::read(long).setup), short);
    }
}

#[test]
fn every_preset_is_playable_and_written_as_it_is_listed() {
    for &kind in Kind::ALL {
        for preset in kind.rulebook().presets() {
            let mut setup = Setup::of(kind);
            setup.choose_preset(&preset);
            assert_eq!(setup.written_start(), preset.start);
        }
    }
}

#[test]
fn what_people_and_programs_make_of_a_link_is_read_without_a_notice() {
    let expected = link::read("heaps=2-6-7&rules=misere").setup;
    for heaps in [
        "2,6,7",
        "2+6+7",
        "02-06-07",
        "2-6-7.",
        "2%2C6%2C7",
        "2%252C6%252C7",
        "2%206%207",
        "2;6;7",
        "2_6_7",
        "2/6/7",
        "2.6.7",
        "2–6–7",
        "2%E2%80%936%E2%80%937",
        "[2, 6, 7]",
        "2-6-7)",
        "2-6-7).",
        "2, 6 and 7",
        "2 - 6 - 7",
        "2-6-7?fbclid=x",
    ] {
        for query in [
            format!("?rules=MIS%C3%88RE&HEAPS={heaps}"),
            format!("?utm_source=a&amp;heaps={heaps}&amp;rules=mis%C3%A8re!"),
            format!("?rules=misère&heaps={heaps}&heaps={heaps}&"),
        ] {
            let read = link::read(&query);
            assert_eq!((&read.setup, read.notices), (&expected, vec![]), "{query}");
        }
    }
    for query in ["?heaps%3D2-6-7%26rules%3Dmisere", "?heaps%3D2-6-7%26rules%3Dmisere&fbclid=x"] {
        assert_eq!(link::read(query).setup, expected);
    }
}

#[test]
fn a_link_cut_short_keeps_its_game() {
    for (query, kind) in [
        ("heaps=9&take=1-4", Kind::Subtraction),
        ("coins=hth", Kind::Turtles),
        ("parts=N3-W1X4", Kind::Mixed),
    ] {
        let read = link::read(query);
        assert_eq!((read.setup.kind, read.notices), (kind, vec![]));
    }
}

#[test]
fn a_bad_value_gets_a_notice_with_its_name_its_fault_and_its_stand_in() {
    let many = format!("heaps={}", ["1"; 3000].join("-"));
    for (query, notice) in [
        ("heaps=2-x-7", "“heaps”: “x” is not a number. Using 3-4-5."),
        ("heaps=32", "“heaps”: “32” is over the limit of 31. Using 3-4-5."),
        ("heaps=0-0", "“heaps”: That start has no legal move. Using 3-4-5."),
        ("heaps=%ZZ", "“heaps”: “%ZZ” is not a number. Using 3-4-5."),
        ("heaps=", "“heaps”: There are no heaps. Using 3-4-5."),
        ("heaps=3,-4", "“heaps”: “-4” is negative. Using 3-4-5."),
        ("heaps=2.5", "“heaps”: “2.5” is not a whole number. Using 3-4-5."),
        ("heaps=1-2&heaps=5", "“heaps”: It is given twice. Using 1-2."),
        (&many, "“heaps”: There are 3000 heaps, and the most is 10. Using 3-4-5."),
        ("rules=<b>x", "“rules”: “<b>x” is not normal or misere. Using normal."),
        ("seat=fir", "“seat”: “fir” is not first or second. Using first."),
        ("game=wythoff&heaps=1-2-3", "“heaps”: Wythoff's game has 2 heaps, not 3. Using 5-7."),
        ("take=0&heaps=x", "“take”: An amount must be from 1 to 31, not 0. Using 1-2-3."),
        ("take=2&heaps=x", "“heaps”: “x” is not a number. Using 21."),
        ("take=25", "“heaps”: That start has no legal move. Using random."),
        ("game=nim&take=2", "“take” was left out: Nim has none."),
        ("coins=TTT", "“coins”: That start has no legal move. Using THHTHTH."),
        (
            "parts=n1-n1-n1-n1-n1-n1-n1",
            "“parts”: There are 7 parts, and the most is 6. Using n3-s7x1x3x4-w2x4-cHTHH.",
        ),
        ("heaps=random&moves=a1", "“moves” were left out: its start is random."),
    ] {
        let read = link::read(&format!("{query}&level=easy"));
        assert_eq!(read.notices[0].en(), format!("The link's {notice}"));
        assert_eq!(read.setup.level, Level::Easy);
    }
}

#[test]
fn an_illegal_move_stops_the_list_there() {
    let tab = Tab::open("?heaps=3-4-5&moves=a2-b1-a2-c1");
    assert_eq!(tab.fact("Heaps"), "1, 3, 5");
    assert_has!(tab.play.current.notices[0].en(), "move 3, “a2”, is not legal");
    assert_has!(tab.fact("This game counts"), "no, ");
}

#[test]
fn no_text_makes_the_link_reader_panic_or_ramble() {
    let rng = &mut rng(3);
    for _ in 0..20_000 {
        let read =
            link::read(&mangle(&(link::write(&random_setup(rng)) + "&moves=a1-b1-a1b1"), rng));
        assert!(!read.setup.draw(rng).is_over());
        assert!(
            read.notices.iter().all(|notice| notice.en().chars().count() < 250),
            "{:?}",
            read.notices
        );
    }
}

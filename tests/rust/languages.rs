//! What is typed in each language, and how a language is chosen.

use crate::assert_has;
use crate::support::{
    InEnglish, LOCALES, Locale, Memory, Records, Tab, quoted, random_setup, read_move, rng,
};
use nim::games;
use nim::nim_core::Amounts;
use nim::notation::amounts;
use nim::session::prompt;
use nim::setup::link;
use nim::shell::{Site, language};
use nim::solver::wire::{Line, Request, SolveGame};
use nim::views::solve::SolveAction;

#[test]
fn every_move_can_be_typed_as_each_language_words_it() {
    let rng = &mut rng(1);
    for _ in 0..150 {
        let setup = random_setup(rng);
        let start = setup.draw(rng);
        let board = games::board(&start, setup.pieces);
        for locale in LOCALES.iter() {
            let read = |text: &str| read_move(text, &setup, &start, locale);
            for chosen in start.moves() {
                let order = locale.say(&games::move_text(&start, chosen).order());
                assert_eq!(read(&order).map_err(|why| why.en()), Ok(chosen), "{order}");
            }
            let help = locale.say(&prompt::typing_help(setup.kind.rulebook(), &board));
            for example in quoted(&help) {
                assert!(read(example).is_ok(), "{}: {example}", locale.code);
            }
        }
    }
}

/// What a typed move comes to in English, or "" if it is refused.
fn move_typed(code: &str, query: &str, text: &str) -> String {
    let setup = link::read(query).setup;
    let start = setup.draw(&mut rng(1));
    let read = read_move(text, &setup, &start, Locale::of(code));
    read.ok().map(|chosen| games::move_text(&start, chosen).order()).en()
}

#[test]
fn digits_alone_are_a_move_in_every_language() {
    for locale in LOCALES.iter() {
        for text in ["2 3", "2, 3", "2. 3", "2-3"] {
            assert_eq!(move_typed(&locale.code, "", text), "Take 3 from heap 2", "{text}");
        }
        assert_eq!(move_typed(&locale.code, "to=21", "3"), "Add 3");
        assert_eq!(move_typed(&locale.code, "coins=THTH", "4 1"), "Flip coins 1 and 4");
    }
}

#[test]
fn moves_are_read_as_people_say_them_and_a_stone_named_by_its_place_is_refused() {
    let (heap, both, flip) = ("Take 3 from heap 2", "Take 2 from both heaps", "Flip coins 2 and 4");
    for (code, query, text, expected) in [
        ("fr", "", "J’enlève trois pierres du 2e tas", heap),
        ("fr", "", "prends 3 dans le tas n°2", heap),
        ("fr", "", "une du deuxième tas", "Take 1 from heap 2"),
        ("fr", "game=wythoff", "2 des deux tas", both),
        ("fr", "coins=THTH", "retourne la 4e pièce et la 2e pièce", flip),
        ("fr", "", "prends la 2e pierre du tas 3", ""),
        ("fr", "", "3 dans un tas", ""),
        ("fr", "coins=HTTH", "retourner un 4", ""),
        ("fr", "coins=HTTH", "retourner un et 4", "Flip coins 1 and 4"),
        ("fr", "coins=HTTH", "retourne le 4 et un 2", ""),
        ("es", "coins=HTTH", "voltea un 4", ""),
        ("fr", "", "prends un 3 dans le tas 2", ""),
        ("fr", "", "tas un 3", "Take 3 from heap 1"),
        ("fr", "", "un trois", "Take 3 from heap 1"),
        ("fr", "", "une dans le tas un", "Take 1 from heap 1"),
        ("es", "", "quito dos de una fila", ""),
        ("uk", "", "2 купка 3", ""),
        ("en", "", "3 in 2", heap),
        ("en", "", "take 2 from the heap of 3", ""),
        ("fr", "", "prends 2 dans le tas de 3", ""),
        ("en", "game=wythoff", "take 2 from the 2 heaps", both),
        ("fr", "game=wythoff", "2 dans les 2 tas", both),
        ("es", "game=wythoff", "quito 2 de los 2 montones", both),
        ("es", "", "quito tres del 2.º montón", heap),
        ("es", "game=wythoff", "saca 2 de los dos", both),
        ("es", "to=21", "hasta 3", "Add 3"),
        ("es", "", "quita la segunda piedra del montón 3", ""),
        ("de", "", "2. Haufen 3", heap),
        ("de", "", "3 aus Reihe 2 nehmen", heap),
        ("de", "", "nimm vom zweiten Haufen drei Steine weg", heap),
        ("de", "", "Nimm drei Hölzer vom zweiten Haufen weg.", heap),
        ("de", "", "Nimm 3 aus Haufen 2.", heap),
        ("de", "", "nimm den 2. Stein von Haufen 3", ""),
        ("de", "", "nimm den 2. aus Haufen 3", ""),
        ("uk", "", "Беру три камінці з 2-ї купки", heap),
        ("uk", "", "п'ять з купки 3", "Take 5 from heap 3"),
        ("uk", "coins=THTH", "переверни 2 й 4", flip),
        ("uk", "", "візьми другий камінець з купки 3", ""),
    ] {
        assert_eq!(move_typed(code, query, text), expected, "{text}");
    }
}

#[test]
fn amounts_can_be_typed_as_each_language_words_them() {
    for locale in LOCALES.iter() {
        for all in [vec![1, 2, 3], vec![2, 8], (1..=10).collect()] {
            let text = locale.say(&amounts::in_words(Amounts::new(&all).unwrap()));
            assert_eq!(amounts::read_typed(&text, 31, &locale.vocabulary), Ok(all), "{text}");
        }
    }
    let spanish = Locale::of("es");
    assert_eq!(spanish.say(&amounts::in_words(Amounts::new(&[1, 8]).unwrap())), "1 u 8");
    let fault = amounts::read_typed("5 hasta 2", 31, &spanish.vocabulary).unwrap_err();
    assert_has!(spanish.say(&fault.message()), "«5 hasta 2»");
}

/// The link of what Solve read, or else what it said in English.
fn solved(code: &str, game: SolveGame, position: &str, setting: &str) -> String {
    let lines = vec![Line { game, position: position.into(), setting: setting.into() }];
    let reply =
        nim::solver::reply(&Request { lines, ..Request::default() }, &Locale::of(code).lexicon);
    reply.query.unwrap_or(reply.problem.en() + &reply.headline.en())
}

#[test]
fn solve_reads_each_languages_words() {
    for (code, text) in [
        ("fr", "Trouvez un coup gagnant avec des tas de 3, 4 et 5 allumettes."),
        ("fr", "Tas 1  3\nTas 2  4\nTas 3  5"),
        ("fr", "« 3 4 5 »"),
        ("es", "¿Quién gana con tres montones de 3, 4 y 5?"),
        ("es", "x = 3, y = 4, z = 5"),
        ("es", "a) 3 4 5"),
        ("de", "Finde einen Gewinnzug für die Haufen 3, 4 und 5."),
        ("de", "Haufen 1  3\nHaufen 2  4\nHaufen 3  5"),
        ("uk", "Є три купки по 3, 4 і 5 камінців."),
        ("uk", "а) 3, 4 та 5"),
    ] {
        assert_has!(solved(code, SolveGame::Nim, text, ""), "heaps=3-4-5&");
    }
    for (code, text, heaps) in [
        ("fr", "un, 4 et 5", "1-4-5"),
        ("fr", "3, 4 et une pierre", "3-4-1"),
        ("fr", "dix-sept et quatre-vingts", "17-80"),
        ("es", "montones de 3, 4 y un palillo", "3-4-1"),
        ("de", "Reihen mit 3, 5 und einem Stein", "3-5-1"),
        ("de", "Haufen mit 3, 4 und dreizehn Steinen", "3-4-13"),
        ("uk", "п’ять, сім і сорок", "5-7-40"),
        ("en", "heaps of 3, 4 and a stone", "3-4-1"),
        ("en", "3 stones and five stones", "3-5"),
    ] {
        assert_has!(solved(code, SolveGame::Nim, text, ""), format!("heaps={heaps}&"));
    }
    for (code, text, said) in [
        ("fr", "tas de 3, 4 et une carte", "Is this what you meant?"),
        ("fr", "vingt et un", "must be written out"),
        ("es", "cuarenta y dos", "must be written out"),
        ("es", "3 o 4", "more than one way"),
        ("de", "einundzwanzig\n7\n7", "Is this what you meant?"),
        ("de", "Haufen 2  7", "more than one way"),
        ("uk", "купки з 3, 4 і п’яти камінців", "Is this what you meant?"),
        ("uk", "чотири купки по 3, 4 і 5", "Is this what you meant?"),
    ] {
        assert_has!(solved(code, SolveGame::Nim, text, ""), said);
    }
    for (code, coins, powers) in [
        ("fr", ["FPPF", "face pile pile face"], "puissances de deux"),
        ("es", ["cxxc", "cara, cruz, cruz, cara"], "Potencias de 2"),
        ("de", ["K Z Z K", "Kopf-Zahl-Zahl-Kopf"], "Zweierpotenzen"),
        ("uk", ["ГЦЦГ", "орел решка решка орел"], "степені двійки"),
    ] {
        for row in coins.into_iter().chain(["HTTH"]) {
            assert_has!(solved(code, SolveGame::Turtles, row, ""), "coins=HTTH&");
        }
        assert_has!(solved(code, SolveGame::Subtraction, "9", powers), "take=powers2&");
    }
}

fn in_french(address: &str, stored: Records) -> Tab {
    let site = Site { page: "/fr/index.html".into(), root: "/fr/".into(), ..Site::default() };
    Tab::speaking("fr", site, address, &Memory::default(), stored, 1)
}

#[test]
fn a_solve_link_fills_its_fields_in_the_pages_words_and_keeps_its_meaning() {
    for (fragment, position, setting) in [
        ("#solve/coins=HTTH&game=turtles&rules=normal", "FPPF", ""),
        ("#solve/heaps=9&take=primes&game=subtraction&rules=normal", "9", "nombres premiers"),
    ] {
        let tab = in_french(fragment, Records::default());
        let line = &tab.solve.request.lines[0];
        assert_eq!((&*line.position, &*line.setting), (position, setting));
        assert_eq!((tab.solve.fragment(), tab.solve.notice().en()), (fragment.into(), "".into()));
    }
}

#[test]
fn the_switch_keeps_the_setup_and_the_view() {
    let tab = in_french("?heaps=2-7#learn/binary", Records::default());
    for root in ["/", "/de/", "/fr/"] {
        let expected = format!("{root}index.html?heaps=2-7#learn/binary");
        assert_eq!(tab.site().translate(&tab.address(), root), expected);
    }
}

#[test]
fn what_is_on_show_outlasts_the_new_page_that_the_switch_opens() {
    let shown = |tab: &Tab| {
        let game = tab.session().game();
        (tab.title(), tab.buttons(), game.position().clone(), game.played(), tab.panel().feedback)
    };
    type Act = fn(&mut Tab);
    let scenes: [(&str, Act); 6] = [
        ("#learn/binary", |tab| tab.type_in("1 1")),
        ("#learn/binary", |tab| tab.type_in("1 3")),
        ("#learn/find-a-winning-move", |_| {}),
        ("#ladder", |_| {}),
        ("#ladder", |tab| ["first", "1"].into_iter().for_each(|text| tab.type_in(text))),
        ("?level=perfect&moves=c1-a3-b2-c2-b2-c2", |tab| tab.press("Review")),
    ];
    for (address, act) in scenes {
        let mut tab = Tab::open(address);
        act(&mut tab);
        assert_eq!(shown(&tab.reload().reload()), shown(&tab), "{address}");
    }

    let mut tab = Tab::open("#solve");
    tab.send(SolveAction::Position(0, "3, 4 et 5".into()));
    assert_has!(tab.solve.reply.doubt.as_ref().unwrap().offers[0].unused.en(), "“et”");
    let tab = in_french(&tab.address(), tab.records.clone());
    assert_has!(tab.solve.fragment(), "heaps=3-4-5&");
}

#[test]
fn a_scene_stays_with_its_own_address() {
    let open = |address, tab: &Tab| Tab::resumed(address, &tab.storage, tab.records.clone(), 2);
    let mut tab = Tab::open("#learn/binary");
    tab.type_in("1 1");
    assert_eq!(open("#learn/finding-the-move", &tab).session().game().played(), 0);
    let mut tab = Tab::open("?heaps=1-1&moves=a1-b1");
    tab.press("Review");
    assert_eq!(open("?heaps=2&moves=a2", &tab).play.reviewed(), None);
    let mut tab = Tab::open("#solve");
    tab.send(SolveAction::Position(0, "x".into()));
    assert_eq!(open("#solve/heaps=7", &tab).solve.request.lines[0].position, "7");
}

#[test]
fn the_browsers_best_language_is_offered_once() {
    let codes = ["en", "de", "fr", "pt-BR", "zh-Hans", "zh-Hant"].map(String::from);
    let offered = |own, wanted: &[&str], storage: &Memory| {
        let wanted: Vec<_> = wanted.iter().map(|&tag| tag.into()).collect();
        language::offer(&wanted, &codes, own, storage).cloned().unwrap_or_default()
    };
    for (code, wanted, expected) in [
        ("en", &["it", "FR-ca", "en"][..], "fr"),
        ("en", &["pt"], "pt-BR"),
        ("en", &["zh-hant"], "zh-Hant"),
        ("de", &["en-GB", "de"], "en"),
        ("en", &["en-US", "fr"], ""),
        ("en", &["fry", "é", ""], ""),
    ] {
        assert_eq!(offered(code, wanted, &Memory::default()), expected, "{wanted:?}");
    }
    let storage = Memory::default();
    assert_eq!([(); 2].map(|()| offered("en", &["fr"], &storage)), ["fr", ""]);

    let storage = Memory::default();
    language::stop_offering(&storage);
    assert_eq!(offered("en", &["fr"], &storage), "");
}

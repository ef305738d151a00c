use crate::assert_has;
use crate::support::{InEnglish, Memory, Records, Tab, gallery_site, mangle, one_of, rng};
use nim::games;
use nim::progress::Backup;
use nim::session::Input;
use nim::shell::{PageEvent, Site, View, language};
use nim::storage::tab::{self, Field};
use nim::storage::{Framed, Storage};
use nim::views::gallery::GalleryAction;
use nim::views::learn::LearnAction;
use nim::views::play::{Opening, PlayAction};

// Each was written by the page itself. A release must go on reading all of them.
const WINS: &str = include_str!("../fixtures/wins-v1.json");
const LESSONS: &str = include_str!("../fixtures/lessons-v1.json");
const GAME: &str = include_str!("../fixtures/game-v1.json");
const TAB: &str = include_str!("../fixtures/tab-v1.json");
const PREFERENCES: &str = include_str!("../fixtures/preferences-v1.json");
const GAME_ADDRESS: &str = "?heaps=random&vs=friend";

fn gallery(storage: &Memory, records: Records) -> Tab {
    Tab::on(gallery_site(), "", storage, records, 1)
}

fn win(storage: &Memory) -> Tab {
    let mut tab = Tab::with("?heaps=1", storage, None, 1);
    tab.type_in("1");
    assert_eq!(tab.fact("This session"), "1 won, 0 lost");
    tab
}

#[test]
fn version_1_opens_whole() {
    assert_eq!(
        win(&Memory::holding("nim.wins", WINS)).play.scores.all_saved().en(),
        "Nim, normal, Medium: 3\nNim, misère, Perfect: 1"
    );
    assert_eq!(
        Tab::with("#learn", &Memory::holding("nim.lessons", LESSONS), None, 1)
            .learn
            .progress
            .lessons
            .get()
            .count("one-heap"),
        1
    );
    let tab = Tab::with(GAME_ADDRESS, &Memory::default(), Some(GAME), 1);
    assert_eq!((tab.fact("Move").as_str(), tab.session().allows(&Input::Redo)), ("2", true));
}

#[test]
fn version_1_of_the_ladder_the_puzzles_and_the_games_by_link_opens_whole() {
    let storage = Memory::holding("nim.ladder", include_str!("../fixtures/ladder-v1.json"));
    storage.set("nim.daily", include_str!("../fixtures/daily-v1.json")).unwrap();
    storage.set("nim.friends", include_str!("../fixtures/friends-v1.json")).unwrap();
    storage.now.lock().unwrap().minutes = 20_812 * 24 * 60;
    let tab = Tab::with("#daily", &storage, None, 1);
    assert_eq!(tab.title(), "4 of 5 right");
    assert_eq!(tab.learn.progress.daily.get().streak(tab.services.now()), 1);
    let gallery = gallery(&storage, Records::default()).gallery;
    assert_eq!(tab.ticked(), ["#ladder/1", "#ladder/2"]);
    let pending = gallery.games_by_link(&Site::default());
    let lines: Vec<_> = pending.into_iter().map(|it| (it.name + it.state).en()).collect();
    assert_eq!(
        lines,
        ["Race to 23, move 1 Not sent yet", "Nim 3, 4, 5, move 2 Your friend's turn"]
    );
}

#[test]
fn the_latest_version_of_each_record_opens_whole() {
    let sample = |name| std::fs::read_to_string(format!("tests/fixtures/{name}.json")).unwrap();
    let storage = Memory::default();
    for name in ["wins-v2", "ladder-v1", "daily-v2", "friends-v2", "unfinished-v1", "places-v1"] {
        storage.set(&format!("nim.{}", &name[..name.len() - 3]), &sample(name)).unwrap();
    }
    storage.now.lock().unwrap().minutes = 20_813 * 24 * 60;
    let records = Records { game: sample("game-v2"), tab: sample("tab-v2") };
    let mut tab = Tab::resumed("?vs=friend#present", &storage, records, 1);
    assert_eq!(tab.fact("Heaps"), "3, 2, 5");
    assert_eq!(
        (tab.play.present.trails(tab.play.game()).len(), tab.play.kept.others().count()),
        (2, 1)
    );
    assert_has!(tab.play.scores.all_saved().en(), "21 stones, normal, Perfect: 1");
    assert_eq!(tab.play.current.friends.get().games[0].time, Some(29_971_290));
    assert_eq!(tab.solve.request.lines[0].position, "about 3");
    tab.go("#daily");
    assert_eq!(tab.title(), "Puzzle 2 of 5");
    tab.go("#ladder");
    assert_eq!(tab.learn.heading().en(), "Rung 3");
    assert_eq!(tab.session().game().played(), 2);
    assert_eq!(tab.visit(Site::default(), "").fact("This session"), "1 won, 0 lost");
}

#[test]
fn the_newer_records_are_copied_when_damaged_and_can_be_cleared() {
    for (key, address, moves) in [
        ("nim.ladder", "#ladder", &["first", "all"][..]),
        ("nim.daily", "#daily", &["1 1"]),
        ("nim.friends", "?vs=link", &["1 1"]),
    ] {
        let storage = Memory::holding(key, r#"{"version":3}"#);
        let mut tab = Tab::with(address, &storage, None, 1);
        assert_has!((tab.play.notice() + tab.learn.notice()).en(), "could not be read");
        moves.iter().for_each(|text| tab.type_in(text));
        assert_eq!(storage.get(&format!("{key}.copy")).unwrap().unwrap(), r#"{"version":3}"#);
        assert_has!(storage.get(key).unwrap().unwrap(), r#"{"version":2,"#);
        if key == "nim.friends" {
            tab = gallery(&storage, tab.records);
            tab.send(GalleryAction::ClearFriends);
            assert_eq!(tab.frame().link_to(View::Play, tab.site()), "");
        } else {
            tab.send(LearnAction::Clear);
        }
        assert_eq!(gallery(&storage, tab.records).gallery.records.backup(), Backup::default());
    }
}

#[test]
fn wins_in_two_tabs_add_up() {
    let storage = Memory::default();
    let mut tabs = [(); 2].map(|()| Tab::with("?heaps=1", &storage, None, 1));
    tabs.iter_mut().for_each(|tab| tab.type_in("1"));
    tabs[0].send(PageEvent::StorageChanged);
    assert_eq!(tabs.map(|tab| tab.fact("Saved wins")), ["2", "2"]);
}

#[test]
fn each_unreadable_text_is_copied_before_it_is_overwritten() {
    let deep = format!(r#"{{"version":1,"wins":[],"x":{}"#, "[".repeat(1_000_000));
    let texts = [
        "{",
        "null",
        "[]",
        "",
        r#"{"version":1,"wins":[["a",-1]]}"#,
        r#"{"version":3,"wins":[]}"#,
        r#"{"version":1,"wins":[],"more":1}"#,
        &deep,
    ];
    let storage = Memory::default();
    for text in texts {
        storage.set("nim.wins", text).unwrap();
        let tab = win(&storage);
        assert_eq!(tab.fact("Saved wins"), "1");
        assert_has!(tab.play.scores.saved.notice().en(), "could not be read");
    }
    let items = storage.items.lock().unwrap();
    assert!(texts.iter().all(|text| items.values().any(|kept| kept == text)));
}

#[test]
fn unreadable_text_stays_where_there_is_no_room_for_a_copy() {
    let storage = Memory::holding("nim.wins", "{");
    storage.set_full(true);
    win(&storage).send(PlayAction::ClearWins);
    assert_eq!(storage.get("nim.wins"), Ok(Some("{".into())));
}

#[test]
fn blocked_or_full_storage_is_reported_and_the_game_plays() {
    let full = Memory::default();
    full.set_full(true);
    for storage in [Memory { blocked: true, ..Memory::default() }, full] {
        assert_has!(win(&storage).play.scores.saved.notice().en(), "wins are not being saved");
    }
}

#[test]
fn clearing_takes_only_what_the_view_shows() {
    let storage = Memory::holding("nim.wins", WINS);
    storage.set("nim.lessons", LESSONS).unwrap();
    let mut tab = Tab::with("#learn", &storage, None, 1);
    tab.send(LearnAction::Clear);
    assert!(tab.reload().learn.progress.lessons.is_empty());
    assert_eq!(storage.text("nim.wins"), WINS);
}

#[test]
fn a_different_link_starts_its_own_game() {
    assert_eq!(Tab::with("?heaps=random", &Memory::default(), Some(GAME), 1).fact("Move"), "1");
}

#[test]
fn no_text_makes_the_storage_readers_panic_or_lose_it() {
    let rng = &mut rng(1);
    for _ in 0..10_000 {
        let text = mangle(one_of(&[WINS, GAME], rng), rng);
        let storage = Memory::holding("nim.wins", &text);
        if !win(&storage).play.scores.saved.notice().en().is_empty() {
            assert_eq!(storage.get("nim.wins.copy"), Ok(Some(text.clone())));
        }
        assert!(Tab::with(GAME_ADDRESS, &storage, Some(&text), 1).session().is_live());
    }
}

#[test]
fn version_1_of_the_tab_and_the_preferences_opens_whole() {
    let records = Records { game: String::new(), tab: TAB.into() };
    let mut tab =
        Tab::resumed("#learn/misere", &Memory::holding("nim.preferences", PREFERENCES), records, 1);
    assert_has!(vec![tab.learn.task()].en(), "Game 2 of 3.");
    tab.go("");
    assert_eq!(
        (tab.fact("This session").as_str(), tab.play.is_explain_folded),
        ("1 won, 0 lost", true)
    );
    tab.press("Resume last game");
    assert_eq!(tab.fact("Heaps"), "2, 4, 5");
}

#[test]
fn a_field_of_the_tab_is_written_without_touching_the_others() {
    let storage = Memory::holding("nim.tab", TAB);
    let field = |name: &str| {
        serde_json::from_str::<serde_json::Value>(&storage.text("nim.tab")).unwrap()[name].clone()
    };
    let (play, learn) = (field("play"), field("learn"));
    tab::write(&storage, Field::Scene, &7).unwrap();
    assert_eq!([field("play"), field("learn"), field("scene")], [play.clone(), learn, 7.into()]);
    tab::write(&storage, Field::Learn, &8).unwrap();
    assert_eq!([field("play"), field("learn"), field("scene")], [play, 8.into(), 7.into()]);
}

#[test]
fn choosing_a_language_keeps_the_other_preferences() {
    let storage = Memory::holding("nim.preferences", PREFERENCES);
    language::stop_offering(&storage);
    let stored = storage.get("nim.preferences").unwrap().unwrap();
    assert_eq!(stored, r#"{"version":1,"folded":true,"language_offered":true}"#);
}

#[test]
fn no_text_in_a_stored_place_or_game_makes_the_page_panic() {
    let rng = &mut rng(3);
    for address in ["#learn/binary", "#learn/first-or-second", "#ladder", "#solve", "#present"] {
        let mut first = Tab::open(address);
        first.type_in("1 1");
        first.send(Opening::NewGame);
        for _ in 0..500 {
            let storage = Memory::default();
            for (key, text) in first.storage.snapshot() {
                storage.set(&key, &mangle(&text, rng)).unwrap();
            }
            let Records { game, tab } = &first.records;
            let records = Records { game: mangle(game, rng), tab: mangle(tab, rng) };
            let mut tab = Tab::resumed(&first.address(), &storage, records, 1);
            tab.send(Opening::ResumeLast);
            tab.type_in("1 1");
            tab.let_computer_reply();
            tab.send(LearnAction::Next);
            assert_eq!(tab.view(), first.view());
        }
    }
}

#[test]
fn what_version_1_of_the_tab_had_on_show_opens_whole() {
    let open = |address: &str, game: &str, rest: &str| {
        let records = Records { game: game.into(), tab: format!(r#"{{"version":1,{rest}}}"#) };
        Tab::resumed(address, &Memory::default(), records, 1).reload()
    };
    let ladder = r#""learn":{"ladder":[0,1,0]},"scene":{"exercise":{"slug":"ladder","game":"?heaps=7&level=perfect&moves=a2"}}"#;
    assert_eq!(games::sizes(open("#ladder", "", ladder).session().game().position()).en(), "5");

    let drill = r#""learn":{"first-or-second/normal":[3,2,4]},"scene":{"exercise":{"slug":"first-or-second","game":"?heaps=9-8-7"}}"#;
    let tab = open("#learn/first-or-second", "", drill);
    assert_eq!(games::sizes(tab.session().game().position()).en(), "9, 8, 7");
    assert_has!(tab.storage.text("nim.places"), r#"{"level":3,"streak":2,"best":4}"#);

    let solve = r#""scene":{"solve":{"lines":[{"game":"Nim","position":"about 3","setting":""}],"is_misere":true}}"#;
    let request = open("#solve", "", solve).solve.request;
    assert_eq!((request.lines[0].position.as_str(), request.is_misere), ("about 3", true));

    let game = r#"{"version":1,"address":"?heaps=2&vs=friend","game":"?heaps=2&vs=friend&moves=a1-a1","played":2,"standing":"recorded"}"#;
    let review = r#""play":{"scores":{},"swapped":true,"earlier":null},"scene":{"review":1}"#;
    let tab = open("?heaps=2&vs=friend", game, review);
    assert_eq!((&*tab.title(), &*tab.fact("Turn")), ("Move 2 of 2", "Player 1 wins"));
}

#[test]
fn the_game_of_version_1_outlives_its_tab_and_opens_in_a_frame() {
    let storage = Memory::default();
    Tab::with("?heaps=9", &storage, Some(GAME), 1);
    let mut later = Tab::with("", &storage, None, 1);
    later.press("Resume last game");
    assert_eq!(later.fact("Heaps"), "5, 7, 6");

    let framed = Framed { area: Memory::holding("nim.game", GAME), frame: "0".into() };
    assert_eq!(framed.text("nim.game"), GAME);
    framed.area.set("nim.game", &later.records.game).unwrap();
    assert_eq!(framed.text("nim.game"), "");
}

#[test]
fn a_page_of_an_earlier_release_that_is_still_open_loses_no_wins() {
    let storage = Memory::holding("nim.wins", WINS);
    let mut tab = win(&storage);
    // It cannot read version 2, so it sets that aside and counts its own win alone.
    let own = r#"{"version":1,"wins":[["nim/normal/medium",1]]}"#.to_owned();
    for (key, text) in [("nim.wins.copy", storage.text("nim.wins")), ("nim.wins", own)] {
        storage.set(key, &text).unwrap();
        tab.send(PageEvent::StorageChanged);
    }
    assert_eq!(tab.reload().fact("Saved wins"), "4 (5 in all)");
    assert_eq!(storage.get("nim.wins.copy"), Ok(None));
}

#[test]
fn no_text_in_the_tabs_record_makes_the_page_panic() {
    let rng = &mut rng(2);
    let huge = TAB.replace(":[1,0", ":[4294967295,4294967295");
    for _ in 0..2000 {
        let records = Records { game: GAME.into(), tab: mangle(one_of(&[TAB, &huge], rng), rng) };
        let mut tab = Tab::resumed("?heaps=1#learn/misere", &Memory::default(), records, 1);
        tab.go("");
        tab.type_in("1");
        assert_eq!(tab.fact("Turn"), "You win");
    }
}

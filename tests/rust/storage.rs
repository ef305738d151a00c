use crate::assert_has;
use crate::support::{InEnglish, Memory, Records, Tab, mangle, one_of, rng};
use nim::session::Input;
use nim::shell::{PageEvent, PageKind, Site, View, language};
use nim::storage::Storage;
use nim::storage::tab::{self, Field};
use nim::views::gallery::ClearFriends;
use nim::views::learn::LearnAction;
use nim::views::play::PlayAction;

// Each was written by the page itself. A release must go on reading all of them.
const WINS: &str = include_str!("../fixtures/wins-v1.json");
const LESSONS: &str = include_str!("../fixtures/lessons-v1.json");
const GAME: &str = include_str!("../fixtures/game-v1.json");
const TAB: &str = include_str!("../fixtures/tab-v1.json");
const PREFERENCES: &str = include_str!("../fixtures/preferences-v1.json");
const GAME_ADDRESS: &str = "?heaps=random&vs=friend";

fn holding(key: &str, text: &str) -> Memory {
    let storage = Memory::default();
    storage.set(key, text).unwrap();
    storage
}

fn gallery(storage: &Memory, records: Records) -> Tab {
    let site = Site { page: "games/".into(), kind: PageKind::Gallery, ..Site::default() };
    Tab::on(site, "", storage, records, 1)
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
        win(&holding("nim.wins", WINS)).play.scores.all_saved().en(),
        "Nim, normal, Medium: 3\nNim, misère, Perfect: 1"
    );
    assert_eq!(
        Tab::with("#learn", &holding("nim.lessons", LESSONS), None, 1)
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
    let storage = holding("nim.ladder", include_str!("../fixtures/ladder-v1.json"));
    storage.set("nim.daily", include_str!("../fixtures/daily-v1.json")).unwrap();
    storage.set("nim.friends", include_str!("../fixtures/friends-v1.json")).unwrap();
    storage.now.lock().unwrap().minutes = 20_812 * 24 * 60;
    let tab = Tab::with("#daily", &storage, None, 1);
    assert_eq!(tab.title(), "4 of 5 right");
    assert_eq!(tab.learn.progress.daily.get().streak(tab.services.now()), 1);
    let gallery = gallery(&storage, Records::default()).gallery;
    assert_eq!(gallery.ladder.en(), "2 of 12 rungs climbed.");
    let pending = gallery.friends.get().pending();
    let lines: Vec<_> = pending.into_iter().map(|it| (it.name + it.state).en()).collect();
    assert_eq!(
        lines,
        ["Race to 23, move 1 Not sent yet", "Nim 3, 4, 5, move 2 Your friend's turn"]
    );
}

#[test]
fn the_newer_records_are_copied_when_damaged_and_can_be_cleared() {
    for (key, address, moves) in [
        ("nim.ladder", "#ladder", &["first", "all"][..]),
        ("nim.daily", "#daily", &["1 1"]),
        ("nim.friends", "?vs=link", &["1 1"]),
    ] {
        let storage = holding(key, r#"{"version":2}"#);
        let mut tab = Tab::with(address, &storage, None, 1);
        assert_has!((tab.play.notice() + tab.learn.notice()).en(), "could not be read");
        moves.iter().for_each(|text| tab.type_in(text));
        assert_eq!(storage.get(&format!("{key}.copy")).unwrap().unwrap(), r#"{"version":2}"#);
        assert_has!(storage.get(key).unwrap().unwrap(), r#"{"version":1,"#);
        if key == "nim.friends" {
            tab = gallery(&storage, tab.records);
            tab.send(ClearFriends);
            assert_eq!(tab.frame().link_to(View::Play, tab.site()), "");
        } else {
            tab.send(LearnAction::Clear);
        }
        assert_eq!(
            (storage.get(key).unwrap(), tab.reload().storage.get(key).unwrap()),
            (None, None)
        );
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
        r#"{"version":2,"wins":[]}"#,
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
    let storage = Memory { full: true, ..holding("nim.wins", "{") };
    win(&storage).send(PlayAction::ClearWins);
    assert_eq!(storage.get("nim.wins"), Ok(Some("{".into())));
}

#[test]
fn blocked_or_full_storage_is_reported_and_the_game_plays() {
    for storage in
        [Memory { blocked: true, ..Memory::default() }, Memory { full: true, ..Memory::default() }]
    {
        assert_has!(win(&storage).play.scores.saved.notice().en(), "wins are not being saved");
    }
}

#[test]
fn clearing_takes_only_what_the_view_shows() {
    let storage = holding("nim.wins", WINS);
    storage.set("nim.lessons", LESSONS).unwrap();
    Tab::with("#learn", &storage, None, 1).send(LearnAction::Clear);
    assert_eq!(
        (storage.get("nim.lessons"), storage.get("nim.wins")),
        (Ok(None), Ok(Some(WINS.into())))
    );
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
        let storage = holding("nim.wins", &text);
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
        Tab::resumed("#learn/misere", &holding("nim.preferences", PREFERENCES), records, 1);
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
    let storage = holding("nim.tab", TAB);
    let field = |name: &str| {
        serde_json::from_str::<serde_json::Value>(&storage.text("nim.tab")).unwrap()[name].clone()
    };
    let (play, learn) = (field("play"), field("learn"));
    tab::write(&storage, Field::Snapshot, &7).unwrap();
    assert_eq!([field("play"), field("learn"), field("scene")], [play.clone(), learn, 7.into()]);
    tab::write(&storage, Field::Learn, &8).unwrap();
    assert_eq!([field("play"), field("learn"), field("scene")], [play, 8.into(), 7.into()]);
}

#[test]
fn choosing_a_language_keeps_the_other_preferences() {
    let storage = holding("nim.preferences", PREFERENCES);
    language::stop_offering(&storage);
    let stored = storage.get("nim.preferences").unwrap().unwrap();
    assert_eq!(stored, r#"{"version":1,"folded":true,"language_offered":true}"#);
}

#[test]
fn no_text_in_a_scene_makes_the_page_panic() {
    let rng = &mut rng(3);
    for address in ["#learn/binary", "#learn/first-or-second", "#ladder", "#solve"] {
        let mut first = Tab::open(address);
        first.type_in("1 1");
        let (rest, scene) = first.records.tab.split_once("scene").unwrap();
        for _ in 0..300 {
            let tab = format!("{rest}scene{}", mangle(scene, rng));
            let records = Records { tab, ..Records::default() };
            let mut tab = Tab::resumed(&first.address(), &Memory::default(), records, 1);
            tab.type_in("1 1");
            tab.let_computer_reply();
            tab.send(LearnAction::Next);
            assert_eq!(tab.view(), first.view());
        }
    }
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

//! No unfinished game on Play is lost.

use crate::assert_has;
use crate::support::{Action, InEnglish, Memory, Records, Tab, gallery_site, game_site};
use nim::nim_core::Level;
use nim::session::Input;
use nim::session::present::PresentAction;
use nim::shell::{Address, PageEvent, Site};
use nim::views::play::form::Change;
use nim::views::play::game_list::OtherGames;
use nim::views::play::{Opening, panel};

fn listed(tab: &Tab) -> Vec<String> {
    OtherGames::of(&tab.play).lines().iter().map(|game| game.name.en()).collect()
}

fn begun(storage: &Memory, query: &str, typed: &str) -> Tab {
    let mut tab = Tab::with(query, storage, None, 1);
    tab.type_in(typed);
    tab
}

#[test]
fn games_outlast_a_finished_game_one_another_and_their_tab() {
    let storage = Memory::default();
    let mut tab = begun(&storage, "?vs=friend", "1 1");
    tab.send(Opening::NewGame);
    ["2 2", "2 1"].iter().for_each(|text| tab.type_in(text));
    tab.send(Action::OpenGame("?heaps=1".into()));
    tab.type_in("1");

    let mut later = Tab::with("?vs=friend", &storage, None, 1);
    assert_eq!(later.fact("Heaps"), "3, 4, 5");
    assert_eq!(listed(&later), ["Nim 3, 4, 5, move 3", "Nim 3, 4, 5, move 2"]);
    later.press("Resume last game");
    assert_eq!((&*later.fact("Heaps"), listed(&later).len()), ("3, 1, 5", 1));
}

#[test]
fn a_page_offers_its_own_game_before_a_later_one() {
    let (storage, site) = (Memory::default(), game_site("21", "heaps=21&take=1to3"));
    let open = || Tab::on(site.clone(), "", &storage, Records::default(), 1);
    begun(&storage, "?heaps=9-9", "1 1");
    assert!(!panel::offers_last_below(&open().play));
    open().type_in("2");
    begun(&storage, "?vs=friend", "1 1");
    let mut page = open();
    assert!(panel::offers_last_below(&page.play));
    page.send(Opening::ResumeLast);
    assert_eq!((&*page.fact("Heaps"), &*page.address()), ("19", "games/21/"));
}

#[test]
fn back_through_other_pages_finds_the_game_and_its_hint() {
    let mut nim = Tab::open("");
    nim.send(Input::Hint);
    let hinted = nim.visit(game_site("21", "take=1to3"), "").visit(Site::default(), "");
    assert_eq!(hinted.fact("This game counts"), "no, a hint was used");
    nim.send(Action::OpenGame("?heaps=9".into()));
    nim.send(Action::OpenGame("?heaps=8".into()));
    nim.send(Address::default());
    assert_eq!(nim.fact("This game counts"), "no, a hint was used");

    nim.type_in("1 1");
    let mut page = nim.visit(gallery_site(), "").visit(game_site("21", "take=1to3"), "");
    page.type_in("2");
    assert_eq!(page.visit(gallery_site(), "").visit(Site::default(), "").fact("Heaps"), "2, 4, 5");
}

#[test]
fn past_the_limit_the_player_is_asked_and_nothing_goes_until_then() {
    let storage = Memory::default();
    let tabs = (5..=26).map(|heap| begun(&storage, &format!("?heaps={heap}-1"), "1 1"));
    let asked: Vec<_> = tabs.map(|tab| tab.play.notice().en()).collect();
    assert!(asked[..21].iter().all(String::is_empty));
    assert_has!(asked[21], "more than 20 unfinished games. Which can go?");

    let mut tab = Tab::with("", &storage, None, 1);
    assert_eq!(listed(&tab).len(), 22);
    for oldest in OtherGames::of(&tab.play).lines().split_off(20) {
        tab.send(oldest.drop);
    }
    let tab = tab.reload();
    assert_eq!(
        (listed(&tab).pop().unwrap(), tab.play.notice().en()),
        ("Nim 7, 1, move 2".into(), "".into())
    );
}

#[test]
fn a_41st_game_by_link_drops_only_a_finished_one() {
    let storage = Memory::default();
    let mut finished = Tab::with("?vs=link&heaps=1", &storage, None, 0);
    finished.type_in("1");
    finished.share("Send your move");
    for seed in 1..=41 {
        storage.now.lock().unwrap().minutes += 1;
        let mut tab = Tab::with("?vs=link", &storage, None, seed);
        tab.type_in("1 1");
        assert_eq!(tab.play.notice().en().contains("Which can go?"), seed == 41);
        assert_eq!(listed(&tab).len(), if seed == 41 { 40 } else { 0 });
    }
    let mut gallery = Tab::on(gallery_site(), "", &storage, Records::default(), 1);
    let pending = gallery.gallery.games_by_link(gallery.site());
    assert_eq!((pending.len(), gallery.gallery.records.friends.get().games.len()), (41, 41));
    assert_eq!(pending[0].time, Some(41));
    assert_has!(gallery.gallery.notice().en(), "more than 40 unfinished games by link");
    gallery.send(pending[7].drop.clone());
    assert_eq!(
        gallery.gallery.games_by_link(gallery.site()),
        [&pending[..7], &pending[8..]].concat()
    );
    assert_eq!(gallery.gallery.notice().en(), "");
}

#[test]
fn each_frame_has_its_own_unfinished_games() {
    let storage = Memory::default();
    let open = |frame: &str| {
        Tab::on(
            Site { frame: frame.into(), ..Site::default() },
            "",
            &storage,
            Records::default(),
            1,
        )
    };
    open("0").type_in("1 1");
    assert_eq!(["0", "1", ""].map(|frame| listed(&open(frame)).len()), [1, 0, 0]);
}

#[test]
fn a_game_that_two_tabs_play_on_differently_is_kept_both_ways_and_counts_once() {
    let first = Tab::open("?heaps=2-2-1&level=perfect");
    let mut tabs = [first.reload(), first];
    for (tab, typed) in tabs.iter_mut().zip(["3 1", "1 1"]) {
        tab.type_in(typed);
    }
    assert_eq!(listed(&Tab::with("", &tabs[0].storage, None, 1)).len(), 2);

    let mut first = Tab::open("?heaps=1");
    let mut copy = first.reload();
    [&mut first, &mut copy].into_iter().for_each(|tab| tab.type_in("1"));
    assert_eq!((&*first.fact("This game counts"), &*copy.fact("Saved wins")), ("yes", "1"));
    assert_has!(copy.result().unwrap().remark.en(), "already recorded");
}

#[test]
fn what_a_full_storage_refuses_lasts_as_long_as_the_page_and_is_saved_when_it_can_be() {
    let storage = Memory::default();
    storage.set_full(true);
    let mut tab = begun(&storage, "?vs=friend", "1 1");
    assert_has!(tab.play.notice().en(), "unfinished games are not being saved");
    tab.send(Action::OpenGame("?heaps=1".into()));
    tab.type_in("1");
    assert_eq!(
        tab.result().unwrap().remark.en(),
        "This one counted, but only until this page is closed."
    );
    tab.send(Action::OpenGame("?vs=link".into()));
    tab.type_in("1 2");
    tab.share("Send your move");
    tab.send(PageEvent::StorageChanged);
    assert_eq!((tab.buttons(), listed(&tab).len()), (vec!["Send again".into()], 1));
    assert_has!(tab.play.notice().en(), "games by link are not being remembered");

    storage.set_full(false);
    tab.send(PageEvent::StorageChanged);
    let later = Tab::with("?heaps=1", &storage, None, 1);
    assert_eq!((tab.play.notice().en(), later.fact("Saved wins")), ("".into(), "1".into()));
    assert_eq!((listed(&later).len(), later.play.current.friends.get().games.len()), (1, 1));
}

#[test]
fn a_reload_of_present_keeps_the_earlier_games_and_the_marks() {
    let mut tab = Tab::open("?heaps=1-2&vs=friend#present");
    for first in ["1 1", "2 1"] {
        tab.type_in(first);
        tab.send(Opening::NewGame);
    }
    let suspect = tab.play.present.trails(tab.play.game())[1].stops[0].position.clone();
    tab.send(PresentAction::Mark(suspect));
    tab.send(PresentAction::Check);
    let again = tab.reload();
    let trails = again.play.present.trails(again.play.game());
    assert_eq!((trails.len(), trails[1].stops[0].is_trap), (3, Some(true)));
    assert_eq!(trails, tab.play.present.trails(tab.play.game()));
}

#[test]
fn each_page_has_its_own_score() {
    let win = |tab: &Tab, name, query| {
        let mut page = tab.visit(game_site(name, query), "");
        page.play_out(Level::Perfect, &mut crate::support::rng(1));
        page
    };
    let mut tab = Tab::open("");
    for (name, query) in
        [("21", "take=1to3"), ("23", "to=23&take=1to4"), ("100", "to=100&take=1to10")]
    {
        tab = win(&tab, name, query);
        assert_eq!(tab.fact("This session"), "1 won, 0 lost");
    }
    assert_eq!(tab.fact("Saved wins"), "1 (3 in all)");
    assert_has!(tab.play.scores.all_saved().en(), "Race to 23, normal, Medium: 1");
    tab.send(Change::Level(Level::Easy));
    assert_eq!(tab.fact("This session"), "0 won, 0 lost");
}

#[test]
fn a_pages_game_that_is_resumed_elsewhere_counts_for_its_page() {
    let (storage, site) = (Memory::default(), game_site("3", "heaps=3&take=1to3"));
    let page = || Tab::on(site.clone(), "", &storage, Records::default(), 1);
    let mut tab = page();
    tab.type_in("1");
    tab.send(Input::Undo);
    assert_eq!(listed(&page()), ["3 stones, move 1"]);

    let site = game_site("5", "heaps=5&take=1to3");
    Tab::on(site.clone(), "", &storage, Records::default(), 1).type_in("1");
    let mut root = Tab::with("", &storage, None, 1);
    root.press("Resume last game");
    root.play_out(Level::Perfect, &mut crate::support::rng(1));
    assert_eq!(root.visit(site, "").fact("Saved wins"), "1");
}

#[test]
fn a_reload_keeps_what_a_full_storage_refused_and_still_says_so() {
    let storage = Memory::default();
    storage.set_full(true);
    let mut tab = begun(&storage, "?vs=friend", "1 1");
    tab.send(Action::OpenGame("?heaps=1".into()));
    tab.type_in("1");
    let tab = tab.reload().reload();
    assert_has!(tab.result().unwrap().remark.en(), "only until");
    storage.set_full(false);
    tab.reload().reload();
    let later = Tab::with("", &storage, None, 1);
    assert_eq!((&*later.fact("Saved wins"), listed(&later).len()), ("1", 1));
}

#[test]
fn a_game_that_was_finished_in_another_tab_is_not_listed_again() {
    let first = begun(&Memory::default(), "?heaps=1-1&vs=friend", "1 1");
    let mut second = Tab::with("", &first.storage, None, 1);
    second.press("Resume last game");
    second.type_in("1");
    first.reload();
    assert!(listed(&second.reload()).is_empty());
}

#[test]
fn resuming_where_the_answers_are_hidden_leaves_the_players_own_game_as_it_was() {
    let storage = begun(&Memory::default(), "?vs=friend", "1 1").storage;
    Tab::with("?heaps=2-6-7&help=off", &storage, None, 1).press("Resume last game");
    let mut own = Tab::with("?vs=friend", &storage, None, 1);
    own.press("Resume last game");
    assert_eq!((&*own.fact("Heaps"), own.has_help()), ("2, 4, 5", true));
}

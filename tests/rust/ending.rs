//! What counts, what follows a game, and having a game back.

use crate::assert_has;
use crate::support::{Action, InEnglish, Memory, Tab, rng};
use nim::games::Kind;
use nim::nim_core::Level;
use nim::progress::WinCounts;
use nim::progress::wins::WINS;
use nim::setup::Opponent;
use nim::shell::{PageEvent, Shared};
use nim::storage::Stored;
use nim::views::play::Opening;
use nim::views::play::form::Change;

#[test]
fn a_link_whose_moves_are_all_illegal_counts() {
    assert_eq!(Tab::open("?moves=z9").fact("This game counts"), "yes");
}

#[test]
fn a_game_that_ends_before_the_players_first_move_does_not_count() {
    let mut tab = Tab::open("?heaps=1&rules=misere&seat=second&level=perfect");
    tab.let_computer_reply();
    assert_eq!(
        ["Turn", "This session", "Saved wins", "This game counts"].map(|name| tab.fact(name)),
        ["You win", "0 won, 0 lost", "0", "no, you made no move"]
    );
}

#[test]
fn a_notice_of_full_storage_goes_with_its_cause() {
    let (mut wins, storage) = (Stored::<WinCounts>::new(WINS), Memory::default());
    for (id, full) in [(1, true), (2, false)] {
        storage.set_full(full);
        wins.change(&storage, id, |it| it.add("a"));
        assert_eq!(!wins.notice().en().is_empty(), full);
    }
}

#[test]
fn the_score_follows_friends_who_swap_seats_and_outlasts_a_reload() {
    let mut tab = Tab::open("?heaps=1-1&vs=friend");
    tab.play_out(Level::Easy, &mut rng(1));
    tab.press("Review");
    tab.send(Opening::OtherSeat);
    let mut tab = tab.reload();
    assert_eq!(tab.fact("Turn"), "Player 2's turn");
    tab.type_in("1 1");
    tab.send(Change::Opponent(Opponent::Computer));
    tab.press("Resume last game");
    tab.play_out(Level::Easy, &mut rng(1));
    assert_has!(tab.reload().copy(Shared::Result), "The second player won in 2 moves.");
    tab.send(Opening::NewGame);
    assert_eq!(tab.reload().fact("This session"), "Player 1: 1, Player 2: 1");
}

#[test]
fn a_game_that_was_left_can_be_had_back_once_however_it_was_left() {
    let link = |query: &str| Action::OpenGame(query.into());
    for ways in [
        vec![Change::Level(Level::Easy).into(), Change::Game(Kind::Turtles).into()],
        vec![link("?heaps=9"), link("?heaps=8")],
        vec![Opening::NewGame.into(), Opening::NewGame.into()],
    ] {
        let mut tab = Tab::open("?heaps=random&vs=friend");
        tab.type_in("1 1");
        let before = (tab.fact("Heaps"), tab.address());
        ways.into_iter().for_each(|action| tab.send(action));
        let mut tab = tab.reload();
        tab.press("Resume last game");
        assert_eq!((tab.fact("Heaps"), tab.address()), before);
        tab.play_out(Level::Easy, &mut rng(1));
        tab.send(Opening::NewGame);
        assert_eq!(tab.play.kept.others().count(), 0);
    }
}

#[test]
fn the_move_list_shows_what_each_move_left() {
    let mut tab = Tab::open("?heaps=1-2&moves=b1-a1-b1");
    tab.press("Review");
    let left: Vec<_> = tab.move_list().iter().map(|line| line.left.en()).collect();
    assert_eq!(left, ["leaving 1, 1", "leaving 0, 1", "leaving 0, 0"]);
}

#[test]
fn another_link_in_the_tab_sets_the_game_aside_and_back_never_counts_it_twice() {
    for finishes_elsewhere in [false, true] {
        let mut tab = Tab::open("?heaps=1-2&vs=friend");
        tab.type_in("1 1");
        let mut next = Tab::resumed("?heaps=9", &tab.storage, tab.records.clone(), 1);
        if finishes_elsewhere {
            next.press("Resume last game");
            next.type_in("2");
        }
        tab.store(&next.records);
        tab.send(PageEvent::Restored);
        let expected = match finishes_elsewhere {
            true => ["0, 0", "Player 1: 0, Player 2: 1"],
            false => ["0, 2", "Player 1: 0, Player 2: 0"],
        };
        assert_eq!(["Heaps", "This session"].map(|name| tab.fact(name)), expected);
        assert_eq!(tab.play.kept.others().count(), 0);
    }
}

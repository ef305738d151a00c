//! What Play says of a game is true of it.

use crate::assert_has;
use crate::support::search::Search;
use crate::support::{InEnglish, Locale, Tab, all_heaps, rng};
use nim::nim_core::{Level, Position, Rules};
use nim::notation::dashed;
use nim::session::{Input, Panel, explain};
use nim::setup::Seat;
use nim::shell::Shared;
use nim::views::play::Opening;
use nim::views::play::form::Change;
use nim::views::play::review::ReviewAction;
use nim::views::play::share::ShareAction;
use nim::views::solve::SolveAction;

#[test]
fn you_were_winning_until_is_said_only_of_a_win_held_from_the_start() {
    let mut search = Search::both().into_iter().next().unwrap();
    let (rng, mut seen) = (&mut rng(1), [0, 0]);
    for heaps in ["3-3", "3-4", "1-2-3", "3-4-5"].iter().cycle().take(300) {
        let mut tab = Tab::open(&format!("?heaps={heaps}&level=easy"));
        tab.play_out(Level::Easy, rng);
        let (game, remark) = (tab.play.game(), tab.result().unwrap().remark.en());
        let Some(&number) = crate::support::numbers(&remark).first() else { continue };
        let (index, is_until) = (number as usize - 1, remark.contains("winning until"));
        let mut leads = |at: usize| search.wins(game.position_at(at)) == at.is_multiple_of(2);
        assert!(leads(index) && !(index + 1..=game.played()).any(&mut leads), "{remark}");
        assert_eq!(is_until, (0..=index).all(leads), "{remark}");
        seen[usize::from(is_until)] += 1;
    }
    assert!(seen.iter().all(|&count| count > 10), "{seen:?}");
}

#[test]
fn a_link_to_a_finished_game_does_not_tell_its_reader_that_they_won_or_lost() {
    let tab = Tab::open("?heaps=3-3&moves=a1-a1-b1-b1-a1-b1").reload();
    assert_has!(tab.result().unwrap().remark.en(), "Move 3 gave up a win, and decided the game.");
    let mut tab = Tab::open("?heaps=3&moves=a3");
    let Panel { title, prompt, is_won, .. } = tab.panel();
    assert_eq!(
        (title.en(), is_won, tab.result().unwrap().lesson),
        ("Player 1 wins".into(), false, None)
    );
    assert!(!prompt.en().contains("You"));
    tab.send(Input::Undo);
    tab.type_in("3");
    assert_eq!(tab.title(), "You win");
}

#[test]
fn after_friends_swap_seats_a_result_and_its_link_agree() {
    let mut tab = Tab::open("?heaps=2&vs=friend");
    tab.send(Opening::OtherSeat);
    tab.type_in("2");
    tab.send(ShareAction::IncludeMoves(true));
    let text = tab.copy(Shared::Result);
    assert!(text.starts_with("The first player won in 1 move."), "{text}");
    assert_eq!(Tab::open(text.lines().last().unwrap()).title(), "Player 1 wins");
}

#[test]
fn a_counted_win_is_still_counted_after_undo_and_redo_but_not_after_another_move() {
    let mut tab = Tab::open("?heaps=2");
    ["2", "undo"].iter().for_each(|text| tab.type_in(text));
    let mut tab = tab.reload();
    tab.type_in("redo");
    assert_eq!(tab.result().unwrap().remark.en(), "");
    ["undo", "2"].iter().for_each(|text| tab.type_in(text));
    assert_has!(tab.result().unwrap().remark.en(), "already recorded");
    assert_eq!([tab.fact("Saved wins"), tab.fact("This session")], ["1", "1 won, 0 lost"]);
}

#[test]
fn going_second_after_a_retry_is_a_game_that_counts() {
    let mut tab = Tab::open("?heaps=1-1&level=perfect");
    tab.play_out(Level::Easy, &mut rng(1));
    tab.send(ReviewAction::Begin);
    tab.send(ReviewAction::TryAgain);
    let mut hinted = tab.reload();
    hinted.send(Input::Hint);
    for (tab, counts) in [(&mut tab, "yes"), (&mut hinted, "no, a hint was used")] {
        tab.send(Change::Seat(Seat::Second));
        assert_eq!(tab.fact("This game counts"), counts);
    }
}

#[test]
fn a_new_rule_is_spoken_and_the_same_one_is_not() {
    let mut tab = Tab::open("");
    tab.send(Change::Rules(Rules::Misere));
    assert!(tab.said().starts_with("New game. Last stone loses."), "{}", tab.said());
    tab.send(Opening::NewGame);
    assert_eq!(tab.said(), "New game. Heaps 3, 4, 5. Your turn.");
}

#[test]
fn making_the_marked_columns_even_always_wins() {
    for mut search in Search::both() {
        for sizes in all_heaps(3, 5).skip(1) {
            let rules = if search.rules == Rules::Misere { "misere" } else { "normal" };
            let tab = Tab::open(&format!("?heaps={}&rules={rules}", dashed(&sizes)));
            let marked = explain::table(tab.play.game()).marked;
            assert_eq!(
                Panel::<Input>::of(tab.session(), true).rows[0].unpaired,
                Some(marked as u8)
            );
            for at in (0..3).filter(|&at| sizes[at] ^ marked < sizes[at]) {
                let mut after = sizes.clone();
                after[at] ^= marked;
                assert!(!search.wins(&Position::nim(&after).unwrap()), "{sizes:?} {rules}");
            }
        }
    }
    assert_eq!(explain::table(Tab::open("?rules=misere").play.game()).marked, 2);
}

#[test]
fn a_mixed_board_speaks_only_of_the_pieces_that_it_has() {
    for (address, has_stones, has_coins) in [
        ("#learn/adding-games", true, false),
        ("?parts=cHH-cTH", false, true),
        ("?game=mixed", true, true),
    ] {
        let prompt = Tab::open(address).panel().prompt.en();
        assert_eq!((prompt.contains("stone"), prompt.contains("coin")), (has_stones, has_coins));
    }
}

#[test]
fn one_of_anything_is_not_plural() {
    assert_eq!(Tab::open("?take=1&heaps=3-3").panel().rule.en(), "Take exactly 1 from one heap.");
    for text in ["There is 1 heap: 3 4", "1 heap\n3", "7"] {
        let mut tab = Tab::open("#solve");
        tab.send(SolveAction::Position(0, text.into()));
        let reply = &tab.solve.reply;
        let offers = reply.doubt.iter().flat_map(|it| &it.offers).map(|it| it.reading.en());
        let said = offers.chain([reply.read.en(), tab.solve.notice().en()]).collect::<String>();
        assert!(!said.is_empty() && !said.contains("1 heaps"), "{said}");
    }
}

#[test]
fn whole_millions_are_many_in_french_and_spanish() {
    for (code, million) in [("fr", "many"), ("es", "many"), ("de", "other")] {
        let forms =
            [1_000_000, 1_000_100].map(|count| Locale::of(code).catalogue.plural_form(count));
        assert_eq!(forms, [million, "other"]);
    }
}

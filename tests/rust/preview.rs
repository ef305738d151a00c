//! Explain while a move is picked, and what stands by the board for it.

use crate::assert_has;
use crate::support::{InEnglish, Tab};
use nim::session::{Count, Input, SumLine};
use nim::views::play::share::ShareAction;
use nim::views::play::{PlayAction, panel};

fn line(tab: &Tab) -> Option<String> {
    let SumLine { name, now, next, note } = panel::previewed(&tab.play)?.line()?;
    let next = next.map(|next| format!(" → {next}")).unwrap_or_default();
    Some(format!(
        "{} {now}{next}{}",
        name.en(),
        if note.en() == "(endgame)" { " endgame" } else { "" }
    ))
}

#[test]
fn a_pick_and_the_winning_move_show_what_would_follow_and_only_the_second_is_a_hint() {
    let mut tab = Tab::open("");
    assert_eq!(line(&tab).unwrap(), "Nim-sum 010");
    tab.tap(1, 2);
    let table = tab.session().preview().table();
    let rows = table.terms.iter().chain(&table.total);
    let changes: Vec<_> = rows.map(|it| (it.was.as_ref().map(|was| was.value), it.value)).collect();
    assert_eq!(changes, [(Some(3), 1), (None, 4), (None, 5), (Some(2), 0)]);
    assert_eq!((table.marked, line(&tab).unwrap().as_str()), (0, "Nim-sum 010 → 000"));
    tab.send(Input::Explain);
    assert_eq!(tab.fact("This game counts"), "yes");

    tab.send(Input::Clear);
    assert!(tab.session().preview().table().terms.iter().all(|term| term.was.is_none()));
    tab.send(Input::ShowMove);
    assert!(tab.session().preview().table() == table);
    assert_eq!(tab.fact("This game counts"), "no, a hint was used");
}

#[test]
fn it_is_spoken_on_request_and_not_with_the_pick() {
    let mut tab = Tab::open("");
    tab.type_in("why");
    assert_has!(tab.said(), "Nim-sum: 0 1 0. You can win from here.");
    tab.tap(3, 5);
    assert_eq!(tab.said(), "Take 1 from heap 3.");
    tab.send(Input::for_key("e", "KeyE").unwrap());
    assert_eq!(
        tab.said(),
        "Take 1 from heap 3. Nim-sum: from 0 1 0 to 0 1 1. This move leaves the computer a way to \
         win. The 2s and 1s columns have an odd number of ones."
    );
}

#[test]
fn nothing_explains_where_the_answers_are_hidden() {
    for address in ["?help=off", "?vs=link", "#ladder", "#daily"] {
        let mut tab = Tab::open(address);
        tab.send(Input::Explain);
        assert_eq!(tab.said(), "There are no hints here.", "{address}");
        assert!(address.starts_with('#') || line(&tab).is_none());
    }
}

#[test]
fn the_line_names_a_lone_value_marks_a_misere_ending_and_goes_with_explain() {
    let mut tab = Tab::open("?game=wythoff&heaps=1-3");
    tab.tap(2, 3);
    assert_eq!(line(&tab).unwrap(), "Grundy value 4 → 0");
    let mut tab = Tab::open("?heaps=1-2&rules=misere");
    tab.tap(2, 1);
    assert_eq!(line(&tab).unwrap(), "Nim-sum 11 → 01 endgame");
    tab.send(PlayAction::FoldExplain(true));
    assert_eq!(line(&tab), None);
    assert_eq!(line(&Tab::open("?game=subtraction")), None);
}

#[test]
fn a_value_that_rises_gets_its_column() {
    // Taking 1, 3 or 4, a heap of 7 has value 0, and one of 6 has value 2.
    let mut tab = Tab::open("?heaps=7-1&take=1-3-4");
    tab.tap(1, 7);
    assert_eq!(line(&tab).unwrap(), "Nim-sum 01 → 11");
}

#[test]
fn one_pile_and_a_race_show_their_number_and_follow_the_pick() {
    let count = |tab: &Tab| {
        let Count { number, name, next } = tab.panel().count?;
        Some((number, name.en(), next))
    };
    let mut pile = Tab::open("?game=subtraction&moves=a3&vs=friend");
    assert_eq!(count(&pile), Some((18, "left".into(), None)));
    pile.tap(1, 17);
    assert_eq!(count(&pile), Some((18, "left".into(), Some(16))));
    let race = Tab::open("?to=100&take=1to10&moves=a7-a5#present");
    assert_eq!(count(&race), Some((12, "in total".into(), None)));
    assert_eq!(count(&Tab::open("")), None);
}

#[test]
fn opening_share_sends_no_move_and_copying_its_link_by_hand_does() {
    let mut tab = Tab::open("?vs=link");
    tab.type_in("1 1");
    tab.send(ShareAction::Open);
    assert_eq!(tab.buttons(), ["Send your move"]);
    tab.send(ShareAction::CopiedByHand);
    assert_eq!(tab.buttons(), ["Send again"]);
}

#[test]
fn a_typed_why_is_shown_as_well_as_spoken() {
    let mut tab = Tab::open("");
    tab.type_in("why");
    assert!(tab.panel().prompt.en().starts_with("You can win from here."));
    assert!(tab.said().starts_with("Nim-sum: 0 1 0."));
}

//! A link says what it could not use, on every view, and one that hides the answers keeps them hidden.

use crate::assert_has;
use crate::solve::answer;
use crate::support::{Action, InEnglish, Memory, Tab, rng};
use nim::nim_core::Level;
use nim::session::present::PresentAction;
use nim::shell::View;
use nim::views::play::{Opening, PlayAction};
use nim::views::solve::SolveAction;

/// Every notice that the view on show has about its address.
fn notices(tab: &Tab) -> String {
    let own = match tab.view() {
        View::Solve => tab.solve.notice(),
        View::Worksheet => tab.worksheet.open.as_ref().unwrap().notice(),
        view => tab.play.notice().only_if(view.is_play()),
    };
    (tab.frame().notice + own).en()
}

#[test]
fn a_parameter_that_is_repeated_or_unreadable_is_named() {
    let nine: String = (2..=9).map(|at| format!("&heaps{at}=1&game{at}=nim")).collect();
    for (address, notice) in [
        ("?heaps=1-2&heaps=5", "“heaps”: It is given twice. Using 1-2."),
        ("?take=1-2&take=3", "“take”: It is given twice. Using 1-2."),
        ("?moves=a1&moves=b1", "“moves”: It is given twice. Using a1."),
        ("?vs=link&id=0a1b2c3d&id=ffffffff&seat=first", "“id”: It is given twice."),
        ("#solve/heaps=1-2&heaps=5", "“heaps”: It is given twice. Using 1-2."),
        ("#solve/heaps=9&take=1-2&take=3", "“take”: It is given twice. Using 1-2."),
        ("#solve/cases=1_2&heaps=3", "“heaps” was left out"),
        ("#solve/heaps=1-1&rule=misere", "“rule” was left out"),
        ("#solve/heaps=9&game=nim&take=1-2", "“take” was left out"),
        ("#solve/heaps=3&game=nim&heaps2=3", "has no “game2”. Using nim."),
        ("#solve/heaps=3&game=staircase&first=x", "“first”: “x” is not step or floor."),
        (&format!("#solve/heaps=1{nine}"), "more than 8 games"),
        ("#solve/heaps=9&take=1-1001", "“1001” is over the limit of 1000."),
        ("#worksheet/sheet=1&sheet=2", "“sheet”: It is given twice. Using 1."),
        ("#present&heaps=1-2", "“heaps” was left out"),
        ("#present&help=no", "“help”: “no” is not on or off."),
        ("#solve/3-4-5", "“3-4-5” was left out"),
        ("#solve?heaps=3", "“heaps” was left out"),
        ("?rules=mis%E8re", "“rules”: “mis\u{fffd}re” is not normal or misere."),
        ("#worksheet/level=hard", "“level” was left out"),
    ] {
        assert_has!(notices(&Tab::open(address)), notice);
    }
    assert_has!(answer(&Tab::open("#solve/heaps=3&game=nim&heaps2=3")), "move loses");
    assert_eq!(answer(&Tab::open(&format!("#solve/heaps=1{nine}"))), "");
    assert_eq!(notices(&Tab::open("?heaps=1-2&heaps=1-2&utm_source=x#solve/heaps=3")), "");
}

#[test]
fn a_fault_in_the_query_is_named_on_every_view() {
    for view in ["", "#present", "#learn", "#ladder", "#daily", "#solve", "#guide", "#worksheet"] {
        let said = notices(&Tab::open(&format!("?level=easy&level=perfect{view}")));
        assert_eq!(said, "The link's “level”: It is given twice. Using easy.", "{view}");
    }
}

#[test]
fn a_solve_link_never_asks() {
    for position in ["1-7", "0101-1001", "1-500", "2-3-4", "3,4,5", "3+4+5", "3/4/5", "100-200-300"]
    {
        assert_has!(answer(&Tab::open(&format!("#solve/heaps={position}"))), "The player to move");
    }
}

#[test]
fn a_long_link_that_was_cut_short_gets_no_verdict_until_it_is_confirmed() {
    let link = format!("#solve/heaps={}1&game=nim&rules=misere", "999999999999999999-".repeat(999));
    assert_has!(answer(&Tab::open(&link)), "Read 1000 heaps");
    let mut tab = Tab::open(&link[..2000]);
    assert_has!(tab.solve.notice().en(), "cut short");
    assert_eq!((answer(&tab), tab.address().len()), (String::new(), 2000));
    tab.send(SolveAction::Retry);
    assert_has!(answer(&tab), "Read 105 heaps");
}

#[test]
fn anything_but_a_clear_on_hides_the_answers() {
    for address in [
        "?help=on&help=off",
        "?help=off&help=on",
        "?help=no",
        "?help=0",
        "?help",
        "?help=",
        "?HELP=Of",
        "?help-off",
        "?help%20off",
        "?heaps=3;help=off",
    ] {
        let tab = Tab::open(address);
        assert!(!tab.has_help() && !tab.reload().has_help(), "{address}");
        assert_has!(notices(&tab), "Using off.");
    }
    for address in ["?heaps=2-3#present&help=off", "#guide?help=off", "#help=off"] {
        assert!(!Tab::open(address).reload().has_help(), "{address}");
    }
    assert!(Tab::open("?help=ON&help=on").has_help());
}

#[test]
fn no_button_or_stored_game_brings_the_answers_back() {
    let mut begun = Tab::open("?heaps=2-7&vs=friend");
    begun.type_in("2 1");
    let mut by_link =
        Tab::with("?vs=link&id=0a1b2c3d&heaps=1&moves=a1&seat=second", &Memory::default(), None, 1);
    by_link.go("");
    assert!(by_link.has_help());
    let actions: [&[Action]; 4] = [
        &[Opening::ResumeLast.into()],
        &[Action::OpenGame("?heaps=1-2&help=on".into())],
        &[Action::OpenGame(by_link.address())],
        &[PlayAction::ClearWins.into(), Opening::NewGame.into()],
    ];
    for actions in actions {
        let mut tab = Tab::resumed("?help=off", &by_link.storage, begun.records.clone(), 2);
        actions.iter().for_each(|action| tab.send(action.clone()));
        assert!(!tab.has_help() && !tab.reload().has_help(), "{actions:?}");
    }
    let mut tab = Tab::resumed("?help=off", &begun.storage, begun.records.clone(), 2);
    tab.press("Resume last game");
    assert_eq!(tab.reload().fact("Heaps"), "2, 6");
    tab.type_in("help");
    assert_has!(tab.said(), "undo, redo or help.");
}

#[test]
fn a_view_that_is_hidden_says_why() {
    for (fragment, view) in
        [("#ladder", "Learn"), ("#solve/heaps=3", "Solve"), ("#worksheet", "Worksheet")]
    {
        let tab = Tab::open(&format!("?help=off{fragment}"));
        assert_eq!(tab.view(), View::Play);
        assert_has!(notices(&tab), format!("hides the answers, and so it does not open {view}"));
    }
}

#[test]
fn present_tells_how_a_game_was_lost_only_when_asked() {
    let mut tab = Tab::open("?level=perfect#present");
    tab.type_in("3 1");
    tab.play_out(Level::Easy, &mut rng(1));
    let told = |tab: &Tab| {
        (tab.result().unwrap().remark.en() + tab.said()).contains("winning until move 1")
    };
    assert!(!told(&tab));
    tab.send(PlayAction::Present(PresentAction::ShowAnswers(true)));
    assert!(told(&tab));
}

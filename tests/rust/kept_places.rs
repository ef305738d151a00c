//! Learn's places and Solve's text are not lost.

use crate::assert_has;
use crate::support::{InEnglish, Memory, Records, Tab, gallery_site, rng};
use nim::nim_core::Level;
use nim::shell::{Command, LoadFault, Outbox, PageEvent, Shared, Site, ViewState};
use nim::solver::wire::SolveGame;
use nim::storage::Storage;
use nim::views::learn::LearnAction;
use nim::views::solve::SolveAction;

fn ladder(storage: &Memory, seed: u64) -> Tab {
    Tab::with("#ladder", storage, None, seed)
}

fn three_climbed() -> Memory {
    Memory::holding("nim.ladder", r#"{"version":1,"wins":[["1",1],["2",1],["3",1]]}"#)
}

#[test]
fn a_game_on_the_ladder_outlasts_its_tab_and_a_tab_that_stood_idle() {
    let storage = three_climbed();
    let (mut idle, mut tab) = (ladder(&storage, 1), ladder(&storage, 2));
    tab.send(LearnAction::Answer { won: true });
    tab.type_in("1 1");
    idle.send(PageEvent::StorageChanged);
    assert_eq!(idle.session().awaited_reply(), None);
    tab.let_computer_reply();
    idle.send(PageEvent::StorageChanged);
    for other in
        [idle, ladder(&storage, 3), tab.visit(gallery_site(), "").visit(Site::default(), "#ladder")]
    {
        assert_eq!(other.session().game().position(), tab.session().game().position());
    }
}

#[test]
fn a_rung_won_in_a_duplicated_tab_counts_once() {
    let storage = Memory::default();
    let mut tabs = [ladder(&storage, 1), ladder(&storage, 2)];
    tabs.iter_mut().for_each(|tab| tab.send(LearnAction::Answer { won: true }));
    let mut tabs = [tabs[1].reload(), tabs[1].reload()];
    tabs.iter_mut().for_each(|tab| ["first", "all"].iter().for_each(|text| tab.type_in(text)));
    assert_eq!(tabs[1].learn.progress.ladder.get().count("1"), 1);
}

#[test]
fn after_a_replay_the_ladder_opens_at_the_next_rung() {
    let mut tab = Tab::with("#ladder/1", &three_climbed(), None, 1);
    tab.try_rung(true);
    assert_eq!(tab.visit(Site::default(), "#ladder").address(), "#ladder/4");
}

#[test]
fn a_lessons_second_game_outlasts_the_browser() {
    let mut tab = Tab::open("#learn/misere");
    tab.play_out(Level::Perfect, &mut rng(1));
    tab.press("Next game");
    assert_has!(
        vec![Tab::with("#learn/misere", &tab.storage, None, 2).learn.task()].en(),
        "Game 2 of 3."
    );
}

#[test]
fn puzzles_and_rungs_that_cannot_be_saved_do_not_roll_back() {
    let storage = Memory::default();
    storage.set_full(true);
    let mut tab = Tab::with("#daily", &storage, None, 1);
    for _ in 0..2 {
        tab.type_in("1 1");
        tab.press("Next puzzle");
    }
    tab.send(PageEvent::StorageChanged);
    assert_eq!(tab.title(), "Puzzle 3 of 5");
    tab.go("#ladder");
    tab.try_rung(true);
    tab.send(PageEvent::StorageChanged);
    assert_eq!(tab.ticked(), ["#ladder/1"]);
    assert_has!(tab.learn.notice().en(), "not being saved");
}

fn typed(text: &str) -> Tab {
    let mut tab = Tab::open("#solve");
    tab.send(SolveAction::Position(0, text.into()));
    tab
}

#[test]
fn text_with_no_answer_outlasts_the_guide_the_gallery_and_a_reload() {
    let mut tab = typed("about 3 or so");
    tab.go("#guide");
    let tab = tab.reload().visit(gallery_site(), "").visit(Site::default(), "#solve").reload();
    assert_eq!(tab.solve.request.lines[0].position, "about 3 or so");
}

#[test]
fn the_address_waits_for_typing_to_rest_and_nothing_is_lost_meanwhile() {
    let mut tab = typed("3 4");
    let before = tab.address();
    tab.send_at_once(SolveAction::Position(0, "3 4 5".into()));
    assert!(!tab.asked("Rewrite") && tab.address() == before);
    assert_has!(tab.reload().address(), "heaps=3-4-5&");
    assert_has!(tab.visit(Site::default(), "#solve/heaps=9").address(), "heaps=9&");
    tab.go("#guide");
    tab.go(&before);
    assert_has!(tab.address(), "heaps=3-4-5&");
}

#[test]
fn a_link_keeps_the_case_that_was_chosen() {
    let mut tab = typed("Case 1: 1, 2\nCase 2: 3, 3");
    tab.send(SolveAction::Case(1));
    tab.send(SolveAction::CopyLink);
    let opened = Tab::open(&tab.finish_copying());
    assert_eq!(
        (opened.solve.reply.blocks, opened.solve.reply.headline.en()),
        (tab.solve.reply.blocks.clone(), tab.solve.reply.headline.en())
    );
    assert_has!(tab.solve.reply.blocks.en(), "Case 2");
    assert_has!(Tab::open("#solve/cases=1_2&case=x").solve.notice().en(), "“x” is not a number");
}

#[test]
fn amounts_in_one_language_are_read_after_a_switch_to_another() {
    for (amounts, link) in [("1 à 5", "take=1to5&"), ("carrés", "take=squares&")] {
        let open = |code, records| {
            Tab::speaking(code, Site::default(), "#solve", &Memory::default(), records, 1)
        };
        let mut french = open("fr", Records::default());
        french.send(SolveAction::Game(0, SolveGame::Subtraction));
        french.send(SolveAction::Setting(0, amounts.into()));
        let mut german = open("de", french.records);
        german.send(SolveAction::Position(0, "21".into()));
        assert_has!(german.address(), link);
    }
}

#[test]
fn the_days_result_can_be_copied() {
    let mut tab = Tab::open("#daily");
    for _ in 0..5 {
        tab.type_in("1 1");
        tab.send(LearnAction::Next);
    }
    tab.press("Copy result");
    assert!(tab.asked(&format!("Share({:?},", Shared::Result)));
    assert_has!(tab.finish_copying(), "of 5 right");
}

#[test]
fn a_game_on_the_ladder_outlasts_a_look_at_another_rung_until_it_is_finished_or_cleared() {
    let mut tab = ladder(&three_climbed(), 1);
    tab.send(LearnAction::Answer { won: true });
    tab.type_in("1 1");
    tab.let_computer_reply();
    let position = tab.session().game().position().clone();
    tab.go("#ladder/1");
    assert_eq!(tab.visit(Site::default(), "#ladder").session().game().position(), &position);
    let mut cleared = ladder(&Memory::holding("nim.places", &tab.storage.text("nim.places")), 1);
    cleared.send(LearnAction::Clear);
    assert!(!cleared.storage.text("nim.places").contains("moves="));

    tab.go("#ladder/4");
    assert_eq!(tab.session().game().position(), &position);
    tab.play_out(Level::Perfect, &mut rng(1));
    assert_eq!(tab.reload().session().game().played(), 0);
}

#[test]
fn text_that_the_solver_has_not_answered_overrules_the_address() {
    let mut tab = typed("3 4");
    let edit = SolveAction::Position(0, "3 4 5".into());
    let out = &mut Outbox::default();
    tab.solve.update(edit, &mut tab.services, out);
    for command in std::mem::take(&mut out.commands) {
        match command {
            Command::Solve(serial, _, then) => tab.send(then(serial, Err(LoadFault::Host))),
            Command::Later(_, rested) => tab.send(rested),
            _ => {}
        }
    }
    assert_eq!(tab.reload().solve.request.lines[0].position, "3 4 5");
}

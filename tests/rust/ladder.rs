use crate::assert_has;
use crate::support::search::{Search, heaps};
use crate::support::{InEnglish, LESSONS, Memory, Tab, all_heaps, rng};
use nim::nim_core::{Level, Position, Rules};
use nim::session::Input;
use nim::views::learn::LearnAction;
use nim::views::learn::ladder::RUNGS;
use std::collections::HashSet;

/// Takes the seat that wins, or the other, and plays perfectly from it.
fn try_rung(tab: &mut Tab, chooses_well: bool) {
    let game = tab.session().game();
    tab.press(if game.position().is_won(game.setup().rules) == chooses_well {
        "First"
    } else {
        "Second"
    });
    assert!(!tab.session().allows(&Input::Hint) && !tab.session().allows(&Input::Undo));
    tab.play_out(Level::Perfect, &mut rng(1));
}

#[test]
fn every_start_of_every_rung_has_the_verdict_that_the_search_gives() {
    let mut searches = Search::both();
    for rung in RUNGS {
        let search = searches.iter_mut().find(|search| search.rules == rung.rules).unwrap();
        let mut verdicts = HashSet::new();
        let starts = all_heaps(rung.size.heaps as u32, rung.size.most);
        for sizes in starts.filter(|it| it.is_sorted() && it[0] >= rung.size.least) {
            let won = search.is_won(&heaps(&sizes));
            assert_eq!(Position::nim(&sizes).unwrap().is_won(rung.rules), won, "{sizes:?}");
            verdicts.insert(won);
        }
        assert_eq!(verdicts.len(), if rung.size.heaps == 1 { 1 } else { 2 });
        assert_has!(LESSONS, format!("\"slug\": \"{}\"", rung.lesson));
    }
    assert!(RUNGS.is_sorted_by_key(|rung| (rung.size.heaps, rung.size.most)));
    assert_eq!(RUNGS[11].rules, Rules::Misere);
}

#[test]
fn the_whole_ladder_can_be_climbed_and_the_best_rung_is_saved() {
    for seed in 0..10 {
        let mut tab = Tab::with("#ladder", &Memory::default(), None, seed);
        for number in 1..=12 {
            assert_has!(vec![tab.learn.task()].en(), format!("Rung {number} of 12."));
            try_rung(&mut tab, true);
            assert_has!(tab.said(), "You win.");
            let elsewhere = Tab::with("#ladder", &tab.storage, None, 1);
            assert_eq!(nim::progress::ladder::best(elsewhere.learn.progress.ladder.get()), number);
            tab.send(LearnAction::Next);
        }
        assert_eq!((tab.address(), tab.fact("Saved wins")), ("#ladder".into(), "0".into()));
    }
}

#[test]
fn each_try_is_a_new_start_and_two_losses_bring_the_lesson() {
    let mut tab = Tab::open("#ladder");
    tab.send(LearnAction::Rung(5));
    try_rung(&mut tab, true);
    tab.press("Next rung");
    let mut last = None;
    for losses in 1..20 {
        let start = tab.session().game().position().clone();
        assert_ne!(last.replace(start.clone()), Some(start));
        try_rung(&mut tab, false);
        assert_has!(tab.feedback(), "won from the other seat");
        assert_eq!(tab.buttons().contains(&"Take the lesson".into()), losses >= 2);
        tab.press("Try again");
    }
    let mut tab = tab.reload();
    try_rung(&mut tab, false);
    tab.press("Take the lesson");
    assert_eq!(tab.address(), "#learn/equal-heaps");
}

#[test]
fn the_ladder_goes_on_where_nothing_can_be_stored() {
    let mut tab = Tab::with("#ladder", &Memory { blocked: true, ..Memory::default() }, None, 1);
    for _rung in 0..3 {
        try_rung(&mut tab, true);
        tab.press("Next rung");
    }
    assert_has!(vec![tab.learn.task()].en(), "Rung 4");
    assert_has!(tab.learn.notice().en(), "not being saved");
}

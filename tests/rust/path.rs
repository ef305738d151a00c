//! The path, and its rungs.

use crate::assert_has;
use crate::rivals::outwit;
use crate::support::search::{Search, heaps};
use crate::support::{InEnglish, LESSONS, Memory, Records, Tab, all_heaps, rng};
use crate::value_drills;
use nim::nim_core::{Level, Position};
use nim::session::review::deciding_move;
use nim::storage::Storage;
use nim::views::gallery::GalleryAction;
use nim::views::learn::LearnAction;
use nim::views::learn::contest::{Contest, Run, Rung};
use nim::views::learn::lesson::Lesson;
use nim::views::learn::path::{self, PATH};
use nim::views::learn::step::PathStep;
use std::collections::HashSet;

fn rungs() -> impl Iterator<Item = Rung> {
    path::steps().filter_map(|step| match step {
        PathStep::Contest(Contest::Rung(rung)) => Some(rung),
        _ => None,
    })
}

fn addresses() -> Vec<String> {
    path::steps().map(|step| step.route().fragment()).collect()
}

/// Wins the game on show, or answers its question rightly.
fn succeed(tab: &mut Tab) {
    if tab.learn.quiz().is_some() {
        value_drills::fill_in(tab);
    }
    if tab.learn.quiz().is_some() {
        return;
    }
    let game = tab.session().game().clone();
    let is_won = game.position().is_won(game.setup().rules);
    match (tab.buttons().first().map(String::as_str), is_won) {
        _ if game.setup().habit.is_some() => return outwit(tab),
        (Some("First"), false) => tab.press("Second"),
        (Some("First"), true) => tab.press("First"),
        (Some("There is none"), false) => tab.press("There is none"),
        _ => {}
    }
    tab.play_out(Level::Perfect, &mut rng(1));
}

/// The chapters that are unfolded, and the step that is the player's place.
fn place(tab: &Tab) -> (Vec<String>, Option<String>) {
    let chapters = tab.learn.chapters();
    let open = chapters.iter().filter(|it| it.is_open()).map(|it| it.title.en()).collect();
    (open, chapters.iter().find_map(|it| Some(it.current()?.title.en())))
}

#[test]
fn every_start_of_every_rung_has_the_verdict_that_the_search_gives() {
    let mut searches = Search::both();
    for rung in rungs() {
        let search = searches.iter_mut().find(|search| search.rules == rung.rules).unwrap();
        let mut verdicts = HashSet::new();
        let starts = all_heaps(rung.size.heaps as u32, rung.size.most);
        for sizes in starts.filter(|it| it.is_sorted() && it[0] >= rung.size.least) {
            let won = search.is_won(&heaps(&sizes));
            assert_eq!(Position::nim(&sizes).unwrap().is_won(rung.rules), won, "{sizes:?}");
            verdicts.insert(won);
        }
        assert_eq!(verdicts.len(), if rung.size.heaps == 1 { 1 } else { 2 });
    }
    assert!(rungs().is_sorted_by_key(|rung| (rung.size.heaps, rung.size.most)));
    assert!(rungs().map(|rung| rung.number).eq(1..=12));
}

#[test]
fn each_lesson_is_on_the_path_once_and_before_whatever_offers_it() {
    let lessons: Vec<Lesson> = serde_json::from_str(LESSONS).unwrap();
    let mut met = Vec::new();
    for step in path::steps() {
        match step {
            PathStep::Lesson(slug) => met.push(slug),
            PathStep::Contest(contest) => {
                let offered = contest.lesson_after(Run { losses: 2, ..Run::default() });
                assert!(offered.is_none_or(|slug| met.contains(&slug)), "{contest:?}");
            }
            PathStep::Drill(..) | PathStep::Values(_) => {}
        }
    }
    assert_eq!(met, lessons.iter().map(|lesson| &lesson.slug).collect::<Vec<_>>());
    assert_eq!(HashSet::<String>::from_iter(addresses()).len(), addresses().len());
    let titles: HashSet<_> =
        Tab::open("#learn").learn.chapters().iter().map(|it| it.title.en()).collect();
    assert_eq!(titles.len(), PATH.len());
}

#[test]
fn next_alone_walks_the_whole_path_and_a_backup_carries_it() {
    for seed in 0..5 {
        let mut tab = Tab::with("#learn/one-heap", &Memory::default(), None, seed);
        for (done, address) in addresses().into_iter().enumerate() {
            assert_eq!((tab.address(), tab.ticked().len()), (address.clone(), done));
            assert_eq!(place(&tab).1, Some(tab.learn.heading().en()));
            for _game in 0..5 {
                succeed(&mut tab);
                tab.press("Next");
                if tab.address() != address {
                    break;
                }
            }
        }
        assert_eq!((tab.address(), place(&tab)), ("#learn".into(), (Vec::new(), None)));
        assert_eq!(tab.fact("Saved wins"), "0");

        tab.send(GalleryAction::BackUp);
        let mut other = Tab::open("#learn");
        other.send(GalleryAction::Restore(Ok(tab.downloaded.clone())));
        assert_eq!(other.reload().ticked(), addresses());
        tab.send(LearnAction::Clear);
        assert_eq!(tab.reload().ticked(), [""; 0]);
    }
}

#[test]
fn a_released_player_finds_their_steps_ticked_and_the_ladder_at_their_next_rung() {
    let storage = Memory::holding("nim.ladder", include_str!("../fixtures/ladder-v1.json"));
    storage.set("nim.lessons", r#"{"version":1,"wins":[["one-heap",2],["misere",1]]}"#).unwrap();
    let mut tab = Tab::with("#learn", &storage, None, 1);
    assert_eq!(tab.ticked(), ["#learn/one-heap", "#ladder/1", "#ladder/2", "#learn/misere"]);
    let open = ["One and two heaps", "When the last stone loses"].map(String::from);
    assert_eq!(place(&tab), (open.into(), Some("Two equal heaps".into())));
    tab.go("#ladder");
    assert_eq!([tab.address(), tab.learn.heading().en()], ["#ladder/3", "Rung 3"]);
}

#[test]
fn nothing_is_locked_and_an_unknown_step_is_named() {
    for address in addresses() {
        assert!(Tab::open(&address.to_uppercase()).learn.exercise().is_some(), "{address}");
    }
    assert!(Tab::open("#learn/first-or-second/normal").learn.exercise().is_some());
    assert_has!(Tab::open("#ladder/13").learn.notice().en(), "There is no step “13”");
}

#[test]
fn each_try_is_a_new_start_and_two_losses_bring_the_lesson_which_leads_back() {
    let (mut tab, mut last) = (Tab::open("#ladder/9"), None);
    for losses in 1..20 {
        let start = tab.session().game().position().clone();
        let is_won = Search::both()[0].wins(&start);
        assert_ne!(last.replace(start.clone()), Some(start));
        tab.try_rung(false);
        assert_has!(
            tab.feedback(),
            if is_won {
                "no trap, so you needed to go first"
            } else {
                "a trap, so you needed to go second"
            }
        );
        assert_eq!(tab.buttons().contains(&"Take the lesson".into()), losses >= 2);
        tab.press("Try again");
    }
    let mut tab = tab.reload();
    tab.try_rung(false);
    tab.press("Take the lesson");
    let mut tab = tab.reload();
    assert_eq!(tab.learn.heading().en(), "Finding the move");
    assert_eq!(tab.learn.way_back(tab.site()).unwrap().1, "#ladder/9");
    for next in ["Next game", "Next: Rung 9"] {
        succeed(&mut tab);
        tab.press(next);
    }
    assert_eq!(
        (tab.address(), tab.ticked()),
        ("#ladder/9".into(), vec!["#learn/finding-the-move".into()])
    );
}

#[test]
fn a_loss_to_perfect_is_reviewed_and_the_win_can_be_sent() {
    let mut tab = Tab::open("#learn/perfect");
    assert!(Search::both()[0].wins(tab.session().game().position()));
    let learnt = Memory::holding("nim.lessons", r#"{"version":1,"wins":[["pairing-groups",1]]}"#);
    let speaks_of_groups = |tab: &Tab| vec![tab.learn.task()].en().contains("groups");
    assert!(
        !speaks_of_groups(&tab) && speaks_of_groups(&Tab::with("#learn/perfect", &learnt, None, 1))
    );
    for offer in [&[][..], &["Take the lesson"]] {
        tab.type_in("1 1");
        tab.play_out(Level::Perfect, &mut rng(1));
        assert_eq!(tab.buttons(), [&["Try again", "Review"], offer].concat());
        assert_eq!(deciding_move(tab.session().game()), Some(0));
        tab.press("Review");
        assert_has!(tab.feedback(), "What would have won: Take 2 from heap 1");
        tab.press("Close");
        tab.press("Try again");
    }
    succeed(&mut tab);
    assert_eq!(
        tab.share("Challenge a friend"),
        "I beat a computer that never slips at Nim 3, 4, 5. Can you win too?\n#learn/perfect"
    );
}

#[test]
fn a_game_against_perfect_is_kept_while_its_lesson_is_taken() {
    let mut tab = Tab::open("#learn/perfect");
    tab.type_in("1 2");
    tab.let_computer_reply();
    let left = tab.session().game().position().clone();
    tab.storage.set("nim.lessons", r#"{"version":1,"wins":[["pairing-groups",1]]}"#).unwrap();
    assert_eq!(tab.reload().session().game().position(), &left);
}

#[test]
fn a_drill_is_done_at_five_in_a_row_and_can_go_on() {
    let mut tab = Tab::open("#learn/first-or-second/misere");
    for is_right in [true, true, true, true, false, true, true, true, true] {
        let game = tab.session().game();
        tab.send(LearnAction::Answer {
            won: game.position().is_won(game.setup().rules) == is_right,
        });
        assert_eq!((tab.buttons(), tab.ticked().len()), (vec!["Next position".into()], 0));
        tab.press("Next");
    }
    succeed(&mut tab);
    assert_eq!(tab.buttons(), ["Next: Find a winning move", "One more"]);
    assert_eq!(tab.title(), "Right: 5 in a row");
    assert_eq!(tab.ticked(), ["#learn/first-or-second/misere"]);
    tab.press("One more");
    assert_eq!(tab.buttons(), ["First", "Second"]);
}

#[test]
fn a_streak_from_a_release_ticks_its_drill() {
    let streaks = r#"{"version":1,"learn":{"first-or-second/normal":[9,0,5],"first-or-second/misere":[4,4,4]}}"#;
    let records = Records { tab: streaks.into(), ..Records::default() };
    let tab = Tab::resumed("#learn", &Memory::default(), records, 1);
    assert_eq!(tab.ticked(), ["#learn/first-or-second"]);
}

#[test]
fn the_path_goes_on_where_nothing_can_be_stored() {
    let mut tab = Tab::with("#ladder", &Memory { blocked: true, ..Memory::default() }, None, 1);
    for _rung in 0..3 {
        tab.try_rung(true);
        tab.go("#ladder");
    }
    assert_eq!(tab.learn.heading().en(), "Rung 4");
    assert_eq!(tab.learn.notice().en().matches("not being saved").count(), 1);
}

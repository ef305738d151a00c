use crate::assert_has;
use crate::support::search::{Search, heaps};
use crate::support::{InEnglish, Memory, Tab};
use nim::games;
use nim::nim_core::Rules;
use nim::progress::{Date, Now};
use nim::shell::PageEvent;
use nim::views::learn::daily;

/// 25 December 2026.
const DAY: i32 = 20_812;

/// Sets the clock to `hour` o'clock local time, `days` after that.
fn set_clock(browser: &Memory, days: i32, hour: i32, zone: i32) {
    let minutes = ((DAY + days) * 24 + hour - zone) * 60;
    *browser.now.lock().unwrap() = Now { minutes, zone: zone * 60 };
}

fn visit(browser: &Memory, days: i32, hour: i32, zone: i32) -> Tab {
    set_clock(browser, days, hour, zone);
    Tab::with("#daily", browser, None, 1)
}

fn try_one(tab: &mut Tab, is_right: bool) {
    let position = tab.session().game().position().clone();
    let wins = position.winning_moves(Rules::Normal);
    tab.play(position.moves().into_iter().find(|it| wins.contains(it) == is_right).unwrap());
    assert_eq!(tab.said(), if is_right { "Right." } else { "Not this time." });
    tab.press(&tab.buttons()[0]);
}

fn finish(mut tab: Tab) -> u32 {
    while tab.session().is_live() {
        try_one(&mut tab, true);
    }
    streak(&tab)
}

fn streak(tab: &Tab) -> u32 {
    tab.learn.progress.daily.get().streak(tab.services.now())
}

#[test]
fn a_dates_puzzles_never_change() {
    for (day, date, expected) in [
        (DAY, "2026-12-25", "4, 1 | 5, 1, 3 | 3, 3, 5 | 1, 8, 7, 2 | 4, 10, 13, 5, 5"),
        (21_243, "2028-02-29", "3, 1 | 3, 1, 5 | 3, 5, 5 | 2, 9, 4, 4 | 8, 8, 3, 12, 8"),
        (24_471, "2036-12-31", "5, 1 | 5, 3, 2 | 5, 2, 4 | 1, 8, 8, 7 | 15, 6, 6, 6, 5"),
    ] {
        let heaps = daily::positions(Date(day)).map(|position| games::sizes(&position).en());
        assert_eq!((&*Date(day).to_string(), &*heaps.join(" | ")), (date, expected));
    }
}

#[test]
fn ten_years_of_puzzles_each_have_one_winning_move_among_ever_more() {
    let mut search = Search::new(Rules::Normal);
    for day in DAY..DAY + 3653 {
        let puzzles = daily::positions(Date(day));
        for position in &puzzles {
            search.check_position(position);
            assert_eq!(position.winning_moves(Rules::Normal).len(), 1);
        }
        assert!(puzzles.is_sorted_by(|a, b| a.moves().len() < b.moves().len()));
        assert!(puzzles[4].moves().len() >= 35);
        // The first is won by leaving two single stones.
        let after = puzzles[0].play(puzzles[0].winning_moves(Rules::Normal)[0]).unwrap();
        assert_eq!(after.parts(), heaps(&[1, 1]).iter().map(|it| it.part()).collect::<Vec<_>>());
    }
}

#[test]
fn there_is_one_try_each_then_the_answers_and_a_result_that_gives_nothing_away() {
    let browser = Memory::default();
    let (mut tab, mut other) = (visit(&browser, 0, 12, 0), visit(&browser, 0, 12, 0));
    try_one(&mut tab, false);
    assert_eq!((tab.reload().title(), tab.feedback()), ("Puzzle 2 of 5".into(), String::new()));
    other.play(other.session().game().position().winning_moves(Rules::Normal)[0]);
    assert_eq!(other.title(), "Not this time");
    for is_right in [true, true, false, true] {
        try_one(&mut tab, is_right);
    }
    assert_has!(tab.said(), "3 of 5 right. Streak: 1 day. The answers: Missed");
    assert_eq!(
        tab.share("Share result"),
        "Nim puzzles, 2026-12-25: 3 of 5 right\n❌✅✅❌✅\nStreak: 1 day.\n#daily"
    );
    tab.press("See why");
    assert_has!(tab.feedback(), "Your move left");
    other.send(PageEvent::StorageChanged);
    assert_eq!(other.title(), "3 of 5 right");
}

#[test]
fn the_same_local_date_has_the_same_puzzles_everywhere() {
    let first = |days, hour, zone| {
        visit(&Memory::default(), days, hour, zone).session().game().position().clone()
    };
    for days in 0..20 {
        assert_eq!(first(days, 0, 14), daily::positions(Date(DAY + days))[0]);
        assert_eq!(first(days, 23, -11), daily::positions(Date(DAY + days))[0]);
    }
}

#[test]
fn a_streak_outgrows_the_days_that_are_kept_and_ends_with_a_missed_day() {
    let browser = Memory::default();
    for days in 0..130 {
        assert_eq!(finish(visit(&browser, days, 23 * (days % 2), 1)), days as u32 + 1);
    }
    assert!(browser.items.lock().unwrap()["nim.daily"].len() < 6000);
    assert_eq!([130, 131].map(|days| streak(&visit(&browser, days, 0, 1))), [130, 0]);
    assert_eq!(finish(visit(&browser, 131, 0, 1)), 1);
}

#[test]
fn midnight_neither_loses_nor_doubles_a_day() {
    let browser = Memory::default();
    let (mut tab, mut idle) = (visit(&browser, 0, 23, 0), visit(&Memory::default(), 0, 23, 0));
    try_one(&mut tab, true);
    set_clock(&browser, 1, 0, 0);
    tab.send(PageEvent::StorageChanged);
    assert_eq!(tab.title(), "Puzzle 2 of 5");
    let mut reloaded = tab.reload();
    assert_has!(vec![reloaded.learn.task()].en(), "2026-12-26");
    reloaded.press("Finish yesterday's");
    assert_eq!((reloaded.title(), finish(reloaded)), ("Puzzle 2 of 5".into(), 1));
    tab.send(PageEvent::StorageChanged);
    tab.press("Today's are ready");
    assert_eq!(finish(tab), 2);

    set_clock(&idle.storage, 1, 0, 0);
    idle.type_in("1 1");
    assert_eq!(idle.title(), "Puzzle 1 of 5");
    assert_has!(vec![idle.learn.task()].en(), "2026-12-26");
}

#[test]
fn a_changed_clock_or_time_zone_neither_loses_nor_doubles_a_day() {
    let browser = Memory::default();
    let play = |days, hour, zone| finish(visit(&browser, days, hour, zone));
    assert_eq!([play(0, 9, 0), play(1, 9, 0)], [1, 2]);
    // A clock that is wrong by years, and put right.
    assert_eq!([play(900, 9, 0), play(-900, 9, 0), play(1, 9, 0), play(2, 22, -10)], [1, 1, 2, 3]);
    // From Honolulu to Auckland a date is skipped, and on the way back one comes twice.
    assert_eq!([play(4, 8, 13), play(5, 8, 13), play(4, 20, -10), play(5, 20, -10)], [4, 5, 5, 5]);
    assert_eq!(play(6, 9, -10), 6);
}

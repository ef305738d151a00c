//! The four opponents with a habit, against the tests' own reading of each habit.

use crate::assert_has;
use crate::support::search::{Search, heaps};
use crate::support::{InEnglish, Memory, Tab, all_heaps, rng};
use nim::nim_core::{Habit, Level, Move, Position, Rules};
use nim::notation::Choice;
use nim::views::learn::LearnAction;
use nim::views::learn::contest::Contest;
use nim::views::learn::path;
use nim::views::learn::step::PathStep;
use std::collections::BTreeSet;

type Heaps = Vec<u64>;

fn sizes(position: &Position) -> Heaps {
    position.parts().iter().map(|heap| heap.grundy().0).collect()
}

fn options(from: &[u64]) -> Vec<Heaps> {
    let with = |at: usize, size| [&from[..at], &[size], &from[at + 1..]].concat();
    (0..from.len()).flat_map(|at| (0..from[at]).map(move |size| with(at, size))).collect()
}

/// The heap that differs, and by how much.
fn change(from: &[u64], to: &[u64]) -> (usize, u64) {
    let at = (0..from.len()).find(|&at| from[at] != to[at]).unwrap();
    (at, from[at] - to[at])
}

/// What the habit may leave, as its sentence is told to the player.
fn by_habit(habit: Habit, before: &[u64], now: &[u64]) -> BTreeSet<Heaps> {
    let (remaining, (theirs, taken)) =
        (now.iter().filter(|&&n| n > 0).count(), change(before, now));
    let fits = |after: &Heaps| {
        let (at, count) = change(now, after);
        match habit.key() {
            "fox" => remaining > 1 && count == 1,
            "heron" => remaining > 2 && now.iter().all(|&size| size <= count),
            "badger" => remaining > 1 && at != theirs && count == taken,
            _ => after[at] != 0 && after.iter().filter(|&&size| size == after[at]).count() > 1,
        }
    };
    options(now).into_iter().filter(fits).collect()
}

/// A move from `from` that wins whatever the opponent chooses.
fn forced_win(habit: Habit, from: &[u64], search: &mut Search) -> Option<Heaps> {
    options(from).into_iter().find(|now| {
        let answers = by_habit(habit, from, now);
        match answers.is_empty() {
            // With no habit to follow it takes any win, and otherwise may try anything.
            true if search.is_won(&heaps(now)) => false,
            true => options(now).iter().all(|after| forced_win(habit, after, search).is_some()),
            false => answers.iter().all(|after| forced_win(habit, after, search).is_some()),
        }
    })
}

fn move_to(position: &Position, left: &[u64]) -> Move {
    position.moves().into_iter().find(|&it| sizes(&position.play(it).unwrap()) == left).unwrap()
}

fn rivals() -> impl Iterator<Item = (Habit, &'static [&'static [u64]])> {
    path::steps().filter_map(|step| match step {
        PathStep::Contest(Contest::Rival { habit, starts }) => Some((habit, starts)),
        _ => None,
    })
}

/// Plays the game on show, knowing the habit.
pub fn outwit(tab: &mut Tab) {
    let (habit, search) = (tab.session().game().setup().habit, &mut Search::new(Rules::Normal));
    while tab.session().is_live() {
        let position = tab.session().game().position().clone();
        let left = forced_win(habit.unwrap(), &sizes(&position), search).unwrap();
        tab.play(move_to(&position, &left));
        tab.let_computer_reply();
    }
}

/// Leaves the opponent a win wherever a move can.
fn lose(tab: &mut Tab) {
    while tab.session().is_live() {
        let position = tab.session().game().position().clone();
        let is_bad = |it: &Move| position.play(*it).unwrap().is_won(Rules::Normal);
        tab.play(position.moves().into_iter().find(is_bad).unwrap_or(position.moves()[0]));
        tab.let_computer_reply();
    }
}

fn task(tab: &Tab) -> String {
    vec![tab.learn.task()].en()
}

#[test]
fn each_follows_its_habit_where_that_applies_and_is_perfect_elsewhere() {
    let (search, rng) = (&mut Search::new(Rules::Normal), &mut rng(1));
    for &habit in Habit::ALL {
        for before in all_heaps(3, 7).chain(all_heaps(4, 3)) {
            let start = Position::nim(&before).unwrap();
            for played in start.moves() {
                let now = start.play(played).unwrap();
                let left = |answer| sizes(&now.play(answer).unwrap());
                let expected = by_habit(habit, &before, &sizes(&now));
                assert_eq!(expected, habit.answers(&start, played).into_iter().map(left).collect());
                match habit.choose(&start, played, rng).map(left) {
                    None => assert!(now.is_over()),
                    Some(after) if expected.is_empty() => {
                        assert_eq!(search.is_won(&heaps(&after)), !search.wins(&now), "{after:?}")
                    }
                    Some(after) => assert!(expected.contains(&after)),
                }
            }
        }
    }
}

#[test]
fn each_start_is_lost_against_perfect_and_won_by_force_against_its_habit() {
    let search = &mut Search::new(Rules::Normal);
    assert_eq!(rivals().map(|rival| rival.0).collect::<Vec<_>>(), Habit::ALL);
    for (habit, starts) in rivals() {
        for start in starts {
            assert!(!search.is_won(&heaps(start)), "{start:?}");
            assert!(forced_win(habit, start, search).is_some(), "{habit:?} {start:?}");
        }
    }
}

#[test]
fn one_win_can_be_luck() {
    let rng = &mut rng(1);
    // The exact chances, in a hundred, of someone who moves at random until one heap is left.
    for ((habit, starts), percent) in rivals().zip([33..=35, 6..=11, 15..=17, 26..=29]) {
        for start in starts {
            let mut is_won_by_chance = || {
                let mut position = Position::nim(start).unwrap();
                loop {
                    let left = sizes(&position).iter().filter(|&&size| size > 0).count();
                    if left < 2 {
                        return left == 1;
                    }
                    let played = Level::Easy.choose(&position, Rules::Normal, rng).unwrap();
                    let answer = habit.choose(&position, played, rng).unwrap();
                    position = position.play(played).unwrap().play(answer).unwrap();
                }
            };
            // Three standard deviations are under 1.5 in a hundred.
            let won = (0..10_000).filter(|_| is_won_by_chance()).count() / 100;
            assert!((percent.start() - 2..=percent.end() + 1).contains(&won), "{start:?}: {won}");
        }
    }
}

#[test]
fn two_wins_in_a_row_beat_one_and_only_then_is_its_habit_told() {
    let mut tab = Tab::open("#learn/heron");
    let is_told = |tab: &Tab| {
        let steps = tab.learn.chapters().into_iter().flat_map(|chapter| chapter.steps);
        let remarks: String = steps.map(|step| step.remark.en()).collect();
        [remarks, task(tab), tab.feedback(), tab.said().into()].concat().contains("largest")
    };
    outwit(&mut tab);
    tab.press("Next game");
    lose(&mut tab);
    assert_eq!(tab.title(), "Heron wins");
    tab.press("Try again");
    outwit(&mut tab);
    let first = tab.session().game().position_at(0).clone();
    assert_eq!(tab.buttons(), ["Next game", "Review"]);
    assert!(!is_told(&tab) && tab.ticked().is_empty());

    let mut tab = tab.reload();
    assert_has!(task(&tab), "1 of 2 wins in a row.");
    assert_ne!(tab.session().game().position(), &first);
    outwit(&mut tab);
    assert_has!(tab.feedback(), "Its habit: It empties the largest heap");
    assert_eq!(tab.buttons(), ["Next: Rung 4", "Review", "Challenge a friend"]);
    assert_eq!(
        (tab.ticked(), task(&tab).trim()),
        (vec!["#learn/heron".into()], "2 of 2 wins in a row.")
    );
    let challenge = tab.share("Challenge a friend");
    assert!(challenge.starts_with("I outwitted the Heron") && !challenge.contains("largest"));
    assert!(challenge.ends_with("\n#learn/heron"), "{challenge}");
}

#[test]
fn a_game_keeps_its_opponent_through_a_reload() {
    for seed in 0..20 {
        let mut tab = Tab::with("#learn/fox", &Memory::default(), None, seed);
        tab.type_in("1 2");
        let mut tab = tab.reload();
        tab.let_computer_reply();
        assert_has!(tab.said(), "Fox took 1 from heap");
    }
}

#[test]
fn the_third_loss_brings_the_offer_of_a_clue() {
    let mut tab = Tab::open("#learn/fox");
    for losses in 1..=3 {
        tab.send(LearnAction::Next);
        lose(&mut tab);
        assert_eq!(tab.buttons().contains(&"Try with a clue".into()), losses == 3);
        assert!(!task(&tab).contains("clue"));
    }
    tab.press("Try with a clue");
    assert!(tab.session().is_live() && task(&tab).contains("A clue:"));
    assert_has!(tab.said(), "A clue:");
    assert_has!(task(&tab.reload()), "A clue:");
}

#[test]
fn review_opens_where_the_habit_gave_a_chance_or_says_that_it_gave_none() {
    let (search, mut seen) = (&mut Search::new(Rules::Normal), BTreeSet::new());
    for (seed, habit) in (0..200).zip(Habit::ALL.iter().cycle()) {
        let mut tab = Tab::with(&format!("#learn/{}", habit.key()), &Memory::default(), None, seed);
        tab.play_out(Level::Easy, &mut rng(seed));
        let (game, outcome) = (tab.session().game().clone(), tab.feedback());
        let chance = (2..=game.played()).step_by(2).find(|&at| search.wins(game.position_at(at)));
        let has_lost = !game.is_won_by_a_person();
        assert_eq!(outcome.contains("gave you a chance"), has_lost && chance.is_some());
        tab.press("Review");
        assert_eq!(tab.title(), format!("Move {} of {}", chance.unwrap_or(1), game.played()));
        let told = if chance.is_some() { "That was its habit" } else { "gave nothing away" };
        assert_has!(tab.feedback(), told);
        assert_eq!(tab.feedback().to_lowercase().contains("group"), tab.is_grouped());
        assert_eq!(tab.is_grouped(), ["badger", "owl"].contains(&habit.key()));
        tab.type_in("1 1");
        tab.press("Close");
        assert_eq!((tab.feedback(), tab.session().game()), (outcome, &game));
        seen.insert(told);
    }
    assert_eq!(seen.len(), 2);
}

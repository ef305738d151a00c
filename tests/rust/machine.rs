//! How the machine learns, and what is said of it, against simulation and the search.

use crate::support::search::{Piece, Search};
use crate::support::{InEnglish, Tab, numbers, one_of, rng};
use nim::nim_core::Rules;
use nim::notation::Choice;
use nim::setup::Seat;
use nim::shell::View;
use nim::views::machine::{Question, Run, Script, Settings, Stall, Stretch, Trainer};
use rand::RngExt;

fn settings(query: &str) -> Settings {
    Tab::on_page(View::Machine, query).machine.run.settings().clone()
}

fn trained(settings: &Settings, seed: u32, games: usize) -> Run {
    let mut run = Run::new(Script { settings: settings.clone(), seed, games, by_hand: Vec::new() });
    run.catch_up(games).unwrap();
    run
}

/// The percentage of `runs` machines that win each of their games.
fn shares(settings: &Settings, runs: u32, games: usize) -> Vec<f64> {
    let all: Vec<_> = (0..runs).map(|seed| trained(settings, seed, games).results).collect();
    let share = |at: usize| all.iter().filter(|it| it[at]).count() as f64 * 100.0 / f64::from(runs);
    (0..games).map(share).collect()
}

fn random_settings(seed: u64) -> Settings {
    let rng = &mut rng(seed);
    let mut amounts: Vec<u8> =
        (0..rng.random_range(1..=5)).map(|_| rng.random_range(1..7)).collect();
    amounts.sort_unstable();
    amounts.dedup();
    Settings {
        pile: rng.random_range(6..=20),
        amounts,
        rules: one_of(Rules::ALL, rng),
        beads: rng.random_range(1..4),
        win: rng.random_range(0..4),
        lose: rng.random_range(1..4),
        trainer: one_of(Trainer::ALL, rng),
        seat: one_of(Seat::ALL, rng),
    }
}

fn is_won(settings: &Settings, left: u8) -> bool {
    let amounts = settings.amounts.iter().map(|&it| it.into()).collect();
    Search::new(settings.rules).is_won(&[Piece::Limited(left.into(), amounts)])
}

/// Whether any line of play from `left` ends with a win for the machine.
fn can_win(settings: &Settings, left: u8, to_move: Seat) -> bool {
    match settings.legal(left) {
        [] => (to_move == settings.seat) == (settings.rules == Rules::Misere),
        legal => legal.iter().any(|amount| can_win(settings, left - amount, to_move.other())),
    }
}

/// The table is from a separate simulation of 2,000 runs. Sampling alone parts two such figures by
/// up to 1.6 points, as a standard deviation.
#[test]
fn machines_win_their_nth_game_as_often_as_in_the_table() {
    for (query, table) in [
        ("", [18.0, 73.0, 94.0, 99.0, 100.0]),
        ("?take=1to3&rules=misere&beads=4&win=4", [11.0, 35.0, 64.0, 91.0, 99.0]),
        ("?heaps=21&take=1to3", [0.0, 0.0, 0.0, 0.0, 5.0]),
    ] {
        let shares = shares(&settings(query), 4_000, 200);
        let own = [1, 10, 20, 50, 200].map(|game| shares[game - 1]);
        assert!(own.iter().zip(table).all(|(own, it)| (own - it).abs() < 3.0), "{query}: {own:?}");
    }
}

/// These were worked out by a separate program. No release may change them.
#[test]
fn a_link_repeats_its_run_exactly() {
    for (query, won, cups) in [
        (
            "?seed=1&games=100",
            91,
            "[[0, 272], [2, 2], [2, 2], [0, 145], [130, 1], [0, 2], [0, 110], [167]]",
        ),
        (
            "?heaps=7&take=1-3-4&rules=misere&beads=4&win=2&lose=3&vs=random&seat=second&seed=4294967295&games=300",
            179,
            "[[4, 4, 4], [0, 190, 0], [4, 4, 4], [164, 16, 0], [1, 0], [192], [1]]",
        ),
        (
            "?heaps=7&take=2-3&beads=1&win=1&vs=itself&seed=77&games=50",
            48,
            "[[48, 0], [1, 1], [0, 1], [0, 3], [11, 15], [25]]",
        ),
    ] {
        let run = Tab::on_page(View::Machine, query).machine.run;
        let beads: Vec<_> = run.settings().cup_sizes().map(|cup| run.cups.beads(cup)).collect();
        assert_eq!(format!("{beads:?}"), cups);
        assert_eq!(run.results.iter().filter(|&&it| it).count(), won);
    }
}

#[test]
fn only_the_beads_drawn_change_and_no_cup_stays_empty() {
    for settings in (0..200).map(random_settings) {
        let mut run = trained(&settings, 1, 0);
        for _ in 0..30 {
            let before = run.cups.clone();
            run.script.games += 1;
            run.catch_up(1).unwrap();
            let turns = &run.round.as_ref().unwrap().turns;
            let has_last_won = settings.rules == Rules::Normal;
            for cup in settings.cup_sizes() {
                let mut beads = before.beads(cup).to_vec();
                if let Some(at) = turns.iter().position(|it| it.from == cup && it.is_drawn) {
                    let own =
                        &mut beads[settings.amounts.binary_search(&turns[at].amount).unwrap()];
                    assert!(*own > 0);
                    let has_won = ((turns.len() - at) % 2 == 1) == has_last_won;
                    *own = if has_won {
                        *own + settings.win
                    } else {
                        own.saturating_sub(settings.lose)
                    };
                }
                if beads.iter().all(|&count| count == 0) {
                    beads.fill(settings.beads);
                }
                assert_eq!(run.cups.beads(cup), beads, "{settings:?}");
            }
        }
    }
}

#[test]
fn a_start_is_called_lost_just_where_the_search_says_so_and_then_perfect_always_wins() {
    for settings in (0..300).map(random_settings) {
        let run = trained(&settings, 2, 60);
        let is_lost = is_won(&settings, settings.pile) != (settings.seat == Seat::First);
        let stall = Stall::of(&run);
        assert_eq!(
            matches!(stall, Some(Stall::LostStart | Stall::NoWayToWin)),
            is_lost,
            "{settings:?}"
        );
        assert_eq!(
            stall == Some(Stall::NoWayToWin),
            !can_win(&settings, settings.pile, Seat::First)
        );
        assert!(!(is_lost && settings.trainer == Trainer::Perfect && run.results.contains(&true)));
        if let Some(Stall::NoGoodBead(cup)) = Stall::of(&run) {
            let mut beads = settings.amounts.iter().zip(run.cups.beads(cup));
            assert!(is_won(&settings, cup));
            assert!(beads.all(|(amount, &count)| count == 0 || is_won(&settings, cup - amount)));
        }
    }
}

#[test]
fn what_is_said_of_a_slow_machine_is_so() {
    let mean = |shares: &[f64]| shares.iter().sum::<f64>() / shares.len() as f64;
    let stall = |query, games| Stall::of(&trained(&settings(query), 1, games));
    // Five draws from three colours, and then one from one, two or three: 243 × 18 / 11.
    assert_eq!(stall("?heaps=21&take=1to3", 100), Some(Stall::LongGame(398)));
    assert_eq!([stall("", 0), stall("", 100), stall("?heaps=21&take=1to3", 3_000)], [None; 3]);
    assert_eq!(stall("?win=0&lose=0", 0), Some(Stall::NoFeedback));

    let long = "?heaps=17&take=1-2&rules=misere";
    let Some(Stall::LongGame(odds)) = stall(long, 0) else { panic!() };
    let first = shares(&settings(long), 40_000, 1)[0];
    assert!((first * odds as f64 / 100.0 - 1.0).abs() < 0.15, "{first} {odds}");

    let wins = |query: &str| mean(&shares(&settings(query), 300, 100));
    assert!(wins("?heaps=13&take=1to3") > wins("?heaps=21&take=1to3") + 20.0);
    for (slow, reason, mended) in [
        ("?heaps=11&win=1&beads=30", Stall::ManyBeads, "?heaps=11&win=1"),
        ("?heaps=11&win=1&beads=30&vs=random", Stall::ManyBeads, "?heaps=11&win=1&vs=random"),
        ("?heaps=11&win=1&beads=30&vs=itself", Stall::ManyBeads, "?heaps=11&win=1&vs=itself"),
        ("?heaps=11&win=0", Stall::SmallReward, "?heaps=11"),
    ] {
        assert_eq!(stall(slow, 50), Some(reason), "{slow}");
        assert!(wins(mended) > wins(slow) + 10.0, "{slow}");
    }
    let falling = shares(&settings("?heaps=9&vs=itself"), 300, 500);
    assert!(mean(&falling[..20]) > mean(&falling[480..]) + 20.0);
    assert_eq!(stall("?heaps=21&take=1to3&vs=itself", 10_000), Some(Stall::NoGoodBead(21)));
}

#[test]
fn a_machine_that_still_loses_after_long_training_is_given_a_reason() {
    for settings in (0..400).map(random_settings) {
        let run = trained(&settings, 3, 2_000);
        let won = run.results[1_950..].iter().filter(|&&it| it).count();
        assert!(won >= 40 || Stall::of(&run).is_some(), "{settings:?}");
    }
}

#[test]
fn the_cups_where_no_move_helps_are_those_of_the_search() {
    for settings in (0..200).map(random_settings) {
        let run = trained(&settings, 0, 0);
        let lost: Vec<_> = settings.cup_sizes().filter(|&cup| !is_won(&settings, cup)).collect();
        for cup in settings.cup_sizes().filter(|cup| !lost.contains(cup)) {
            let mut question = Question::default();
            question.choose(cup);
            question.check(&run);
            let [said, amount] = numbers(&question.reply.en())[..] else { panic!() };
            assert!(said == u64::from(cup) && !is_won(&settings, cup - amount as u8));
        }
        let mut question = Question::default();
        for &cup in &lost {
            question.check(&run);
            assert!(question.reply.en().starts_with("Some are missing"));
            question.choose(cup);
        }
        question.check(&run);
        assert!(question.reply.en().starts_with("Right."));
        assert_eq!(numbers(&question.reply.en()), Vec::from_iter(lost.into_iter().map(u64::from)));
    }
}

#[test]
fn the_curve_has_few_points_and_each_counts_its_own_games() {
    let results: Vec<bool> = (1..=10_200).map(|game| game % 3 == 0).collect();
    for count in [1, 9, 10, 21, 101, 999, 10_000, 10_200] {
        let all = Stretch::all(&results[..count]);
        assert!(all.len() <= 20 && all.last().unwrap().last == count);
        assert!(all.iter().all(|it| it.won == it.last / 3 - (it.first - 1) / 3));
    }
}

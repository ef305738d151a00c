use crate::support::search::{Piece, Search};
use crate::support::{Rng, one_of, random_setup, rng};
use nim::games;
use nim::nim_core::{Level, Position, Rules};
use nim::notation::Choice;
use nim::setup::link;
use std::collections::{HashMap, HashSet};

/// Plays to the end, and returns the index of the winner.
fn winner(mut position: Position, rules: Rules, levels: [Level; 2], rng: &mut Rng) -> usize {
    let mut mover = 0;
    while let Some(chosen) = levels[mover].choose(&position, rules, rng) {
        position = position.play(chosen).unwrap();
        mover = 1 - mover;
    }
    if rules == Rules::Misere { mover } else { 1 - mover }
}

/// Perfect takes whichever seat is won.
fn perfect_beats(level: Level, start: Position, rules: Rules, rng: &mut Rng) -> (usize, bool) {
    let seat = usize::from(!start.is_won(rules));
    let mut levels = [level; 2];
    levels[seat] = Level::Perfect;
    (seat, winner(start, rules, levels, rng) == seat)
}

#[test]
fn perfect_never_loses_a_won_position_from_either_seat_in_any_game() {
    let rng = &mut rng(1);
    let mut seats = [0, 0];
    for _ in 0..6000 {
        let setup = random_setup(rng);
        let (seat, won) = perfect_beats(one_of(Level::ALL, rng), setup.draw(rng), setup.rules, rng);
        assert!(won, "{setup:?}");
        seats[seat] += 1;
    }
    assert!(seats.iter().all(|&games| games > 500), "{seats:?}");
}

#[test]
fn a_random_player_loses_all_of_200_games_in_each_rule_set() {
    let rng = &mut rng(2);
    for &rules in Rules::ALL {
        assert!((0..200).all(|_| {
            perfect_beats(Level::Easy, link::read("heaps=random").setup.draw(rng), rules, rng).1
        }));
    }
}

const DRAWS: u32 = 60_000;

/// How often each move is chosen at a position, as a share of [`DRAWS`].
fn shares(level: Level, heaps: &[u64]) -> HashMap<(usize, Piece), f64> {
    let (position, rng) = (Position::nim(heaps).unwrap(), &mut rng(3));
    let mut shares = HashMap::new();
    for _ in 0..DRAWS {
        let chosen = level.choose(&position, Rules::Normal, rng).unwrap();
        *shares.entry((chosen.part(), Piece::of(&chosen.to()))).or_default() +=
            1.0 / f64::from(DRAWS);
    }
    shares
}

// The tolerances are at least four standard deviations of 60,000 draws.

#[test]
fn easy_is_uniform_over_legal_moves_to_half_a_point() {
    let shares = shares(Level::Easy, &[3, 4, 5]);
    assert_eq!(shares.len(), 12);
    assert!(shares.values().all(|share| (share - 1.0 / 12.0).abs() < 0.005), "{shares:?}");
}

#[test]
fn medium_finds_the_win_at_3_4_5_in_72_5_percent_of_games_to_one_point() {
    let share = shares(Level::Medium, &[3, 4, 5])[&(0, Piece::Heap(1))];
    assert!((share - 0.725).abs() < 0.01, "{share}");
}

#[test]
fn perfect_varies_its_winning_move() {
    assert_eq!(shares(Level::Perfect, &[3, 5, 7]).len(), 3);
}

#[test]
fn when_lost_perfect_takes_one_or_two_from_any_heap_that_has_them() {
    let mut moves: Vec<_> =
        shares(Level::Perfect, &[0, 1, 4, 5]).into_keys().map(|m| format!("{m:?}")).collect();
    moves.sort();
    assert_eq!(
        moves,
        ["(1, Heap(0))", "(2, Heap(2))", "(2, Heap(3))", "(3, Heap(3))", "(3, Heap(4))"]
    );
}

#[test]
fn when_lost_perfect_makes_a_small_move_in_the_other_games() {
    let rng = &mut rng(4);
    for (query, small) in [
        ("take=5-9&heaps=14", &["9"][..]),
        ("game=wythoff&heaps=3-5", &["2-5", "1-5", "3-4", "3-3", "2-4"]),
        ("coins=HTTHH", &["TTTHH", "HTHTH", "HHTTH", "HTTTT", "HTHHT"]),
    ] {
        let setup = link::read(query).setup;
        let start = setup.draw(rng);
        for _ in 0..100 {
            let after =
                start.play(Level::Perfect.choose(&start, Rules::Normal, rng).unwrap()).unwrap();
            assert!(
                small.contains(
                    &setup.kind.rulebook().write_start(&after, &games::rows(&after)).as_str()
                ),
                "{query}: {after:?}"
            );
        }
    }
}

#[test]
fn of_the_343_random_starts_42_are_lost_and_43_in_misere() {
    let (setup, rng) = (link::read("heaps=random").setup, &mut rng(5));
    let starts: HashSet<Position> = (0..10_000).map(|_| setup.draw(rng)).collect();
    let lost = Search::both().map(|mut search| {
        let lost: Vec<_> = starts.iter().filter(|start| !start.is_won(search.rules)).collect();
        assert!(lost.iter().all(|start| !search.wins(start)));
        lost.len()
    });
    assert_eq!((starts.len(), lost), (343, [42, 43]));
}

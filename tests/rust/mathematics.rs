use crate::support::search::{Piece, Search, heaps};
use crate::support::{all_heaps, rng};
use nim::nim_core::{Amounts, Coins, Part, Position, PositionError};
use rand::RngExt;

fn row(code: u32, count: u32) -> Piece {
    Piece::Row((0..count).map(|at| code >> at & 1 == 1).collect())
}

fn amounts(code: u32) -> Vec<u64> {
    (1..=7).filter(|amount| code >> (amount - 1) & 1 == 1).collect()
}

#[test]
fn the_search_agrees_on_four_heaps_to_6_and_five_heaps_to_7() {
    for mut search in Search::both() {
        for (count, most, positions) in [(4, 6, 2401), (5, 7, 32768)] {
            assert_eq!(
                all_heaps(count, most).inspect(|sizes| search.check(&heaps(sizes))).count(),
                positions
            );
        }
    }
}

#[test]
fn the_search_agrees_on_every_wythoff_pair() {
    for mut search in Search::both() {
        all_heaps(2, 31).for_each(|pair| search.check(&[Piece::Pair(pair[0], pair[1])]));
    }
}

#[test]
fn the_search_agrees_on_every_row_of_coins() {
    for mut search in Search::both() {
        for count in 1..=15 {
            (0..1 << count).for_each(|code| search.check(&[row(code, count)]));
        }
    }
}

#[test]
fn the_search_agrees_on_every_set_of_amounts_within_1_to_7() {
    for set in (1..128).map(amounts) {
        for mut search in Search::both() {
            for sizes in all_heaps(3, 10) {
                search.check(
                    &sizes.iter().map(|&n| Piece::Limited(n, set.clone())).collect::<Vec<_>>(),
                );
            }
        }
    }
}

#[test]
fn the_search_agrees_on_seeded_mixes() {
    let rng = &mut rng(5);
    for mut search in Search::both() {
        for _ in 0..400 {
            let piece = |_| match rng.random_range(0..4) {
                0 => Piece::Heap(rng.random_range(0..5)),
                1 => Piece::Limited(rng.random_range(0..9), amounts(rng.random_range(1..32))),
                2 => Piece::Pair(rng.random_range(0..4), rng.random_range(0..5)),
                _ => row(rng.random_range(0..32), 5),
            };
            let pieces: Vec<Piece> = (0..4).map(piece).collect();
            (2..=4).for_each(|count| search.check(&pieces[..count]));
        }
    }
}

#[test]
fn each_error_names_its_cause() {
    assert_eq!(Position::nim(&[]), Err(PositionError::NoParts));
    assert_eq!(Position::nim(&[1; 11]), Err(PositionError::TooManyParts(11)));
    assert_eq!(Part::wythoff(1, 256), Err(PositionError::TooManyStones(256)));
    assert_eq!(Amounts::new(&[]), Err(PositionError::NoAmounts));
    assert_eq!(Amounts::new(&[1, 0]), Err(PositionError::BadAmount(0)));
    assert_eq!(Amounts::new(&[32]), Err(PositionError::BadAmount(32)));
    assert_eq!(Coins::new(&[true; 16]), Err(PositionError::CoinCount(16)));
}

#[test]
fn a_move_of_another_position_is_refused_where_it_is_not_legal() {
    let small = Position::nim(&[1]).unwrap();
    let legal = Position::nim(&[3, 3]).unwrap().moves().into_iter().filter_map(|m| small.play(m));
    assert_eq!(legal.collect::<Vec<_>>(), [Position::nim(&[0]).unwrap()]);
}

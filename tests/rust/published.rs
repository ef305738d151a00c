//! Tables that other people published. The fixture names each one's source.

use crate::solve::{said, wythoff};
use crate::support::search::{Piece, Search, heaps};
use nim::nim_core::{Position, Rules};
use nim::solver::heap_game::HeapGame;
use nim::solver::{AmountSet, Rule};
use serde_json::{Value, from_value};

fn tables() -> Vec<Value> {
    serde_json::from_str(include_str!("../fixtures/published.json")).unwrap()
}

/// Whether the player to move loses, by the search and by `nim_core` alike.
fn is_lost(search: &mut Search, pieces: &[Piece]) -> bool {
    search.check(pieces);
    !search.is_won(pieces)
}

fn losing_triples(most: u64, search: &mut Search) -> Vec<Vec<u64>> {
    let triples = (1..=most)
        .flat_map(|a| (a..=most).flat_map(move |b| (b..=most).map(move |c| vec![a, b, c])));
    triples.filter(|triple| !search.is_won(&heaps(triple))).collect()
}

#[test]
fn every_published_table_agrees() {
    let tables = tables();
    assert_eq!(tables.len(), 9);
    for table in tables {
        let name = table["name"].as_str().unwrap();
        let search =
            &mut Search::new(if table["rule"] == "misere" { Rules::Misere } else { Rules::Normal });
        let positions: Vec<Vec<u64>> = from_value(table["positions"].clone()).unwrap_or_default();
        let values: Vec<u64> = from_value(table["values"].clone()).unwrap_or_default();
        let numbered = (table["offset"].as_u64().unwrap_or(0)..).zip(values.iter().copied());
        // A piece has value v exactly when it and a Nim heap of v are lost together.
        let mut has_value = |piece: Piece, value: u64| {
            assert_eq!(piece.part().grundy().0, value, "{name}: {piece:?}");
            assert!(is_lost(search, &[piece, Piece::Heap(value)]), "{name}");
        };
        match name {
            "bouton-35" => {
                assert_eq!(losing_triples(15, search), positions);
                assert!(
                    positions
                        .iter()
                        .all(|sizes| !Position::nim(sizes).unwrap().is_won(Rules::Normal))
                );
            }
            "bouton-counts" => {
                let triples = losing_triples(values.len() as u64, search);
                for (most, count) in numbered {
                    assert_eq!(
                        triples.iter().filter(|triple| triple[2] <= most).count() as u64,
                        count
                    );
                }
            }
            "nim-misere-values" => {
                for (heap, value) in numbered {
                    // The misère value is the size of the Nim heap that loses beside it, but 1 for none.
                    assert_eq!(is_lost(search, &heaps(&[heap])), value == 0);
                    assert!(is_lost(search, &heaps(&[heap, value])));
                }
            }
            "wythoff-cold-pairs" => {
                let pairs = (1..=157).flat_map(|a| (a..=157).map(move |b| vec![a, b]));
                let lost: Vec<_> =
                    pairs.filter(|pair| !search.is_won(&[Piece::Pair(pair[0], pair[1])])).collect();
                assert_eq!(lost, positions);
                assert!(
                    positions.iter().all(|pair| !said(&wythoff(pair[0], pair[1], Rules::Normal)).0)
                );
            }
            "wythoff-grundy-antidiagonals" => {
                let pairs: Vec<_> = (0..=12)
                    .flat_map(|sum| (0..=sum).map(move |a| Piece::Pair(a, sum - a)))
                    .collect();
                assert_eq!(pairs.len(), values.len());
                pairs.into_iter().zip(&values).for_each(|(pair, &value)| has_value(pair, value));
            }
            "subtraction-2-3-7-grundy" => {
                let set: Vec<u64> = from_value(table["set"].clone()).unwrap();
                numbered
                    .for_each(|(heap, value)| has_value(Piece::Limited(heap, set.clone()), value));
            }
            "turning-turtles-rule" => {
                numbered.for_each(|(head, value)| {
                    has_value(Piece::Row((1..=11).map(|at| at == head).collect()), value)
                });
            }
            "grundys-game" => {
                let game = HeapGame::new(Rule::Grundy, values.len() as u64, 0).unwrap();
                numbered.for_each(|(heap, value)| assert_eq!(game.value(heap), value));
            }
            "subtract-a-square" => {
                let last = *values.last().unwrap();
                let game = HeapGame::new(Rule::Take(AmountSet::Squares), last, 0).unwrap();
                assert_eq!(
                    (0..=last).filter(|&heap| game.value(heap) == 0).collect::<Vec<_>>(),
                    values
                );
            }
            _ => panic!("no check for {name}"),
        }
    }
}

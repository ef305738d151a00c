//! The working as a student writes it out: each position's options, their values, and the mex.

use super::answer::runs;
use super::heap_game::HeapGame;
use crate::text::{Block, Join, Message, VerdictCell, VerdictTable, msg};
use std::collections::BTreeSet;

/// Under one's own rule, the least and the most heaps that have a row.
const HEAPS: (u64, u64) = (12, 60);
/// In a graph.
const MOST_ROWS: usize = 200;

/// For one's own rule, as far as the `largest` heap of the position.
pub fn of_heaps(game: &HeapGame, largest: u64) -> Block {
    let last = largest.clamp(HEAPS.0, HEAPS.1).min(game.reach());
    table(game, msg!(ColumnHeap), 0..=last)
}

/// Of a large graph it has the positions that are fewest moves from the `tokens`.
pub fn of_graph(game: &HeapGame, tokens: &[u64]) -> Vec<Block> {
    let count = game.reach() as usize + 1;
    if count <= MOST_ROWS {
        return vec![table(game, msg!(FieldPosition), 0..=game.reach())];
    }
    let (mut shown, mut nearest) = (BTreeSet::new(), tokens.to_vec());
    for at in 0.. {
        match nearest.get(at).copied().filter(|_| shown.len() < MOST_ROWS) {
            Some(position) if shown.insert(position) => nearest.extend(options(game, position)),
            Some(_) => {}
            None => break,
        }
    }
    let remark = msg!(GraphTableCut { shown: shown.len(), count });
    vec![table(game, msg!(FieldPosition), shown.into_iter()), Block::Paragraph(remark)]
}

fn options(game: &HeapGame, heap: u64) -> Vec<u64> {
    let mut options = Vec::new();
    game.each_option(heap, &[], &mut |[_, left]| options.push(left));
    options
}

fn table(game: &HeapGame, heading: Message, heaps: impl Iterator<Item = u64>) -> Block {
    let row = |heap| {
        let mut options = options(game, heap);
        let values: BTreeSet<u64> = options.iter().map(|&to| game.value(to)).collect();
        let named = match game.rule.graph() {
            Some(_) => {
                Message::List(Join::Commas, options.iter().map(|&to| game.name(to)).collect())
            }
            None => {
                options.reverse();
                runs(&options, Join::Commas)
            }
        };
        let listed = |list| VerdictCell {
            text: if options.is_empty() { msg!(NoOptions) } else { list },
            is_lost: false,
        };
        let (value, values) = (game.value(heap), runs(&Vec::from_iter(values), Join::Commas));
        (game.name(heap), vec![listed(named), listed(values), VerdictCell::of(value, value == 0)])
    };
    Block::Verdicts(VerdictTable {
        caption: msg!(MexTableCaption),
        columns: vec![heading, msg!(ColumnOptions), msg!(ColumnOptionValues), msg!(ColumnMex)],
        rows: heaps.map(row).collect(),
        has_lists: true,
    })
}

//! The working as a student writes it out: each position's options, and what follows from them.

use super::Rule;
use super::answer::runs;
use super::heap_game::HeapGame;
use crate::nim_core::Rules;
use crate::text::{Block, Join, Message, VerdictCell, VerdictTable, msg};
use std::collections::{BTreeSet, VecDeque};

/// Under one's own rule, the table goes to the largest heap of the position, within these.
const LAST_HEAP: (u64, u64) = (12, 60);
/// In a graph.
const MOST_ROWS: usize = 200;

/// Nothing unless the game is a rule or a graph of one's own.
pub fn blocks(game: &HeapGame, heaps: &[u64], rules: Rules) -> Vec<Block> {
    match game.rule {
        Rule::Own(_) => {
            let last = heaps.iter().copied().fold(LAST_HEAP.0, u64::max).min(LAST_HEAP.1);
            vec![table(game, msg!(ColumnHeap), (0..=last.min(game.reach())).collect(), rules)]
        }
        Rule::Graph(_) if game.reach() < MOST_ROWS as u64 => {
            vec![table(game, msg!(FieldPosition), (0..=game.reach()).collect(), rules)]
        }
        Rule::Graph(_) => {
            let shown = nearest(game, heaps);
            let remark = msg!(GraphTableCut { shown: shown.len(), count: game.reach() + 1 });
            vec![table(game, msg!(FieldPosition), shown, rules), Block::Paragraph(remark)]
        }
        _ => Vec::new(),
    }
}

/// The positions that are fewest moves from the `tokens`.
fn nearest(game: &HeapGame, tokens: &[u64]) -> BTreeSet<u64> {
    let (mut found, mut waiting) = (BTreeSet::new(), VecDeque::from(tokens.to_vec()));
    while let Some(position) = waiting.pop_front().filter(|_| found.len() < MOST_ROWS) {
        if found.insert(position) {
            waiting.extend(options(game, position));
        }
    }
    found
}

fn options(game: &HeapGame, heap: u64) -> Vec<u64> {
    let mut options = Vec::new();
    game.each_option(heap, &[], &mut |[_, left]| options.push(left));
    options
}

fn table(game: &HeapGame, heading: Message, heaps: BTreeSet<u64>, rules: Rules) -> Block {
    let misere_losses = (rules == Rules::Misere).then(|| game.misere_losses());
    let row = |heap| {
        let options = options(game, heap);
        let listed = |list| VerdictCell {
            text: if options.is_empty() { msg!(NoOptions) } else { list },
            is_lost: false,
        };
        let in_order = |numbers: BTreeSet<u64>| runs(&Vec::from_iter(numbers), Join::Commas);
        let mut cells = vec![listed(match game.rule.graph() {
            Some(_) => {
                Message::List(Join::Commas, options.iter().map(|&to| game.name(to)).collect())
            }
            None => in_order(options.iter().copied().collect()),
        })];
        match &misere_losses {
            None => cells.extend([
                listed(in_order(options.iter().map(|&to| game.value(to)).collect())),
                VerdictCell::of(game.value(heap), game.value(heap) == 0),
            ]),
            Some(losses) => {
                let is_lost = losses[heap as usize];
                let text = if is_lost { msg!(OutcomeLost) } else { msg!(OutcomeWon) };
                cells.push(VerdictCell { text, is_lost });
            }
        }
        (game.name(heap), cells)
    };
    let (caption, last_columns) = match rules {
        Rules::Normal => (msg!(MexTableCaption), vec![msg!(ColumnOptionValues), msg!(ColumnMex)]),
        Rules::Misere => (msg!(MisereTableCaption), vec![msg!(ColumnOutcome)]),
    };
    Block::Verdicts(VerdictTable {
        caption,
        columns: [vec![heading, msg!(ColumnOptions)], last_columns].concat(),
        rows: heaps.into_iter().map(row).collect(),
        has_lists: true,
    })
}

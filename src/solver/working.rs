//! Where a heap game's values come from: their pattern, their table, and the mex behind each.

use super::answer::{runs, some_of};
use super::heap_game::{HeapGame, Left, Period};
use super::{AmountSet, LARGEST_HEAP, Rule, option_table};
use crate::nim_core::Rules;
use crate::nim_core::verdict::{PartValue, Sum};
use crate::notation::{ReadError, numbers};
use crate::text::{Block, Join, Message, VerdictCell, VerdictTable, msg};
use std::collections::BTreeSet;

const MOST_NAMED: usize = 40;
const LARGEST_TABLED: u64 = 199;
/// How many of the position's heaps have their values explained unasked.
const MOST_EXPLAINED: usize = 10;

/// "7", "3 and 5", or a position's name.
pub fn left(game: &HeapGame, [first, second]: Left) -> Message {
    let heaps = [first].into_iter().filter(|&first| first > 0).chain([second]);
    Message::List(Join::And, heaps.map(|heap| game.name(heap)).collect())
}

pub fn values(game: &HeapGame, heaps: &[u64], rules: Rules) -> Vec<Block> {
    let is_lost =
        |heap: &u64| !Sum::of([PartValue::of_heap(game.value(*heap))].into_iter()).is_won(rules);
    let repeated = game.period.map_or(0, |it| it.start + it.length - 1);
    let last = heaps.iter().copied().fold(repeated, u64::max);
    let cell = |heap: u64| VerdictCell::of(game.value(heap), is_lost(&heap));
    let every_heap = || Block::Verdicts(in_tens(msg!(EveryHeapCaption), last, &cell));
    let mut blocks = Vec::new();
    blocks.extend(game.rule.graph().is_none().then(|| Block::Paragraph(pattern(game, &is_lost))));
    blocks.push(Block::Paragraph(msg!(OutcomeKey)));
    blocks.extend(game.rule.graph().is_none().then(every_heap));
    blocks.extend(option_table::blocks(game, heaps, rules));
    let heaps: BTreeSet<u64> = heaps.iter().copied().collect();
    let explained = heaps.iter().rev().take(MOST_EXPLAINED).map(|&heap| derivation(game, heap));
    blocks.push(Block::List(explained.collect()));
    blocks
}

/// The mex behind the heap or the position that `probe` names.
pub fn probed(game: &HeapGame, probe: &str) -> Result<Message, Message> {
    let heap = match (game.rule.graph(), numbers::one(probe, game.reach().min(LARGEST_HEAP))) {
        (Some(graph), _) => graph.find(probe),
        (None, Err(fault @ ReadError::TooLarge(..))) => {
            Err(game.fault.clone().unwrap_or(fault.message()))
        }
        (None, heap) => heap.map_err(ReadError::message),
    };
    heap.map(|heap| derivation(game, heap))
}

fn pattern(game: &HeapGame, is_lost: &dyn Fn(&u64) -> bool) -> Message {
    let listed =
        |heaps: Vec<u64>, join| (!heaps.is_empty()).then(|| some_of(&heaps, MOST_NAMED, join));
    let Some(Period { start, length }) = game.period else {
        let lost = listed((0..=game.reach().min(2000)).filter(is_lost).collect(), Join::Commas);
        let lost = lost.map(|heaps| msg!(PatternBegins { heaps })).unwrap_or_default();
        return match game.rule {
            Rule::Lasker => msg!(PatternLasker),
            Rule::Take(AmountSet::Listed(_)) | Rule::Octal(_) => {
                msg!(PatternNotFound { most: game.reach() }) + lost
            }
            Rule::Own(_) => observed(game) + lost,
            _ => msg!(PatternNotStated) + lost,
        };
    };
    let mut remainders: Vec<u64> =
        (start..start + length).filter(is_lost).map(|heap| heap % length).collect();
    remainders.sort_unstable();
    let before = listed((0..start).filter(is_lost).collect(), Join::And);
    Message::sentences([
        msg!(PatternPeriod { length, start }),
        if game.rule.is_tame() { msg!(PatternProofByRun) } else { msg!(PatternProofByTheorem) },
        match listed(remainders, Join::Or) {
            Some(remainders) => msg!(PatternLost { start, remainders, length }),
            None => msg!(PatternNeverLost),
        },
        before.map(|heaps| msg!(PatternLostBefore { start, heaps })).unwrap_or_default(),
    ])
}

fn observed(game: &HeapGame) -> Message {
    let most = game.reach();
    match game.observed_period() {
        Some(Period { start, length }) => msg!(PatternObserved { most, length, start }),
        None => msg!(PatternNotFound { most }),
    }
}

/// A cell for each heap up to `last`, or as far as a table is of use, ten to a row.
pub fn in_tens(caption: Message, last: u64, cell: &dyn Fn(u64) -> VerdictCell) -> VerdictTable {
    let last = last.min(LARGEST_TABLED);
    let ones = (0..=last.min(9)).map(|one| Message::Verbatim(format!("+{one}")));
    VerdictTable {
        caption,
        columns: [msg!(ColumnHeap)].into_iter().chain(ones).collect(),
        rows: (0..=last)
            .step_by(10)
            .map(|ten| (Message::verbatim(ten), (ten..=last.min(ten + 9)).map(cell).collect()))
            .collect(),
        has_lists: false,
    }
}

fn derivation(game: &HeapGame, heap: u64) -> Message {
    const FEW: usize = 6;
    let (twin, value) = (game.twin(heap), game.value(heap));
    if heap > LARGEST_TABLED && twin < heap {
        return msg!(SameByPeriod { heap, twin }) + derivation(game, twin);
    }
    if heap > LARGEST_TABLED && game.rule == Rule::Lasker {
        return msg!(ByLaskersRule { heap, remainder: heap % 4, value });
    }
    let (mut options, sizes) = (Vec::new(), Vec::from_iter((0..LARGEST_TABLED).rev()));
    game.each_option(heap, &sizes, &mut |option| options.push(option));
    let moves = match options.len() {
        0 => msg!(OptionsNone { from: game.name(heap) }),
        1..=FEW => {
            let named =
                |&to: &Left| msg!(OptionWithValue { to: left(game, to), value: game.value_of(to) });
            msg!(OptionsFew {
                from: game.name(heap),
                options: Message::List(Join::Or, options.iter().map(named).collect())
            })
        }
        count => {
            let values: BTreeSet<u64> = options.iter().map(|&to| game.value_of(to)).collect();
            msg!(OptionsMany {
                from: game.name(heap),
                count,
                values: runs(&Vec::from_iter(values), Join::And)
            })
        }
    };
    moves + msg!(LeastMissing { value })
}

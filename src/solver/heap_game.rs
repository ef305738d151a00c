//! The Grundy values of a game of separate heaps, and their period where one can be proved.

use super::condition::Condition;
use super::{AmountSet, LARGEST_HEAP, Rule};
use crate::text::{Message, msg};

/// How far the values of a game that splits heaps are worked out.
const LARGEST_SPLIT: u64 = 10_000;
/// Under one's own rule, which is tried for every amount at every heap.
const LARGEST_OWN: u64 = 2000;
/// How far values are worked out to show their pattern, even where the heaps are small.
const LEAST_REACH: u64 = 200;
/// The most steps spent on a subtraction game: heaps times amounts.
const BUDGET: u64 = 100_000_000;
/// How far a period is looked for, even where the heaps are small.
const LEAST_SEARCH: u64 = 50_000;

/// What a move leaves of a heap, smaller first. 0 is no heap.
pub type Left = [u64; 2];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Period {
    pub start: u64,
    pub length: u64,
}

pub struct HeapGame {
    pub rule: Rule,
    takes: Vec<u64>,
    /// Under one's own rule or in a graph, what each heap can become.
    listed: Vec<Vec<u16>>,
    /// Empty where a formula gives the values.
    table: Vec<u16>,
    pub period: Option<Period>,
    /// Why one's own rule gives no value past the [`Self::reach`].
    pub fault: Option<Message>,
}

/// The values seen among one heap's options. A new round forgets the last without clearing.
struct Seen {
    rounds: Vec<u32>,
    round: u32,
}

impl Seen {
    fn new() -> Self {
        Self { rounds: vec![0; 1 << u16::BITS], round: 0 }
    }

    fn mex(&mut self, values: impl Iterator<Item = u16>) -> u16 {
        self.round += 1;
        values.for_each(|value| self.rounds[usize::from(value)] = self.round);
        self.rounds.iter().take_while(|&&round| round == self.round).count() as u16
    }

    fn distinct(&mut self, values: impl Iterator<Item = u16>) -> Vec<u16> {
        self.round += 1;
        values
            .filter(|&value| {
                std::mem::replace(&mut self.rounds[usize::from(value)], self.round) != self.round
            })
            .collect()
    }
}

impl HeapGame {
    /// Has the values up to `largest`. Under one's own rule it also tries for the heap that is `probed`.
    pub fn new(rule: Rule, largest: u64, probed: u64) -> Result<Self, Message> {
        let most = match &rule {
            Rule::Nim | Rule::Lasker | Rule::Graph(_) => LARGEST_HEAP,
            Rule::Own(_) => LARGEST_OWN,
            Rule::Take(AmountSet::Listed(amounts)) => {
                (BUDGET / amounts.len() as u64).min(1_000_000)
            }
            Rule::Take(AmountSet::Powers) => 1_000_000,
            Rule::Take(AmountSet::Squares) => 100_000,
            Rule::Take(AmountSet::Primes) => 20_000,
            Rule::Octal(_) | Rule::Grundy => LARGEST_SPLIT,
        };
        let mut game = Self {
            rule,
            takes: Vec::new(),
            listed: Vec::new(),
            table: Vec::new(),
            period: None,
            fault: None,
        };
        match &game.rule {
            Rule::Nim | Rule::Lasker => {}
            Rule::Take(AmountSet::Listed(amounts)) => {
                game.takes = amounts.clone();
                game.seek_period(largest.clamp(LEAST_SEARCH, most));
            }
            Rule::Octal(_) => game.seek_period(most),
            Rule::Take(_) | Rule::Grundy | Rule::Own(_) if largest > most => {}
            Rule::Take(amounts) => {
                game.takes = amounts.up_to(largest.max(LEAST_REACH));
                game.extend(largest.max(LEAST_REACH));
            }
            Rule::Grundy => game.extend(largest.max(LEAST_REACH)),
            Rule::Own(condition) => {
                let (options, fault) =
                    options_under(condition, largest.max(probed).clamp(LEAST_REACH, most));
                let reach = options.len() as u64 - 1;
                match fault {
                    Some(fault) if reach < largest => return Err(fault),
                    // As in `k = 1-3`, which was surely meant otherwise.
                    None if options.iter().all(Vec::is_empty) => {
                        return Err(msg!(RuleNeverAllows { most: reach }));
                    }
                    _ => game.fault = fault,
                }
                game.list(options);
            }
            Rule::Graph(graph) => game.list(graph.options.clone()),
        }
        let is_known = largest <= most || game.period.is_some();
        if is_known { Ok(game) } else { Err(msg!(NoPeriodLimit { heap: largest, most })) }
    }

    fn list(&mut self, options: Vec<Vec<u16>>) {
        self.listed = options;
        self.extend(self.listed.len() as u64 - 1);
    }

    /// The largest heap whose value is known.
    pub fn reach(&self) -> u64 {
        match self.table.len() {
            count if count > 0 && self.period.is_none() => count as u64 - 1,
            _ => LARGEST_HEAP,
        }
    }

    /// A period that the later half of the values have, three times over at least. It proves nothing.
    pub fn observed_period(&self) -> Option<Period> {
        let count = self.table.len();
        let is_plain = |it: &Period| it.start as usize <= count / 2;
        (1..=count / 6).map(|length| repeating(&self.table, length)).find(is_plain)
    }

    /// A heap's size, or a position's name.
    pub fn name(&self, heap: u64) -> Message {
        self.rule.graph().map_or(Message::verbatim(heap), |it| Message::verbatim(it.name(heap)))
    }

    /// Under one's own rule or in a graph, the most moves that play from each heap can last.
    pub fn longest_plays(&self) -> Vec<u64> {
        self.listed.iter().fold(Vec::new(), |mut lengths, options| {
            lengths.push(options.iter().map(|&to| lengths[usize::from(to)] + 1).max().unwrap_or(0));
            lengths
        })
    }

    /// Under one's own rule or in a graph, whether each heap alone is lost in misère.
    pub fn misere_losses(&self) -> Vec<bool> {
        self.listed.iter().fold(Vec::new(), |mut is_lost, options| {
            is_lost
                .push(!options.is_empty() && options.iter().all(|&to| !is_lost[usize::from(to)]));
            is_lost
        })
    }

    /// The smallest heap that the period gives the same value.
    pub fn twin(&self, heap: u64) -> u64 {
        match self.period {
            Some(Period { start, length }) if heap >= start => start + (heap - start) % length,
            _ => heap,
        }
    }

    pub fn value(&self, heap: u64) -> u64 {
        match self.rule {
            Rule::Nim => heap,
            Rule::Lasker => lasker(heap),
            _ => self.table[self.twin(heap) as usize].into(),
        }
    }

    pub fn value_of(&self, [first, second]: Left) -> u64 {
        self.value(first) ^ self.value(second)
    }

    /// The largest smaller part that a split is tried with. Beyond it, a period only repeats.
    pub fn window(&self) -> u64 {
        self.period.map_or(0, |it| it.start + it.length).max(LARGEST_SPLIT / 2)
    }

    /// Visits the options of `heap`, with splits only as far as the [`Self::window`]. Of the many
    /// heaps that Nim and Lasker's Nim may leave, it visits only the `sizes` given.
    pub fn each_option(&self, heap: u64, sizes: &[u64], visit: &mut dyn FnMut(Left)) {
        let splits =
            |total: u64| (1..=self.window().min(total / 2)).map(move |part| [part, total - part]);
        let smaller = sizes.iter().filter(|&&size| size < heap).map(|&size| [0, size]);
        match &self.rule {
            Rule::Nim => smaller.for_each(visit),
            Rule::Lasker => smaller.chain(splits(heap)).for_each(visit),
            Rule::Grundy => splits(heap).filter(|[a, b]| a != b).for_each(visit),
            Rule::Take(_) => self
                .takes
                .iter()
                .map_while(|&take| Some([0, heap.checked_sub(take)?]))
                .for_each(visit),
            Rule::Own(_) | Rule::Graph(_) => {
                self.listed[heap as usize].iter().map(|&to| [0, to.into()]).for_each(visit)
            }
            Rule::Octal(digits) => {
                for (digit, rest) in digits.iter().zip((0..=heap).rev()) {
                    if digit & if rest == 0 { 1 } else { 2 } != 0 {
                        visit([0, rest]);
                    }
                    if digit & 4 != 0 {
                        splits(rest).for_each(&mut *visit);
                    }
                }
            }
        }
    }

    fn seek_period(&mut self, most: u64) {
        for reach in [most / 64, most / 8, most] {
            self.extend(reach);
            self.period = match &self.rule {
                Rule::Octal(digits) => octal_period(&self.table, digits.len() - 1),
                _ => subtraction_period(
                    &self.table,
                    self.takes.last().map_or(0, |&most| most as usize),
                ),
            };
            if self.period.is_some() {
                return;
            }
        }
    }

    fn extend(&mut self, reach: u64) {
        let (table, mut seen) = (&mut self.table, Seen::new());
        let takes: Vec<usize> = self.takes.iter().map(|&take| take as usize).collect();
        // The values of the splits of each total, which several digits of a code may share.
        let mut splits: Vec<Option<Vec<u16>>> = Vec::new();
        for heap in table.len()..=reach as usize {
            let value = match &self.rule {
                Rule::Grundy => seen.mex(split_values(table, heap, heap.saturating_sub(1) / 2)),
                Rule::Octal(digits) => {
                    splits.resize(heap + 1, None);
                    let mut values = Vec::new();
                    for (digit, rest) in digits.iter().zip((0..=heap).rev()) {
                        if digit & if rest == 0 { 1 } else { 2 } != 0 {
                            values.push(table[rest]);
                        }
                        if digit & 4 != 0 {
                            values.extend(&*splits[rest].get_or_insert_with(|| {
                                seen.distinct(split_values(table, rest, rest / 2))
                            }));
                        }
                    }
                    splits[heap.saturating_sub(digits.len())] = None;
                    seen.mex(values.into_iter())
                }
                Rule::Own(_) | Rule::Graph(_) => {
                    seen.mex(self.listed[heap].iter().map(|&to| table[usize::from(to)]))
                }
                _ => seen.mex(
                    takes[..takes.partition_point(|&take| take <= heap)]
                        .iter()
                        .map(|take| table[heap - take]),
                ),
            };
            table.push(value);
        }
    }
}

/// What each heap up to `last` can become, or as far as the first fault. The empty heap has none.
fn options_under(condition: &Condition, last: u64) -> (Vec<Vec<u16>>, Option<Message>) {
    let mut options = Vec::new();
    for heap in 0..=last {
        match condition.amounts(heap) {
            Ok(amounts) => options.push(amounts.iter().map(|take| (heap - take) as u16).collect()),
            Err(fault) => return (options, Some(fault)),
        }
    }
    (options, None)
}

/// Those of `total` split into a part from 1 to `most`, and the rest.
fn split_values(table: &[u16], total: usize, most: usize) -> impl Iterator<Item = u16> {
    (1..most + 1).map(move |part| table[part] ^ table[total - part])
}

/// Each heap is its own value, except that 4k + 3 and 4k + 4 swap. So this is its own inverse.
pub fn lasker(heap: u64) -> u64 {
    match heap % 4 {
        0 => heap.saturating_sub(1),
        3 => heap + 1,
        _ => heap,
    }
}

/// Where the table begins to repeat at this length, and goes on doing so to its end.
fn repeating(table: &[u16], length: usize) -> Period {
    let differs = |&at: &usize| table[at] != table[at + length];
    let start = (0..table.len() - length).rev().find(differs).map_or(0, |at| at + 1);
    Period { start: start as u64, length: length as u64 }
}

/// A value depends only on the `most` before it, so all repeat once a run of that many recurs.
fn subtraction_period(table: &[u16], most: usize) -> Option<Period> {
    let last = table.len().checked_sub(most)?;
    let earlier = table[..table.len() - 1].windows(most).rposition(|run| *run == table[last..])?;
    Some(repeating(table, last - earlier))
}

/// Guy and Smith's theorem, for a code whose last digit is at `place`.
fn octal_period(table: &[u16], place: usize) -> Option<Period> {
    let is_proved = |it: &Period| 2 * (it.start.max(1) + it.length) as usize + place <= table.len();
    (1..table.len() / 2).map(|length| repeating(table, length)).find(is_proved)
}

//! Who wins, the winning moves, and the working.

use crate::text::{Block, Columns, Join, Message, SumTable, Term, msg};

/// Longer lists and tables are cut to this many lines until the reader asks for all.
pub const SHORT: usize = 20;
/// No more lines of moves than this are ever listed.
pub const MOST_LISTED: usize = 1000;

#[derive(Default)]
pub struct Answer {
    pub won: bool,
    pub why: Message,
    pub move_count: usize,
    /// Whether there may be more than that, which were not counted.
    pub is_open_ended: bool,
    /// Whether some that were counted are not listed.
    pub is_sample: bool,
    /// A line for each winning move, or for each heap that has several.
    pub moves: Vec<Message>,
    /// The table that adds the values up, a row to a heap.
    pub sum: Option<SumTable>,
    pub working: Vec<Block>,
    pub has_values: bool,
}

pub fn verdict(won: bool) -> Message {
    if won { msg!(MoverWins) } else { msg!(MoverLoses) }
}

impl Answer {
    /// One in which `moves` is every winning move.
    pub fn listing(won: bool, why: Message, moves: Vec<Message>) -> Self {
        Self { won, why, move_count: moves.len(), moves, ..Self::default() }
    }

    pub fn count(&self) -> Message {
        let count = self.move_count;
        if self.is_open_ended {
            msg!(WinningMovesAtLeast { count })
        } else {
            msg!(WinningMoves { count })
        }
    }

    pub fn is_long(&self) -> bool {
        self.moves.len().max(self.sum.as_ref().map_or(0, |sum| sum.terms.len())) > SHORT
    }

    pub fn blocks(&self, shows_all: bool) -> Vec<Block> {
        let shown = if shows_all { usize::MAX } else { SHORT };
        let mut blocks =
            vec![Block::Led(verdict(self.won), self.why.clone()), Block::Heading(self.count())];
        let (moves, rest) = self.moves.split_at(shown.min(self.moves.len()));
        let remarks = [
            (self.move_count == 0 && self.won, msg!(WonWithoutAMove)),
            (!rest.is_empty(), msg!(MoreLines { count: rest.len() })),
            (self.is_open_ended || self.is_sample, msg!(OnlySomeMoves)),
        ];
        blocks.extend((!moves.is_empty()).then(|| Block::List(moves.to_vec())));
        blocks.extend(remarks.into_iter().filter(|it| it.0).map(|it| Block::Paragraph(it.1)));
        blocks.push(Block::Heading(msg!(TheWorking)));
        if let Some(mut sum) = self.sum.clone() {
            sum.is_cut = sum.terms.len() > shown;
            sum.terms.truncate(shown);
            blocks.push(Block::Sum(sum));
        }
        blocks.extend(self.working.clone());
        blocks
    }
}

/// A list of up to `most` of them, which says so if there are more.
pub fn some_of(items: &[impl ToString], most: usize, join: Join) -> Message {
    let named = |join| Message::list(join, items.iter().take(most).map(ToString::to_string));
    if items.len() > most { msg!(AndSoOn { list: named(Join::Commas) }) } else { named(join) }
}

/// Adds up `values`, with the heaps numbered from 1. `holds` is what has each value, where the two differ.
pub fn sum_table(values: &[u64], holds: Option<Vec<Message>>) -> SumTable {
    let nim_sum = values.iter().fold(0, |sum, value| sum ^ value);
    let term = |(at, &value): (usize, &u64)| Term {
        name: Message::verbatim(at + 1),
        holds: holds.as_ref().map(|holds| holds[at].clone()),
        value,
        ..Term::default()
    };
    let holding = |message| holds.is_some().then_some(message);
    SumTable {
        caption: msg!(SumCaption),
        name: msg!(ColumnHeap),
        holds: holding(msg!(Stones)),
        value: holding(msg!(ColumnValue)).unwrap_or(msg!(Stones)),
        terms: values.iter().enumerate().map(term).collect(),
        shows_reversing: false,
        is_cut: false,
        numbers_total: true,
        total: Some(Term {
            name: msg!(NimSum),
            holds: holding(Message::default()),
            value: nim_sum,
            ..Term::default()
        }),
        columns: Columns::new(values.iter().copied().max().unwrap_or(0)),
        marked: nim_sum,
    }
}

/// Rising numbers, as in "0 to 11, 13 and 14".
pub fn runs(numbers: &[u64], join: Join) -> Message {
    let named = |run: &[u64]| match *run {
        [from, _, _, .., to] => vec![msg!(ListRange { from, to })],
        _ => run.iter().map(Message::verbatim).collect(),
    };
    Message::List(join, numbers.chunk_by(|a, b| a + 1 == *b).flat_map(named).collect())
}

//! The figures of the theory's worked examples. Each is written `{name query}`, for the position that
//! the query opens on Play.

use crate::games;
use crate::nim_core::{Part, Position, Rules};
use crate::session::{explain, reason};
use crate::setup::{Link, link};
use crate::text::{Columns, Message, msg};

pub enum Figure {
    Text(Message),
    /// Its first row and its first column are headings.
    Table(Vec<Vec<Message>>),
}

/// Nothing unless the name is known and the query has one fixed start.
pub fn figure(name: &str, query: &str) -> Option<Figure> {
    let Link { setup, notices, .. } = link::read(query);
    let (start, rules) = (setup.fixed_start().filter(|_| notices.is_empty())?, setup.rules);
    Some(match name {
        "heaps" => Figure::Text(games::sizes(start)),
        "sum" => {
            let sum = format!("{} = {}", explain::added_values(start), start.nim_sum().0);
            Figure::Text(Message::Verbatim(sum))
        }
        "outcome" => Figure::Text(outcome(start, rules)),
        "leaves" => {
            let after = start.play(reason::best_move(start, rules)?)?;
            Figure::Text(games::sizes(&after))
        }
        "mex" => Figure::Text(explain::derivation(start.parts().first()?, rules)),
        "binary" => Figure::Table(in_binary(start)),
        "outcomes" => by_heap(start, msg!(ColumnOutcome), |heap| outcome(&heap.into(), rules)),
        "values" => by_heap(start, msg!(ColumnValue), |heap| Message::verbatim(heap.grundy().0)),
        _ => return None,
    })
}

fn outcome(position: &Position, rules: Rules) -> Message {
    if position.is_won(rules) { msg!(OutcomeWon) } else { msg!(OutcomeLost) }
}

fn in_binary(position: &Position) -> Vec<Vec<Message>> {
    let values: Vec<u64> = position.parts().iter().map(|part| part.grundy().0).collect();
    let columns = Columns::new(values.iter().copied().max().unwrap_or(0));
    let row = |name, value| vec![name, Message::Verbatim(columns.digits(value, " "))];
    let heaps = values.iter().map(|&value| row(Message::verbatim(value), value));
    let (heading, total) =
        (vec![msg!(ColumnHeap), msg!(ColumnBinary)], row(msg!(NimSum), position.nim_sum().0));
    [heading].into_iter().chain(heaps).chain([total]).collect()
}

/// A column for each heap up to the first one.
fn by_heap(start: &Position, name: Message, cell: impl Fn(Part) -> Message) -> Figure {
    let heaps = games::heaps_up_to(&start.parts()[0]);
    let sizes = heaps.iter().map(games::heap_size).map(Message::verbatim);
    Figure::Table(vec![
        [msg!(ColumnHeap)].into_iter().chain(sizes).collect(),
        [name].into_iter().chain(heaps.into_iter().map(cell)).collect(),
    ])
}

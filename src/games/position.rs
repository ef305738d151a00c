//! Any position as rows, as a board and in words, by asking the game of each of its parts.

use super::part_rules;
use crate::board::{Board, Cell, Cells, LegalMove, MoveText, Pieces, Row, Tap, indexes};
use crate::nim_core::{Move, Part, Position};
use crate::text::{Join, Message, Value, msg};

pub fn rows_of(part: &Part) -> Vec<Row> {
    part_rules(part).rows()
}

/// The rows, for whatever does not name their pieces.
pub fn rows(position: &Position) -> Vec<Row> {
    rows_in(position, Pieces::default())
}

pub fn rows_in(position: &Position, pieces: Pieces) -> Vec<Row> {
    let mut rows = Vec::new();
    for (part, own) in position.parts().iter().enumerate() {
        rows.extend(rows_of(own).into_iter().map(|row| Row { part, pieces, ..row }));
    }
    let is_alone = rows.len() == 1;
    rows.into_iter().enumerate().map(|(index, row)| Row { index, is_alone, ..row }).collect()
}

/// The row on which the part at `index` begins.
pub fn first_row(position: &Position, index: usize) -> usize {
    position.parts()[..index].iter().map(|part| rows_of(part).len()).sum()
}

pub fn board(position: &Position, pieces: Pieces) -> Board {
    let rows = rows_in(position, pieces);
    let legal = |chosen| LegalMove { chosen, taps: taps(&rows, chosen) };
    let moves = position.moves().into_iter().map(legal).collect();
    let objections = position.parts().iter().map(|part| part_rules(part).objection()).collect();
    Board::new(rows, moves, objections)
}

/// Each of `rows` that a move is made in, with the cells that it changes there.
pub fn changes(rows: &[Row], chosen: Move) -> impl Iterator<Item = (usize, Cells)> {
    let own = rows.iter().filter(move |row| row.part == chosen.part());
    own.zip(rows_of(&chosen.to()))
        .map(|(old, new)| (old.index, (old.present ^ new.present) | (old.face_up ^ new.face_up)))
}

/// The cells of `rows` to tap for a move, in reading order.
pub fn taps(rows: &[Row], chosen: Move) -> Vec<Cell> {
    let (rules, mut taps) = (part_rules(&chosen.to()), Vec::new());
    for (row, changed) in changes(rows, chosen) {
        taps.extend(indexes(rules.taps(changed)).map(|index| Cell { row, index }));
    }
    taps
}

/// What each move leads to.
pub fn options(position: &Position) -> Vec<Position> {
    position.moves().into_iter().filter_map(|chosen| position.play(chosen)).collect()
}

pub fn move_text(before: &Position, chosen: Move) -> MoveText {
    let rows = rows(before);
    let cells = taps(&rows, chosen);
    let taps: Vec<Tap> = cells.iter().map(|cell| rows[cell.row].tap(cell.index)).collect();
    rows[cells[0].row].kind.move_text(&taps, rows.len())
}

/// "1, 0, 5", with coins as "HTH".
pub fn sizes(position: &Position) -> Message {
    Message::List(Join::Commas, rows(position).iter().map(Row::label).collect())
}

/// "Heaps 1, 0, 5.", in a form that can be spoken.
pub fn spoken(position: &Position, pieces: Pieces) -> Message {
    let rows = rows_in(position, pieces);
    if rows.len() > 1 && rows.iter().all(|row| row.count().is_some()) {
        return msg!(PositionHeaps { heaps: sizes(position) });
    }
    // In one list, the places of heads would run into the sizes of heaps.
    Message::sentences(rows.iter().map(|row| row.kind.spoken(row)))
}

/// Chooses between the words for a game that counts down and those for one that counts up.
pub fn way(position: &Position) -> Value {
    let counts_up = rows(position).iter().any(|row| row.kind.look().counts_up);
    Value::key(if counts_up { "up" } else { "down" })
}

/// That of a Nim or subtraction heap.
pub fn heap_size(heap: &Part) -> u8 {
    rows_of(heap)[0].size()
}

/// Every heap of the same game as a Nim or subtraction heap, from the empty one to itself.
pub fn heaps_up_to(heap: &Part) -> Vec<Part> {
    let sized = |stones: u8| match heap {
        Part::Subtraction(_, amounts) => Part::subtraction(stones.into(), *amounts).ok(),
        _ => Part::heap(stones.into()).ok(),
    };
    (0..=heap_size(heap)).filter_map(sized).collect()
}

//! Lines under a heading of several cells: a case in each row, or one column of heaps.

use super::account::{Account, has, has_numbers, values};
use super::lexicon::Role;
use super::rows::{Name, Row};
use super::tokens::Token;

/// More than the longest text could fill.
const MOST_CELLS: usize = 100_000;

type Cell<'a> = Vec<Token<'a>>;

struct Column<'a> {
    heading: Cell<'a>,
    cells: Vec<Cell<'a>>,
}

/// Nothing, and no change to `account`, unless the lines are a table under `heading`.
pub fn read(heading: &[Token], lines: &[&[Token]], account: &mut Account) -> Option<Vec<Row>> {
    let (numeric, text): (Vec<_>, Vec<_>) =
        columns(heading, lines)?.into_iter().partition(Column::is_numeric);
    if numeric.iter().rev().skip(1).any(Column::is_crowded) {
        return None;
    }
    for column in &text {
        account.name(&column.heading);
        column.cells.iter().for_each(|cell| account.name(cell));
    }
    let is_any = |role| numeric.iter().chain(&text).any(|it| has(&it.heading, role));
    // As in "Heap, Size", where the first only says which heap.
    let numbers_heaps = |it: &Column| {
        Name::of(&it.heading) == Name::Heap
            && !it.is(Role::Label)
            && !it.is(Role::Stones)
            && is_any(Role::Stones)
    };
    let is_index = |it: &Column| numbers_heaps(it) || (numeric.len() > 1 && it.names_rows());
    let has_sizes = numeric.iter().any(|it| it.holds_sizes() && !is_index(it));
    let mut heaps = Vec::new();
    for column in &numeric {
        if is_index(column) && column.counts_up() {
            account.name(&column.heading);
        } else if is_index(column) || column.holds_results() || (has_sizes && !column.holds_sizes())
        {
            let cells = column.cells.concat();
            account.leave_out(if column.heading.is_empty() { &cells } else { &column.heading });
        } else {
            account.name(&column.heading);
            heaps.push(column);
        }
        column
            .cells
            .iter()
            .flat_map(|it| it.split(|it| it.role.is_number()))
            .for_each(|it| account.words(it));
    }
    let has_cases = text.iter().chain(&numeric).any(|it| Name::of(&it.heading) == Name::Case);
    let name = match heaps[..] {
        [column] if !has_cases => {
            if column.is_crowded() {
                Name::Other
            } else {
                Name::Heap
            }
        }
        _ => Name::Case,
    };
    let row = |at: usize| Row {
        name,
        numbers: heaps.iter().flat_map(|it| values(&it.cells[at])).collect(),
    };
    Some((0..lines.len()).map(row).filter(|row| !row.numbers.is_empty()).collect())
}

fn columns<'a>(heading: &[Token<'a>], lines: &[&[Token<'a>]]) -> Option<Vec<Column<'a>>> {
    let mark =
        ['\t', '|', ';', '&', ','].into_iter().find(|&mark| cells(heading, Some(mark)).len() > 1);
    let mut columns: Vec<_> = cells(heading, mark)
        .into_iter()
        .map(|heading| Column { heading, cells: Vec::new() })
        .collect();
    // Words with only spaces between them head columns if they read as no phrase, and fit exactly.
    let is_phrase =
        heading.iter().any(|it| matches!(it.role, Role::Plain | Role::Chosen) && !it.is_letter());
    if columns.len() < 2 || columns.len() * lines.len() > MOST_CELLS {
        return None;
    }
    for line in lines {
        let row = cells(line, mark);
        if row.len() > columns.len() || (mark.is_none() && (is_phrase || row.len() < columns.len()))
        {
            return None;
        }
        let mut row = row.into_iter();
        columns.iter_mut().for_each(|column| column.cells.push(row.next().unwrap_or_default()));
    }
    Some(columns)
}

/// With no mark between them, each word or number is a cell, together with its label.
fn cells<'a>(line: &[Token<'a>], mark: Option<char>) -> Vec<Cell<'a>> {
    let (mut cells, mut place) = (Vec::new(), 0);
    for token in line {
        place += match mark {
            Some(mark) => {
                token.before.rsplit('\n').next().unwrap_or_default().matches(mark).count()
            }
            None => usize::from(!token.starts_line && token.role != Role::Label),
        };
        cells.resize(place + 1, Vec::new());
        cells[place].push(*token);
    }
    cells
}

impl Column<'_> {
    fn is(&self, role: Role) -> bool {
        has(&self.heading, role)
    }

    /// Whether at least half of the cells that are filled hold a number.
    fn is_numeric(&self) -> bool {
        let count = self.cells.iter().filter(|cell| has_numbers(cell)).count();
        count > 0 && 2 * count >= self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    fn is_crowded(&self) -> bool {
        self.cells.iter().any(|cell| values(cell).len() > 1)
    }

    fn counts_up(&self) -> bool {
        let numbers = values(&self.cells.concat());
        numbers[0] <= 1 && numbers.iter().zip(numbers[0]..).all(|(&number, place)| number == place)
    }

    fn holds_sizes(&self) -> bool {
        self.heading.iter().any(|it| it.role.is_about_heaps())
    }

    fn holds_results(&self) -> bool {
        self.is(Role::Total) || self.is(Role::Output) || self.is(Role::Rule)
    }

    fn names_rows(&self) -> bool {
        let is_name = |it: &Token| it.role.takes_a_number();
        self.heading.is_empty() || (self.heading.iter().any(is_name) && !self.is(Role::Stones))
    }
}

//! Lines under a heading of several cells: a case in each row, or one column of heaps.

use super::Terms;
use super::account::{Account, has, has_numbers, values};
use super::lexicon::Role;
use super::rows::{Name, NumberRow};
use super::tokens::Token;
use crate::notation::excerpt;
use crate::solver::wire::SolveGame;
use crate::text::{Join, Message, msg};

/// More than the longest text could fill.
const MOST_CELLS: usize = 100_000;
/// Of runs of like columns, so many are each offered as the heaps.
const MOST_RUNS: usize = 3;

type TableCell<'a> = Vec<Token<'a>>;

struct Column<'a> {
    heading: TableCell<'a>,
    cells: Vec<TableCell<'a>>,
}

/// The rows for each choice of columns that may be the heaps. Nothing, and no change to `account`,
/// unless the lines are a table under `heading`.
pub fn read(
    heading: &[Token],
    lines: &[&[Token]],
    terms: Terms,
    account: &mut Account,
) -> Option<Vec<(Vec<NumberRow>, Message)>> {
    let columns = columns(heading, lines)?;
    let numeric: Vec<&Column> = columns.iter().filter(|it| it.is_numeric()).collect();
    if numeric.iter().rev().skip(1).any(|it| it.is_crowded()) {
        return None;
    }
    for (at, column) in columns.iter().enumerate() {
        account.name(&column.heading);
        let mut beside = [at.wrapping_sub(1), at + 1].into_iter().filter_map(|at| columns.get(at));
        let holds_heaps =
            column.is_numeric() || beside.any(|it| it.is_numeric() && it.is_in_series(column));
        for cell in &column.cells {
            match holds_heaps {
                true => cell.split(|it| it.role.is_number()).for_each(|words| account.words(words)),
                false => account.name(cell),
            }
        }
    }
    // A step 0 would be the floor.
    let counts_up = |it: &Column| {
        it.counts_from(1) || (it.counts_from(0) && terms.game != SolveGame::Staircase)
    };
    let has_more = numeric.len() > 1 || columns.iter().any(|it| has(&it.heading, Role::Stones));
    let heaps = match numeric[..] {
        [first, ref rest @ ..]
            if has_more && counts_up(first) && first.may_name_rows(rest.first().copied()) =>
        {
            rest
        }
        [first, second, third, ..]
            if first.holds_ids() && second.is_like(third) && second.is_full() =>
        {
            &numeric[1..]
        }
        _ => &numeric,
    };
    let mut choices: Vec<&[&Column]> = heaps.chunk_by(|a, b| a.is_like(b)).collect();
    choices.sort_by_key(|run| std::cmp::Reverse(run.len()));
    choices.truncate(MOST_RUNS);
    match heaps {
        _ if choices.len() > 1 => choices.push(heaps),
        // Under words of the writer's own, a column of 1, 2, 3 could be either.
        [first, second, ..]
            if lines.len() > 1 && counts_up(first) && !first.is_in_series(second) =>
        {
            choices.push(&heaps[1..])
        }
        _ => {}
    }
    let has_cases = columns.iter().any(|it| Name::of(&it.heading) == Name::Case);
    let read = |chosen: &[&Column]| {
        let names =
            Message::list(Join::Commas, chosen.iter().take(MOST_RUNS + 1).map(|it| it.name()));
        (rows(chosen, has_cases), msg!(LayoutColumns { names }).only_if(chosen.len() < heaps.len()))
    };
    Some(choices.into_iter().map(read).collect())
}

fn rows(columns: &[&Column], has_cases: bool) -> Vec<NumberRow> {
    let name = match columns {
        [column] if !has_cases && column.is_crowded() => Name::Other,
        [_] if !has_cases => Name::Heap,
        _ => Name::Case,
    };
    let row = |at: usize| NumberRow {
        name,
        numbers: columns.iter().flat_map(|it| values(&it.cells[at])).collect(),
    };
    (0..columns[0].cells.len()).map(row).filter(|row| !row.numbers.is_empty()).collect()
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
fn cells<'a>(line: &[Token<'a>], mark: Option<char>) -> Vec<TableCell<'a>> {
    let (mut cells, mut place, mut is_quoted) = (Vec::new(), 0, false);
    for token in line {
        for c in token.before.rsplit('\n').next().unwrap_or_default().chars() {
            is_quoted ^= c == '"';
            place += usize::from(Some(c) == mark && !is_quoted);
        }
        place += usize::from(mark.is_none() && !token.starts_line && token.role != Role::Label);
        cells.resize(place + 1, Vec::new());
        cells[place].push(*token);
    }
    cells
}

impl Column<'_> {
    fn name(&self) -> String {
        excerpt(&self.heading.iter().map(|it| it.text).collect::<Vec<_>>().join(" "))
    }

    /// Whether at least half of the cells that are filled hold a number.
    fn is_numeric(&self) -> bool {
        let count = self.cells.iter().filter(|cell| has_numbers(cell)).count();
        count > 0 && 2 * count >= self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    fn is_crowded(&self) -> bool {
        self.cells.iter().any(|cell| values(cell).len() > 1)
    }

    fn is_full(&self) -> bool {
        self.cells.iter().all(|cell| has_numbers(cell))
    }

    fn holds_ids(&self) -> bool {
        matches!(self.heading[..], [word] if word.role.takes_a_number())
    }

    fn counts_from(&self, first: u64) -> bool {
        self.cells.iter().zip(first..).all(|(cell, place)| values(cell) == [place])
    }

    /// Its heading, if that is one letter.
    fn letter(&self) -> Option<u32> {
        let [word] = self.heading[..] else { return None };
        word.text.chars().next().filter(|_| word.is_letter()).map(u32::from)
    }

    /// As `a` and `b` are, `h1` and `h2`, or `Left pile` and `Right pile`.
    fn is_in_series(&self, other: &Self) -> bool {
        let names_a_heap = |it: &Self| it.heading.len() > 1 && has(&it.heading, Role::Heap);
        match (&self.heading[..], &other.heading[..], self.letter().zip(other.letter())) {
            // In a contest, `n` and `m` are seldom two of a kind.
            (_, _, Some((own, others))) => {
                own.abs_diff(others) == 1 && own.min(others) != u32::from('m')
            }
            ([own, ..], [others, ..], _) if own.text == others.text => !own.role.takes_a_number(),
            _ => names_a_heap(self) && names_a_heap(other),
        }
    }

    fn is_like(&self, other: &Self) -> bool {
        let is_a_name = |it: &Self| {
            it.letter().is_none()
                && !it.heading.is_empty()
                && it.heading.iter().all(|it| it.role == Role::Unknown)
        };
        self.is_in_series(other) || (is_a_name(self) && is_a_name(other))
    }

    /// Whether its heading allows that it only numbers the rows, beside the `next` with numbers.
    fn may_name_rows(&self, next: Option<&Self>) -> bool {
        self.letter().is_none()
            && !has(&self.heading, Role::Stones)
            && next.is_none_or(|next| !self.is_like(next))
    }
}

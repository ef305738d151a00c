//! Every layout that some rows of numbers fit. None is preferred: where several fit, Solve asks.

use super::Shape;
use super::rows::{Name, NumberRow};
use crate::text::{Message, msg};

type Lines = [Vec<u64>];

#[derive(Clone, Debug)]
pub struct Fit {
    pub cases: Vec<Vec<u64>>,
    pub how: Message,
}

impl Fit {
    pub fn new(cases: Vec<Vec<u64>>, how: Message) -> Self {
        Self { cases, how }
    }
}

fn one(lines: &Lines) -> Fit {
    Fit::new(vec![lines.concat()], Message::default())
}

fn each(lines: &Lines) -> Fit {
    Fit::new(lines.to_vec(), msg!(LayoutEach).only_if(lines.len() > 1))
}

fn is_column(lines: &Lines) -> bool {
    lines.iter().all(|line| line.len() == 1)
}

fn without_first_numbers(lines: &Lines) -> Fit {
    let rest: Vec<_> = lines.iter().map(|line| line[1..].to_vec()).collect();
    Fit::new(if is_column(&rest) { vec![rest.concat()] } else { rest }, msg!(SkippedFirstNumbers))
}

/// `is_headed` is whether a heading stands above the rows, as none does in a contest's input.
pub fn all(rows: &[NumberRow], shape: Shape, is_headed: bool) -> Vec<Fit> {
    let Some(first) = rows.first() else { return Vec::new() };
    let lines: Vec<_> = rows.iter().map(|row| row.numbers.clone()).collect();
    let name = if rows.iter().all(|row| row.name == first.name) { first.name } else { Name::Loose };
    // One heap of Nim is no problem worth setting, but one heap of another game is.
    let are_heaps = matches!(shape, Shape::Heaps | Shape::Exactly(2) | Shape::Coins);
    match (name, is_column(&lines)) {
        (Name::Open, _) => vec![without_first_numbers(&lines), each(&lines)],
        _ if rows.len() == 1 => vec![one(&lines)],
        (Name::Heap, true) if shape != Shape::Exactly(1) => vec![one(&lines)],
        (Name::None, true) if is_headed && shape != Shape::Exactly(1) => vec![one(&lines)],
        (Name::Marker | Name::Other, true) if are_heaps => vec![one(&lines)],
        (Name::Marker | Name::Case, _) | (Name::Brackets, false) => vec![each(&lines)],
        (Name::Other, false) if lines.iter().all(|line| line.len() > 1) => vec![each(&lines)],
        (_, true) if shape == Shape::Coins => vec![one(&lines)],
        _ if shape == Shape::Coins => vec![each(&lines), one(&lines)],
        _ => unnamed(&lines, shape, name == Name::None),
    }
}

/// Lines whose names, unless they are bare, do not say what they are.
fn unnamed(lines: &Lines, shape: Shape, are_bare: bool) -> Vec<Fit> {
    let mut fits = Vec::from_iter(after_counts(lines));
    if let [count, rest @ ..] = lines {
        let counted =
            after_counts(rest).into_iter().chain([Fit::new(rest.to_vec(), Message::default())]);
        let counted = counted.filter(|fit| *count == [fit.cases.len() as u64]);
        fits.extend(counted.map(|fit| Fit::new(fit.cases, msg!(SkippedCaseCount) + fit.how)));
    }
    let open = lines.split_last().filter(|(last, _)| last.iter().all(|&it| it == 0)).map(|it| it.1);
    let closed = |fit: Fit| Fit::new(fit.cases, fit.how + msg!(SkippedClosingZero));
    fits.extend(open.and_then(after_counts).map(closed));
    // A lone number above whole lines of heaps is their count, if it can be.
    let longest = lines.iter().map(Vec::len).max().unwrap_or(0);
    let is_unwrapped = |fit: &Fit| fit.cases.iter().all(|case| case.len() <= longest);
    let has_count = are_bare && lines[0].len() == 1 && longest > 1 && fits.iter().any(is_unwrapped);
    if shape != Shape::Heaps || !(has_count || (are_bare && longest == 1)) {
        fits.extend(open.map(each).map(closed));
        fits.push(each(lines));
    }
    if !has_count {
        fits.push(one(lines));
    }
    if lines.iter().zip(1..).all(|(line, place)| line.len() > 1 && line[0] == place) {
        fits.push(without_first_numbers(lines));
    }
    fits
}

/// Cases that each begin with the count of their heaps, and end where a line does.
fn after_counts(lines: &Lines) -> Option<Fit> {
    let (mut cases, mut lines) = (Vec::new(), lines.iter());
    while let Some((&count, heaps)) = lines.next().and_then(|line| line.split_first()) {
        let mut heaps = heaps.to_vec();
        while (heaps.len() as u64) < count {
            heaps.extend(lines.next()?);
        }
        cases.push(Some(heaps).filter(|it| count > 0 && it.len() as u64 == count)?);
    }
    Some(Fit::new(cases, msg!(SkippedHeapCounts)))
}

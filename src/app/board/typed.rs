//! Moves as people type them: `2 3`, `take 3 from heap 2`, `both 3`, `turn 5 and 2`.

use super::{Board, Pile};
use crate::app::read::{ReadError, excerpt, numbers};
use crate::app::words;
use crate::nim_core::Move;

const NUMBERS: &str = "zero one two three four five six seven eight nine ten eleven twelve";
const ORDINALS: &str = "zeroth first second third fourth fifth sixth seventh eighth ninth tenth";
const ROW_WORDS: &str = "heap heaps row rows pile piles h r from in";
const COUNT_WORDS: &str = "take takes remove pick t turn flip";
const UNITS: &str = "stone stones coin coins";
const FILLERS: &str = "the and i please of out away off up over then number x";

/// Stands for "all" until the heap is known.
const ALL: u64 = u64::MAX;

/// The numbers of a typed move, sorted by what the words around them say that they are.
#[derive(Default)]
struct Phrase {
    rows: Vec<u64>,
    counts: Vec<u64>,
    /// Numbers that no word explains.
    bare: Vec<u64>,
    /// As in `take 2 3`, where the bare number could be the heap or the count.
    count_leads: bool,
    both: bool,
    names_coins: bool,
}

/// The move that `text` names, or a sentence on why it names none.
pub fn read(text: &str, board: &Board) -> Result<Move, String> {
    let help = || words::typing_help(&board.piles).to_owned();
    let phrase = Phrase::read(text).map_err(|fault| format!("{fault} {}", help()))?;
    let (rows, counts) = phrase.resolve(board).ok_or_else(help)?;
    let mut cells = Vec::new();
    for &row in &rows {
        let pile = board.piles[board.row_called(row)?];
        let is_senseless = if pile.is_coins() { counts.contains(&ALL) } else { counts.len() > 1 };
        if is_senseless {
            return Err(help());
        }
        for &count in &counts {
            cells.push(board.cell(row, if count == ALL { pile.size().into() } else { count })?);
        }
    }
    board.pick(&cells).ready().ok_or_else(|| board.objection(&cells))
}

impl Phrase {
    fn read(text: &str) -> Result<Self, String> {
        let words = split(&text.to_ascii_lowercase())?;
        let mut phrase = Self::default();
        // The last word that said what a number is; "and" carries it on to the next number.
        let mut lead = "";
        for (at, word) in words.iter().enumerate() {
            let next = words.get(at + 1).map_or("", String::as_str);
            let number = numbers::digits(word).map(|number| number.min(ALL - 1));
            if let Some(row) = find(ORDINALS, word) {
                phrase.rows.push(row);
            } else if word == "all" {
                phrase.counts.extend(numbers::digits(next).is_none().then_some(ALL));
            } else if word == "a" {
                phrase.counts.push(1);
            } else if let Some(number) = number.or(find(NUMBERS, word)) {
                let is = |list, word| find(list, word).is_some();
                // In "2nd heap, 3" the heap is already known.
                let names_row =
                    is(ROW_WORDS, lead) && (phrase.rows.is_empty() || words[at - 1] == "and");
                if is("st nd rd th", next) || (names_row && !is("stone stones", next)) {
                    phrase.rows.push(number);
                } else if is(COUNT_WORDS, lead)
                    || is(UNITS, lead)
                    || is(UNITS, next)
                    || next == "from"
                {
                    phrase.count_leads |= phrase.bare.is_empty();
                    phrase.counts.push(number);
                } else {
                    phrase.bare.push(number);
                }
                if next != "and" {
                    lead = "";
                }
            } else if word == "both" || word == "each" || word == "b" {
                phrase.both = true;
                lead = "take";
            } else if [ROW_WORDS, COUNT_WORDS, UNITS].iter().any(|list| find(list, word).is_some())
            {
                phrase.names_coins |= find("coin coins turn flip", word).is_some();
                lead = word;
            } else if find(FILLERS, word).or(find("st nd rd th", word)).is_none() {
                return Err(format!("“{}” is not part of a move.", excerpt(word)));
            }
        }
        Ok(phrase)
    }

    /// The rows and counts meant, filling in what the board makes obvious.
    fn resolve(mut self, board: &Board) -> Option<(Vec<u64>, Vec<u64>)> {
        let rows_where = |test: &dyn Fn(usize, Pile) -> bool| -> Vec<u64> {
            let rows = board.piles.iter().enumerate().filter(|&(row, &pile)| test(row, pile));
            rows.map(|(row, _)| row as u64 + 1).collect()
        };
        let numbers = self.counts.len() + self.bare.len();
        if self.rows.is_empty() {
            let coins = rows_where(&|_, pile| pile.is_coins());
            let stocked = rows_where(&|_, pile| pile.size() > 0);
            self.rows = if self.both {
                let pairs = rows_where(&|row, _| Pile::of(board.part(row)).len() == 2);
                if pairs.is_empty() { stocked } else { pairs }
            } else if coins.len() == 1 && (self.names_coins || board.piles.len() == 1) {
                coins
            } else if numbers == 1 && stocked.len() == 1 {
                stocked
            } else if !self.bare.is_empty() && !self.count_leads {
                vec![self.bare.remove(0)]
            } else {
                return None;
            };
        }
        self.counts.append(&mut self.bare);
        (1..=2).contains(&self.counts.len()).then_some((self.rows, self.counts))
    }
}

fn find(list: &str, word: &str) -> Option<u64> {
    list.split(' ').position(|own| own == word).map(|at| at as u64)
}

/// Runs of letters and runs of digits, so that `h2t3` is four words.
fn split(text: &str) -> Result<Vec<String>, String> {
    for word in text.split(numbers::is_separator) {
        if let Err(error @ (ReadError::Negative(_) | ReadError::Fraction(_))) =
            numbers::list(word, ALL)
            && !word.contains('/')
            && word.contains(|c: char| c.is_ascii_digit())
        {
            return Err(words::sentence(&error.to_string()));
        }
    }
    let mut spaced = String::new();
    let mut in_number = false;
    for c in text.chars() {
        if c.is_ascii_digit() != in_number {
            in_number = !in_number;
            spaced.push(' ');
        }
        spaced.push(if c.is_ascii_punctuation() || numbers::is_dash(c) { ' ' } else { c });
    }
    Ok(spaced
        .split(numbers::is_separator)
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect())
}

//! Who wins a puzzle, every winning move, and the working.

use super::Puzzle;
use crate::app::explain::{self, Columns};
use crate::app::prose::{Block, Entry, Sheet};
use crate::app::reason;
use crate::app::words;
use crate::nim_core::large::{self, Solution};
use crate::nim_core::{Coins, Part, Position, Rules, wythoff};

/// One subtraction heap up to this size gets a table of every smaller heap.
const LARGEST_TABLED: u64 = 100;

pub struct Answer {
    pub won: bool,
    pub why: String,
    pub move_count: usize,
    /// A line for each winning move, or for each heap that has several.
    pub moves: Vec<String>,
    /// The table that adds the values up, a row to a heap. It can be long.
    pub sum: Option<Sheet>,
    pub extra: Vec<Block>,
}

impl Answer {
    pub fn of(puzzle: &Puzzle, rules: Rules) -> Self {
        match puzzle {
            Puzzle::Nim(heaps) => Self::of_heaps(heaps, None, &large::nim(heaps, rules)),
            Puzzle::Subtraction { heaps, amounts } => Self::of_subtraction(heaps, amounts, rules),
            Puzzle::Wythoff(pair) => Self::of_wythoff(*pair, rules),
            Puzzle::Turtles(coins) => Self::of_turtles(*coins, rules),
        }
    }

    /// `values` holds the Grundy value of each size, unless sizes are their own values.
    fn of_heaps(heaps: &[u64], values: Option<&[u8]>, solution: &Solution) -> Self {
        let mut moves = Vec::new();
        for (index, (heap, takes)) in heaps.iter().zip(&solution.takes).enumerate() {
            let amounts = words::series(&mut takes.iter().map(u64::to_string), "or");
            match takes[..] {
                [] => {}
                [take] => moves.push(format!(
                    "Take {take} from heap {}, leaving {}",
                    index + 1,
                    heap - take
                )),
                _ => moves.push(format!("Take {amounts} from heap {}", index + 1)),
            }
        }
        let value = |heap: u64| values.map_or(heap, |values| values[heap as usize].into());
        let terms: Vec<[u64; 3]> =
            (1..).zip(heaps).map(|(at, &heap)| [at, heap, value(heap)]).collect();
        let reversal = match values {
            _ if !solution.reversed => "",
            None => " No heap has more than 1 stone, so misère reverses the verdict.",
            Some(_) => " No value is more than 1, so misère reverses the verdict.",
        };
        let of = if values.is_some() { "Grundy values" } else { "heaps" };
        Self {
            won: solution.won,
            why: format!("The nim-sum of the {of} is {}.{reversal}", solution.nim_sum.0),
            move_count: solution.takes.iter().map(Vec::len).sum(),
            moves,
            sum: Some(sum_sheet(&terms, values.is_some(), solution.nim_sum.0)),
            extra: Vec::new(),
        }
    }

    fn of_subtraction(heaps: &[u64], amounts: &[u64], rules: Rules) -> Self {
        let values = large::subtraction_values(heaps.iter().copied().max().unwrap_or(0), amounts);
        let mut answer = Self::of_heaps(
            heaps,
            Some(&values),
            &large::subtraction(heaps, amounts, &values, rules),
        );
        if let [0..=LARGEST_TABLED] = heaps {
            let row = |(heap, &value): (u64, &u8)| {
                let won = large::heap_is_won(value, rules);
                vec![
                    Entry::number(heap),
                    outcome(won, if won { " (won)" } else { " (lost)" }),
                    Entry::number(value.into()),
                ]
            };
            answer.extra = outcomes(Sheet {
                caption: "Every heap up to this one".to_owned(),
                head: ["Stones", "Outcome", "Grundy value"]
                    .iter()
                    .map(|text| Entry::new(text))
                    .collect(),
                rows: (0..).zip(&values).map(row).collect(),
                foot: None,
            });
        }
        answer
    }

    fn of_wythoff(pair @ [a, b]: [u64; 2], rules: Rules) -> Self {
        let line = |&[x, y]: &[u64; 2]| {
            let from = if y == b {
                "heap 1"
            } else if x == a {
                "heap 2"
            } else {
                "both heaps"
            };
            format!("Take {} from {from}, leaving {x} and {y}", (a - x).max(b - y))
        };
        let moves: Vec<String> = wythoff::winning_moves(pair, rules).iter().map(line).collect();
        let difference = a.abs_diff(b);
        let [smaller, larger] = wythoff::losing_pair(difference);
        let reverses = rules == Rules::Misere && wythoff::reverses(pair);
        let reversal = if reverses {
            " This is one of the four small pairs that misère reverses."
        } else {
            ""
        };
        Self {
            won: wythoff::is_won(pair, rules),
            why: format!(
                "The heaps differ by n = {difference}. In normal play the one lost pair with that \
                 difference is ⌊nφ⌋ = {smaller} and ⌊nφ⌋ + n = {larger}, where φ is the golden ratio.{reversal}"
            ),
            move_count: moves.len(),
            moves,
            sum: None,
            extra: if Part::wythoff(a, b).is_ok() {
                outcomes(wythoff_sheet(pair, rules))
            } else {
                Vec::new()
            },
        }
    }

    fn of_turtles(coins: Coins, rules: Rules) -> Self {
        let position = Position::from(Part::Turtles(coins));
        let nim_sum = position.nim_sum().0;
        let terms: Vec<[u64; 3]> =
            (1..).zip(coins.heads()).map(|(at, place)| [at, place.into(), place.into()]).collect();
        let mut sum = sum_sheet(&terms, false, nim_sum);
        (sum.head[0], sum.head[1]) = (Entry::new("Head"), Entry::new("Place"));
        let reversal = if position.is_reversed(rules) {
            " This row reverses, so misère flips the verdict."
        } else {
            ""
        };
        let moves = reason::winning_moves(&position, rules);
        Self {
            won: position.is_won(rules),
            why: format!(
                "The Grundy value is the nim-sum of the places of the heads: {nim_sum}.{reversal}"
            ),
            move_count: moves.len(),
            moves,
            sum: Some(sum),
            extra: vec![Block::plain(explain::derivation(&position, 0, rules))],
        }
    }
}

/// Each term is a number, a size and a Grundy value.
fn sum_sheet(terms: &[[u64; 3]], shows_values: bool, nim_sum: u64) -> Sheet {
    const MOST_COLUMNS: u32 = 7;
    let all = terms.iter().fold(1, |all, term| all | term[2]);
    let columns = (all.ilog2() < MOST_COLUMNS).then(|| Columns::new(all, nim_sum));
    let binary = |value: u64| match &columns {
        Some(columns) => columns.digits(value),
        None => long_binary(value, all.ilog2() + 1),
    };
    let line = |name: Entry, size: Entry, value: Entry, digits: Entry| match shows_values {
        true => vec![name, size, value, digits],
        false => vec![name, value, digits],
    };
    let row = |&[at, size, value]: &[u64; 3]| {
        line(Entry::number(at), Entry::number(size), Entry::number(value), binary(value))
    };
    let value_heading = Entry::new(if shows_values { "Grundy value" } else { "Stones" });
    let binary_heading = columns.as_ref().map_or_else(|| Entry::new("Binary"), Columns::heading);
    Sheet {
        caption: "Adding up in binary, without carrying".to_owned(),
        head: line(Entry::new("Heap"), Entry::new("Stones"), value_heading, binary_heading),
        rows: terms.iter().map(row).collect(),
        foot: Some(line(
            Entry::new("Nim-sum"),
            Entry::default(),
            Entry::number(nim_sum),
            binary(nim_sum),
        )),
    }
}

/// Too many digits for a column each: groups of four, which wrap alike in every row.
fn long_binary(value: u64, width: u32) -> Entry {
    let mut text = String::new();
    for bit in (0..width.next_multiple_of(4)).rev() {
        text.push(if value >> bit & 1 == 1 { '1' } else { '0' });
        if bit % 4 == 0 && bit > 0 {
            text.push(' ');
        }
    }
    Entry::new(&text)
}

fn wythoff_sheet([a, b]: [u64; 2], rules: Rules) -> Sheet {
    let entry = |x: u64, y: u64| {
        let value = Part::wythoff(x, y).map_or(0, |part| part.grundy().0);
        outcome(wythoff::is_won([x, y], rules), &format!("\u{a0}{value}"))
    };
    let line = |first: Entry, rest: &dyn Fn(u64) -> Entry| {
        let mut line = vec![first];
        line.extend((0..b + 1).map(rest));
        line
    };
    Sheet {
        caption: "Outcome and Grundy value, with heap 1 down and heap 2 across".to_owned(),
        head: line(Entry::new("Heaps"), &Entry::number),
        rows: (0..a + 1).map(|x| line(Entry::number(x), &|y| entry(x, y))).collect(),
        foot: None,
    }
}

fn outcome(won: bool, suffix: &str) -> Entry {
    Entry { marked: !won, ..Entry::new(&format!("{}{suffix}", if won { "N" } else { "P" })) }
}

fn outcomes(sheet: Sheet) -> Vec<Block> {
    let key =
        "N is a win for the next player, the one to move. P is a win for the previous player.";
    vec![Block::plain(key), Block::Sheet(sheet)]
}

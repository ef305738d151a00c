//! Parts of different games side by side, written as in `n5-s7x1x3x4-w3x5-cHTH`.

use super::random::roll;
use super::rulebook::PartRules;
use super::wythoff::Wythoff;
use super::{Headings, Last, Preset, Random, Rulebook, StartField, turtles};
use crate::board::{Board, Pieces, Row};
use crate::nim_core::{Amounts, Part, Position, PositionError, Rules, Stones};
use crate::notation::{ReadError, coins, dashed, excerpt, numbers};
use crate::text::{Message, msg};

const MOST_PARTS: usize = 6;

pub struct Mixed {
    /// Finds the game of any part.
    pub part_rules: fn(&Part) -> Box<dyn PartRules>,
}

impl Rulebook for Mixed {
    fn start_field(&self) -> StartField {
        StartField::Parts
    }

    fn start_help(&self) -> Message {
        msg!(MixedHelp)
    }

    fn presets(&self) -> Vec<Preset> {
        vec![
            Preset::new(msg!(MixedOneOfEach), "n3-s7x1x3x4-w2x4-cHTHH"),
            Preset::new(msg!(MixedNimAndCoins), "n6-cTHHTH"),
            Preset::new(msg!(MixedLarger), "n7-s13x2x3x7-w6x9-cTHHTHTH"),
        ]
    }

    fn read_start(&self, text: &str, _: &[u64]) -> Result<Vec<Part>, ReadError> {
        let words = text.split(|c| numbers::is_separator(c) || numbers::is_dash(c));
        let parts: Vec<Part> =
            words.filter(|word| !word.is_empty()).map(read_part).collect::<Result<_, _>>()?;
        if parts.len() > MOST_PARTS {
            return Err(ReadError::TooManyParts(parts.len(), MOST_PARTS));
        }
        Ok(parts)
    }

    fn random_start(&self, _: &[u64], random: &mut Random) -> Result<Vec<Part>, PositionError> {
        Ok(vec![
            Part::heap(roll(1, 7, random))?,
            Part::subtraction(roll(3, 7, random), Amounts::new(&[1, 3, 4])?)?,
            Part::wythoff(roll(1, 7, random), roll(1, 7, random))?,
            turtles::random_row(5, random)?,
        ])
    }

    fn rule(&self, _: &Position, _: Pieces) -> Message {
        msg!(MixedRule)
    }

    fn last(&self, _: &Position, _: Pieces) -> Last {
        Last::Move
    }

    fn headings(&self, rules: Rules, _: Pieces) -> Headings {
        let caption = match rules {
            Rules::Normal => msg!(MixedCaption),
            Rules::Misere => msg!(MixedMisereCaption),
        };
        Headings { caption, name: msg!(ColumnPart), holds: msg!(ColumnHolds) }
    }

    fn write_start(&self, start: &Position, _: &[Row]) -> String {
        dashed(start.parts().iter().filter_map(|part| (self.part_rules)(part).notation()))
    }

    fn mixes_parts(&self) -> bool {
        true
    }

    fn instruction(&self, rows: &[Row], pieces: Pieces) -> Message {
        let has = |is_heap| rows.iter().any(|row| row.count().is_some() == is_heap);
        match (has(true), has(false)) {
            (true, true) => msg!(PickAStoneOrHead { pieces }),
            (true, false) => msg!(PickABrightStone { pieces }),
            (false, _) => msg!(PickAHead),
        }
    }

    fn remaining(&self, rows: &[Row]) -> Message {
        let (heaps, coins): (Vec<Row>, Vec<Row>) = rows.iter().partition(|it| it.count().is_some());
        let stones: usize = heaps.iter().map(|heap| usize::from(heap.size())).sum();
        match (heaps.len(), coins.len()) {
            (_, 0) => Message::verbatim(stones),
            (0, _) => turtles::Turtles.remaining(&coins),
            _ => msg!(StonesAndHeads { stones, heads: turtles::heads(&coins) }),
        }
    }

    fn more_typing_help(&self, board: &Board) -> Message {
        Wythoff.more_typing_help(board) + turtles::Turtles.more_typing_help(board)
    }
}

fn read_part(word: &str) -> Result<Part, ReadError> {
    let not_a_part = || ReadError::NotAPart(excerpt(word));
    let lower = word.to_ascii_lowercase();
    let (letter, rest) = lower.split_at_checked(1).ok_or_else(not_a_part)?;
    if letter == "c" {
        return Ok(Part::Turtles(coins::read(rest)?));
    }
    let mut sizes = Vec::new();
    for size in rest.split(['x', '×']) {
        numbers::digits(size).ok_or_else(not_a_part)?;
        sizes.push(numbers::one(size, Stones::MAX.into())?);
    }
    Ok(match (letter, &sizes[..]) {
        ("n", &[stones]) => Part::heap(stones)?,
        ("s", &[stones, ref take @ ..]) => Part::subtraction(stones, Amounts::new(take)?)?,
        ("w", &[a, b]) => Part::wythoff(a, b)?,
        _ => return Err(not_a_part()),
    })
}

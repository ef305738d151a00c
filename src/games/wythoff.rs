//! Wythoff's game: take any number from one of two heaps, or the same number from both.

use super::random::roll;
use super::rulebook::PartRules;
use super::{Last, Plot, Preset, Random, Rulebook, StartField, stones, typed};
use crate::board::{Board, Cells, Pieces, Row};
use crate::nim_core::{Part, Position, PositionError, Rules, Stones, wythoff};
use crate::notation::{ReadError, numbers};
use crate::text::{Message, msg};

pub struct Wythoff;

impl Rulebook for Wythoff {
    fn start_field(&self) -> StartField {
        StartField::Heaps
    }

    fn start_help(&self) -> Message {
        msg!(WythoffHelp)
    }

    fn presets(&self) -> Vec<Preset> {
        vec![
            Preset::new(msg!(WythoffSmall), "5-7"),
            Preset::new(msg!(WythoffMedium), "9-14"),
            Preset::new(msg!(WythoffLarge), "20-31"),
        ]
    }

    fn read_start(&self, text: &str, _: &[u64]) -> Result<Vec<Part>, ReadError> {
        match numbers::sizes(text)?[..] {
            [a, b] => Ok(vec![Part::wythoff(a, b)?]),
            ref heaps => Err(ReadError::NotAPair(heaps.len())),
        }
    }

    fn random_start(&self, _: &[u64], random: &mut Random) -> Result<Vec<Part>, PositionError> {
        Ok(vec![Part::wythoff(roll(3, 14, random), roll(3, 14, random))?])
    }

    fn rule(&self, _: &Position, _: Pieces) -> Message {
        msg!(WythoffRule)
    }

    fn last(&self, _: &Position, pieces: Pieces) -> Last {
        Last::Piece(pieces)
    }

    fn plot(&self, start: &Position, now: &Position, rules: Rules) -> Option<Plot> {
        let heaps = |position: &Position| match position.parts() {
            [Part::Wythoff(a, b)] => Some([a.count(), b.count()]),
            _ => None,
        };
        let reach = heaps(start)?.into_iter().max()?;
        let pairs = (0..=reach).flat_map(|a| (0..=reach).map(move |b| [a, b]));
        let is_lost = |pair: &[u8; 2]| !wythoff::is_won(pair.map(u64::from), rules);
        Some(Plot { reach, losing: pairs.filter(is_lost).collect(), here: heaps(now)? })
    }

    fn more_typing_help(&self, board: &Board) -> Message {
        let both = typed::pairs(board).find(|[first, second]| first.row != second.row);
        let Some([first, second]) = both else { return Message::default() };
        let heaps = board.rows.len();
        msg!(TypingBoth { count: first.number, first: first.row, second: second.row, heaps })
    }
}

pub struct Pair(pub Stones, pub Stones);

impl PartRules for Pair {
    fn rows(&self) -> Vec<Row> {
        vec![stones::row(self.0), stones::row(self.1)]
    }

    fn taps(&self, taken: Cells) -> Cells {
        stones::taps(taken)
    }

    fn notation(&self) -> Option<String> {
        Some(format!("w{}x{}", self.0.count(), self.1.count()))
    }

    fn rule(&self) -> Message {
        msg!(WythoffPartRule)
    }

    fn objection(&self) -> Message {
        msg!(WythoffObjection)
    }

    fn reversal(&self) -> Message {
        msg!(WythoffReversal)
    }
}

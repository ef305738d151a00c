//! Nim: take any number of stones from one heap.

use super::random::roll;
use super::rulebook::PartRules;
use super::{Headings, Last, Preset, Random, Rulebook, StartField, Theory, stones};
use crate::board::{Cells, Pieces, Row};
use crate::nim_core::{Part, Position, PositionError, Rules, Stones};
use crate::notation::{Choice, ReadError, numbers};
use crate::text::{Message, msg};

pub struct Nim;

impl Rulebook for Nim {
    fn start_field(&self) -> StartField {
        StartField::Heaps
    }

    fn start_help(&self) -> Message {
        msg!(HeapsHelp)
    }

    fn presets(&self) -> Vec<Preset> {
        vec![
            Preset::new(msg!(NimClassic), "3-4-5"),
            Preset::new(msg!(NimFourHeaps), "1-3-5-7"),
            Preset::new(msg!(NimFiveHeaps), "1-2-3-4-5"),
            Preset::new(msg!(NimOddHeaps), "3-5-7"),
        ]
    }

    fn read_start(&self, text: &str, _: &[u64]) -> Result<Vec<Part>, ReadError> {
        numbers::sizes(text)?.into_iter().map(|stones| Ok(Part::heap(stones)?)).collect()
    }

    fn random_start(&self, _: &[u64], random: &mut Random) -> Result<Vec<Part>, PositionError> {
        (0..3).map(|_| Part::heap(roll(1, 7, random))).collect()
    }

    fn rule(&self, position: &Position, _: Pieces) -> Message {
        msg!(NimRule { heaps: position.parts().len() })
    }

    fn last(&self, _: &Position, pieces: Pieces) -> Last {
        Last::Piece(pieces)
    }

    fn theory(&self) -> Theory {
        Theory::Sizes
    }

    fn headings(&self, _: Rules, pieces: Pieces) -> Headings {
        Headings { caption: msg!(NimCaption), name: msg!(ColumnHeap), holds: pieces.label() }
    }
}

pub struct Heap(pub Stones);

impl PartRules for Heap {
    fn rows(&self) -> Vec<Row> {
        vec![stones::row(self.0)]
    }

    fn taps(&self, taken: Cells) -> Cells {
        stones::taps(taken)
    }

    fn notation(&self) -> Option<String> {
        Some(format!("n{}", self.0.count()))
    }

    fn rule(&self) -> Message {
        msg!(NimPartRule)
    }

    fn objection(&self) -> Message {
        msg!(NimObjection)
    }

    fn reversal(&self) -> Message {
        msg!(HeapReversal)
    }
}

//! Subtraction games: take one of the allowed amounts from one heap.

use super::random::roll;
use super::rulebook::PartRules;
use super::{Last, Preset, Random, Rulebook, StartField, stones};
use crate::board::{Cells, Pieces, Row};
use crate::nim_core::{Amounts, Part, Position, PositionError, Stones};
use crate::notation::{ReadError, amounts, dashed, numbers};
use crate::text::{Message, msg};

pub struct Subtraction;

impl Rulebook for Subtraction {
    fn start_field(&self) -> StartField {
        StartField::Heaps
    }

    fn start_help(&self) -> Message {
        msg!(HeapsHelp)
    }

    fn presets(&self) -> Vec<Preset> {
        vec![
            Preset { label: msg!(SubtractionOneHeap), start: "21", take: &[1, 2, 3] },
            Preset { label: msg!(SubtractionThreeHeaps), start: "5-6-7", take: &[1, 3, 4] },
        ]
    }

    fn read_start(&self, text: &str, take: &[u64]) -> Result<Vec<Part>, ReadError> {
        let amounts = Amounts::new(take)?;
        let heap = |stones| Ok(Part::subtraction(stones, amounts)?);
        numbers::sizes(text)?.into_iter().map(heap).collect()
    }

    fn random_start(&self, take: &[u64], random: &mut Random) -> Result<Vec<Part>, PositionError> {
        let amounts = Amounts::new(take)?;
        let least = take.first().copied().unwrap_or(1);
        let most = (least + 11).min(Stones::MAX.into());
        (0..3).map(|_| Part::subtraction(roll(least, most, random), amounts)).collect()
    }

    /// One pile is followed by one pile.
    fn next_start(
        &self,
        last: &Position,
        take: &[u64],
        random: &mut Random,
    ) -> Result<Vec<Part>, PositionError> {
        match last.parts() {
            [_] => Ok(vec![Part::subtraction(
                roll(10, Stones::MAX.into(), random),
                Amounts::new(take)?,
            )?]),
            _ => self.random_start(take, random),
        }
    }

    fn rule(&self, position: &Position, pieces: Pieces) -> Message {
        let [Part::Subtraction(_, amounts), ..] = position.parts() else {
            return Message::default();
        };
        msg!(SubtractionRule {
            amounts: amounts::in_words(*amounts),
            heaps: position.parts().len(),
            pieces
        })
    }

    fn last(&self, position: &Position, pieces: Pieces) -> Last {
        match position.parts() {
            [Part::Subtraction(_, amounts), ..] if amounts.iter().any(|it| it == 1) => {
                Last::Piece(pieces)
            }
            _ => Last::Move,
        }
    }

    /// Those who want the game of 21 do not know it as "Subtraction".
    fn menu_name(&self) -> Option<Message> {
        Some(msg!(GameOnePile))
    }

    fn has_amounts(&self) -> bool {
        true
    }

    fn instruction(&self, _: &[Row], pieces: Pieces) -> Message {
        msg!(PickABrightStone { pieces })
    }
}

pub struct Heap(pub Stones, pub Amounts);

impl PartRules for Heap {
    fn rows(&self) -> Vec<Row> {
        vec![stones::row(self.0)]
    }

    fn taps(&self, taken: Cells) -> Cells {
        stones::taps(taken)
    }

    fn notation(&self) -> Option<String> {
        Some(format!("s{}x{}", self.0.count(), dashed(self.1.iter()).replace('-', "x")))
    }

    fn rule(&self) -> Message {
        msg!(SubtractionPartRule { amounts: amounts::in_words(self.1) })
    }

    fn objection(&self) -> Message {
        msg!(SubtractionObjection { amounts: amounts::in_words(self.1) })
    }

    fn amounts(&self) -> Option<Amounts> {
        Some(self.1)
    }

    fn reversal(&self) -> Message {
        msg!(HeapReversal)
    }
}

//! What the two drills on Grundy values ask: the game that each deals, and the values to be found in it.

use crate::games::{self, Random, heap_size, heaps_up_to};
use crate::nim_core::{Part, Position, Rules};
use crate::notation::choice;
use crate::session::{Game, explain};
use crate::setup::link;
use crate::text::{Join, Message, SumTable, msg};
use rand::RngExt;
use rand::seq::IndexedRandom;

/// None has more than three, so no value is over 3.
const AMOUNTS: [&str; 8] = ["1-3-4", "2-3", "1-4", "1-2-4", "2-3-5", "1-4-5", "2-5", "1-2-6"];
/// The last heap of a table.
const LARGEST_TABLED: u8 = 11;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ValueQuestion {
    Table,
    Sum,
}

choice!(ValueQuestion {
    Table => ("grundy-table", DrillGrundyTable),
    Sum => ("sum-of-games", DrillSumOfGames),
});

/// One value that is asked for.
pub struct Blank {
    /// What stands over it.
    pub name: Message,
    pub question: Message,
    pub value: u64,
    /// How it is found, in words or in binary.
    pub why: Message,
    pub table: Option<SumTable>,
}

impl ValueQuestion {
    /// A game that does not start from `last`. A sum always has a winning move.
    pub fn deal(self, last: Option<&Position>, random: &mut Random) -> Game {
        loop {
            let amounts: [&str; 2] = AMOUNTS.sample_array(random).unwrap_or_default();
            let query = match self {
                Self::Table => format!("heaps={LARGEST_TABLED}&take={}", amounts[0]),
                Self::Sum => {
                    let nim = random.random_range(1..=5u8);
                    let heap = |own: &&str| {
                        format!("-s{}x{}", random.random_range(4..=7u8), own.replace('-', "x"))
                    };
                    format!(
                        "game=mixed&parts=n{nim}{}",
                        amounts.iter().map(heap).collect::<String>()
                    )
                }
            };
            let game = Game::deal(link::read(&query).setup, random);
            let start = game.position();
            if last != Some(start) && (self == Self::Table || start.is_won(Rules::Normal)) {
                return game;
            }
        }
    }

    /// The largest number that is offered as an answer.
    pub fn largest_answer(self) -> u64 {
        match self {
            Self::Table => 3,
            Self::Sum => 7,
        }
    }

    /// The game, in words.
    pub fn rules(self, start: &Position) -> Vec<Message> {
        let rule = |part: &Part| games::part_rules(part).rule();
        let numbered = |(number, part): (usize, &Part)| {
            msg!(ValuesPart { number, count: heap_size(part), rule: rule(part) })
        };
        match self {
            Self::Table => start
                .parts()
                .iter()
                .map(|part| msg!(ValuesTableRule { rule: rule(part) }))
                .collect(),
            Self::Sum => (1..).zip(start.parts()).map(numbered).collect(),
        }
    }

    pub fn blanks(self, game: &Game) -> Vec<Blank> {
        let start = game.position_at(0);
        let derivation = |part: &Part| explain::derivation(part, Rules::Normal);
        if self == Self::Table {
            let blank = |part: Part| Blank {
                name: Message::verbatim(heap_size(&part)),
                question: msg!(ValuesAskHeap { heap: heap_size(&part) }),
                value: part.grundy().0,
                why: derivation(&part),
                table: None,
            };
            return start.parts().iter().flat_map(heaps_up_to).map(blank).collect();
        }
        let blank = |(number, part): (usize, &Part)| {
            let values = heaps_up_to(part).into_iter().map(|heap| heap.grundy().0);
            let so_far = msg!(ValuesFromZero { values: Message::list(Join::Commas, values) });
            Blank {
                name: msg!(ValuesPartName { number }),
                question: msg!(ValuesAskPart { number }),
                value: part.grundy().0,
                why: derivation(part) + so_far,
                table: None,
            }
        };
        let total = Blank {
            name: msg!(NimSum),
            question: msg!(ValuesAskSum),
            value: start.nim_sum().0,
            why: Message::default(),
            table: Some(explain::table(game)),
        };
        (1..).zip(start.parts()).map(blank).chain([total]).collect()
    }
}

//! Races: count upwards by the allowed amounts, as far as a target.

use super::random::roll;
use super::rulebook::PartRules;
use super::{Last, Preset, Random, Rulebook, StartField, typed};
use crate::board::{
    Board, Cells, LegendEntry, Look, MoveText, Pick, Pieces, Row, RowKind, Tap, first_cells,
};
use crate::nim_core::{Amounts, Move, Part, Position, PositionError, Race};
use crate::notation::{ReadError, Word, amounts, numbers};
use crate::text::{Message, Value, msg};

pub struct Races;

impl Rulebook for Races {
    fn start_field(&self) -> StartField {
        StartField::Target
    }

    fn start_help(&self) -> Message {
        msg!(RaceHelp)
    }

    fn presets(&self) -> Vec<Preset> {
        vec![
            Preset { label: msg!(RaceShort), start: "21", take: &[1, 2, 3] },
            Preset { label: msg!(RaceMiddle), start: "23", take: &[1, 2, 3, 4] },
            Preset { label: msg!(RaceLong), start: "100", take: &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10] },
        ]
    }

    fn read_start(&self, text: &str, take: &[u64]) -> Result<Vec<Part>, ReadError> {
        let [target] = numbers::loose_list(text, Race::MAX.into())?[..] else {
            return Err(ReadError::NotOneTarget);
        };
        Ok(vec![Part::Race(Race::new(target, Amounts::new(take)?)?)])
    }

    fn random_start(&self, take: &[u64], random: &mut Random) -> Result<Vec<Part>, PositionError> {
        // A few rounds, however large the amounts are.
        let least = (3 * take.last().unwrap_or(&1) + 6).min(70);
        Ok(vec![Part::Race(Race::new(roll(least, least + 20, random), Amounts::new(take)?)?)])
    }

    fn rule(&self, position: &Position, _: Pieces) -> Message {
        let [Part::Race(race)] = position.parts() else { return Message::default() };
        Track(*race).rule()
    }

    fn last(&self, position: &Position, _: Pieces) -> Last {
        match position.parts() {
            [Part::Race(race)] if race.amounts().iter().any(|it| it == 1) => {
                Last::Number(race.target())
            }
            _ => Last::Move,
        }
    }

    fn pile_name(&self, track: &Row) -> Message {
        msg!(SummaryRace { target: track.length })
    }

    fn has_amounts(&self) -> bool {
        true
    }

    fn has_pieces(&self) -> bool {
        false
    }

    fn instruction(&self, _: &[Row], _: Pieces) -> Message {
        msg!(PickANumber)
    }

    fn fact_names(&self, _: Pieces) -> [Message; 2] {
        [msg!(FactToGo), msg!(FactTotal)]
    }

    fn typed_move(&self, words: &[Word], board: &Board, help: Message) -> Result<Move, Message> {
        let Some(amount) = added(words, total(&board.rows[0]).into()) else { return Err(help) };
        board.move_of(&[board.cell(1, amount)?]).map_err(|objection| objection + help)
    }

    fn more_typing_help(&self, board: &Board) -> Message {
        let Some(tap) = typed::example(board) else { return Message::default() };
        msg!(TypingTotal { total: total(&board.rows[0]) + tap.number })
    }
}

/// How much a move in a race adds: `3`, `add 3`, `say 15`, or the numbers themselves, `13 14 15`.
fn added(words: &[Word], total: u64) -> Option<u64> {
    use Word::*;
    match *words {
        [Number(amount)] | [Add, Number(amount)] => Some(amount),
        [Say | To, Number(reached)] | [Say, To, Number(reached)] => reached.checked_sub(total),
        [Say, ref said @ ..] | ref said => {
            let said = match said {
                [first @ .., And, last] if !first.is_empty() => {
                    [first, std::slice::from_ref(last)].concat()
                }
                _ => said.to_vec(),
            };
            let counts_on = said.iter().zip(total + 1..).all(|(word, next)| *word == Number(next));
            (counts_on && !said.is_empty()).then_some(said.len() as u64)
        }
    }
}

pub struct Track(pub Race);

impl PartRules for Track {
    fn rows(&self) -> Vec<Row> {
        let unsaid = first_cells(self.0.target()) - first_cells(self.0.total());
        vec![Row::new(&Tracks, self.0.target(), unsaid)]
    }

    /// A tap says its number and all those before it.
    fn taps(&self, said: Cells) -> Cells {
        said & !(said >> 1)
    }

    fn notation(&self) -> Option<String> {
        None
    }

    fn amounts(&self) -> Option<Amounts> {
        Some(self.0.amounts())
    }

    fn rule(&self) -> Message {
        msg!(RaceRule { amounts: amounts::in_words(self.0.amounts()) })
    }

    fn objection(&self) -> Message {
        msg!(RaceObjection { amounts: amounts::in_words(self.0.amounts()) })
    }

    fn reversal(&self) -> Message {
        msg!(HeapReversal)
    }
}

/// The numbers from 1 to the target. Those that have been said have left it.
struct Tracks;

fn total(track: &Row) -> u8 {
    track.length - track.size()
}

impl RowKind for Tracks {
    fn key(&self) -> &'static str {
        "track"
    }

    fn look(&self) -> Look {
        Look { height: 10, counts_up: true }
    }

    fn count(&self, track: &Row) -> Option<u8> {
        Some(total(track))
    }

    fn number(&self, track: &Row, index: u8) -> u8 {
        index + 1 - total(track)
    }

    fn out_of_reach(&self, track: &Row, number: u64) -> Message {
        if number == 0 { msg!(AddAtLeastOne) } else { msg!(PassesTarget { target: track.length }) }
    }

    fn name(&self, _: &Row) -> Message {
        msg!(TrackName)
    }

    fn holds(&self, track: &Row) -> Message {
        msg!(HoldsTotal { total: total(track) })
    }

    fn spoken(&self, track: &Row) -> Message {
        msg!(PositionTotal { total: total(track) })
    }

    fn piece_name(&self, track: &Row, index: u8) -> Message {
        msg!(NumberName { place: index + 1, count: track.length })
    }

    fn piece_effect(&self, track: &Row, index: u8) -> Message {
        msg!(Adds { count: self.number(track, index) })
    }

    fn verb(&self) -> Message {
        msg!(Add)
    }

    fn move_text(&self, taps: &[Tap], _: usize) -> MoveText {
        MoveText { shape: "add", what: taps[0].number.into(), rows: Message::default() }
    }

    fn next_step(&self, _: &Pick, _: bool) -> Message {
        msg!(AddOrPickAgain)
    }

    fn legend(&self, [own, other]: [Value; 2]) -> Vec<LegendEntry> {
        vec![
            ("key-picked", msg!(LegendPicked)),
            ("key-said", msg!(LegendSaid { who: own })),
            ("key-said-theirs", msg!(LegendSaid { who: other })),
        ]
    }
}

//! Turning Turtles: flip a head to tails and, if you like, one coin to its left.

use super::random::roll;
use super::rulebook::PartRules;
use super::{Headings, Last, Preset, Random, Rulebook, StartField, typed};
use crate::board::{
    Board, LegendEntry, Look, MoveText, Pick, Pieces, Row, RowKind, Tap, first_cells, indexes,
};
use crate::nim_core::{Coins, Part, Position, PositionError, Rules};
use crate::notation::{ReadError, Vocabulary, coins, dashed};
use crate::text::{Join, Message, Value, msg};

pub struct Turtles;

impl Rulebook for Turtles {
    fn start_field(&self) -> StartField {
        StartField::Coins
    }

    fn start_help(&self) -> Message {
        msg!(TurtlesHelp)
    }

    fn presets(&self) -> Vec<Preset> {
        vec![
            Preset::new(msg!(TurtlesSeven), "THHTHTH"),
            Preset::new(msg!(TurtlesEleven), "HTTHHTHTTHH"),
            Preset::new(msg!(TurtlesFifteen), "THHTTHTHHTTHTHH"),
        ]
    }

    fn read_start(&self, text: &str, _: &[u64]) -> Result<Vec<Part>, ReadError> {
        Ok(vec![Part::Turtles(coins::read(text)?)])
    }

    fn random_start(&self, _: &[u64], random: &mut Random) -> Result<Vec<Part>, PositionError> {
        Ok(vec![random_row(9, random)?])
    }

    fn rule(&self, _: &Position, _: Pieces) -> Message {
        msg!(TurtlesRule)
    }

    fn last(&self, _: &Position, _: Pieces) -> Last {
        Last::Move
    }

    fn headings(&self, _: Rules, _: Pieces) -> Headings {
        Headings { caption: msg!(ValuesCaption), name: msg!(ColumnRow), holds: msg!(ColumnCoins) }
    }

    fn has_pieces(&self) -> bool {
        false
    }

    fn instruction(&self, _: &[Row], _: Pieces) -> Message {
        msg!(PickAHead)
    }

    fn write_start(&self, _: &Position, rows: &[Row]) -> String {
        dashed(rows.iter().map(written))
    }

    fn respell_start(&self, typed: &str, vocabulary: &Vocabulary) -> String {
        vocabulary.as_coins(typed)
    }

    fn remaining(&self, rows: &[Row]) -> Message {
        msg!(HoldsHeads { count: heads(rows) })
    }

    fn more_typing_help(&self, board: &Board) -> Message {
        let pair = typed::pairs(board).find(|[left, right]| left.row == right.row);
        let Some([left, right]) = pair else { return Message::default() };
        let rows = board.rows.len();
        msg!(TypingTwoCoins { row: left.row, first: right.number, second: left.number, rows })
    }
}

pub fn heads(rows: &[Row]) -> u32 {
    rows.iter().map(|row| row.face_up.count_ones()).sum()
}

/// As a link writes it.
fn written(row: &Row) -> String {
    (0..row.length).map(|index| if row.is_face_up(index) { 'H' } else { 'T' }).collect()
}

pub fn random_row(count: u8, random: &mut Random) -> Result<Part, PositionError> {
    let faces: Vec<bool> = (0..count).map(|_| roll(0, 1, random) == 0).collect();
    Coins::new(&faces).map(Part::Turtles)
}

pub struct CoinRow(pub Coins);

impl PartRules for CoinRow {
    fn rows(&self) -> Vec<Row> {
        let face_up = self.0.heads().map(|place| 1 << (place - 1)).sum();
        vec![Row { face_up, ..Row::new(&CoinRows, self.0.count(), first_cells(self.0.count())) }]
    }

    fn notation(&self) -> Option<String> {
        Some(format!("c{}", written(&self.rows()[0])))
    }

    fn rule(&self) -> Message {
        msg!(TurtlesPartRule)
    }

    fn objection(&self) -> Message {
        msg!(TurtlesObjection)
    }

    fn reversal(&self) -> Message {
        msg!(TurtlesReversal)
    }
}

/// A coin that is face up shows heads.
struct CoinRows;

impl RowKind for CoinRows {
    fn key(&self) -> &'static str {
        "coins"
    }

    fn look(&self) -> Look {
        // Each coin has its number under it.
        Look { height: 14, counts_up: false }
    }

    fn out_of_reach(&self, row: &Row, _: u64) -> Message {
        msg!(CoinsRun { count: row.length })
    }

    fn name(&self, row: &Row) -> Message {
        if row.is_alone { msg!(CoinsName) } else { msg!(RowName { row: row.index + 1 }) }
    }

    fn holds(&self, row: &Row) -> Message {
        msg!(HoldsHeads { count: row.face_up.count_ones() })
    }

    fn label(&self, row: &Row) -> Message {
        coins::letters((0..row.length).map(|index| row.is_face_up(index)))
    }

    fn spoken(&self, row: &Row) -> Message {
        let places = Message::list(Join::And, indexes(row.face_up).map(|index| index + 1));
        match row.is_alone {
            true => msg!(PositionCoins { places }),
            false => msg!(PositionRow { row: row.index + 1, places }),
        }
    }

    fn piece_class(&self, row: &Row, index: u8) -> &'static str {
        if row.is_face_up(index) { "coin heads" } else { "coin tails" }
    }

    fn piece_name(&self, row: &Row, index: u8) -> Message {
        let (place, count, face) = (index + 1, row.length, coins::face(row.is_face_up(index)));
        match row.is_alone {
            true => msg!(CoinName { place, count, face }),
            false => msg!(CoinInRowName { row: row.index + 1, place, count, face }),
        }
    }

    fn piece_effect(&self, row: &Row, index: u8) -> Message {
        if row.is_face_up(index) { msg!(TurnsToTails) } else { msg!(TurnsToHeads) }
    }

    fn verb(&self) -> Message {
        msg!(Flip)
    }

    fn move_text(&self, taps: &[Tap], rows: usize) -> MoveText {
        let shape = match (taps.len(), rows) {
            (1, 1) => "coin",
            (_, 1) => "coins",
            (1, _) => "coin-in-row",
            _ => "coins-in-row",
        };
        let what = Message::list(Join::And, taps.iter().map(|tap| tap.number)).into();
        MoveText { shape, what, rows: Message::verbatim(taps[0].row) }
    }

    fn next_step(&self, pick: &Pick, can_grow: bool) -> Message {
        match (pick, pick.cells()) {
            (Pick::Partial(_), _) => msg!(PickAHeadToTheRight),
            (_, [_]) if can_grow => msg!(FlipOrPickSecondCoin),
            (_, [_]) => msg!(FlipOrPickAgain),
            _ => msg!(FlipBoth),
        }
    }

    fn hint(&self, row: &Row, index: u8) -> Message {
        match row.is_alone {
            true => msg!(HintHead { place: index + 1 }),
            false => msg!(HintRow { row: row.index + 1 }),
        }
    }

    fn legend(&self, _: [Value; 2]) -> Vec<LegendEntry> {
        vec![
            ("key-heads", msg!(LegendHeads)),
            ("key-tails", msg!(LegendTails)),
            ("key-picked", msg!(LegendPicked)),
            ("key-last", msg!(LegendLast)),
        ]
    }
}

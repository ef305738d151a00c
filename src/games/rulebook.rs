//! What a game must provide.

use super::{Random, typed};
use crate::board::{Board, Cells, Pieces, Row};
use crate::nim_core::{Amounts, Move, Part, Position, PositionError, Rules};
use crate::notation::{Choice, ReadError, Vocabulary, Word, dashed};
use crate::text::{Join, Message, Value, msg};

/// A game as a whole. `take` is the amounts, and matters only to a game that has them.
pub trait Rulebook {
    fn start_field(&self) -> StartField;

    /// What a custom start may be.
    fn start_help(&self) -> Message;

    /// The first is the game's usual start.
    fn presets(&self) -> Vec<Preset>;

    fn read_start(&self, text: &str, take: &[u64]) -> Result<Vec<Part>, ReadError>;

    fn random_start(&self, take: &[u64], random: &mut Random) -> Result<Vec<Part>, PositionError>;

    /// A random start to follow a game from `_last`.
    fn next_start(
        &self,
        _last: &Position,
        take: &[u64],
        random: &mut Random,
    ) -> Result<Vec<Part>, PositionError> {
        self.random_start(take, random)
    }

    fn rule(&self, position: &Position, pieces: Pieces) -> Message;

    /// What ends the game that `position` belongs to: the last piece, a target or just the last move.
    fn last(&self, position: &Position, pieces: Pieces) -> Last;

    fn theory(&self) -> Theory {
        Theory::Values
    }

    /// The start as a link writes it. `rows` are its rows on the board.
    fn write_start(&self, _start: &Position, rows: &[Row]) -> String {
        dashed(rows.iter().map(|row| row.length))
    }

    /// A start that was typed in the page's language, as a link would have it.
    fn respell_start(&self, typed: &str, vocabulary: &Vocabulary) -> String {
        vocabulary.as_list(typed)
    }

    /// What the setup form calls the game, if not by its name.
    fn menu_name(&self) -> Option<Message> {
        None
    }

    /// What a start of just this one pile is called.
    fn pile_name(&self, pile: &Row) -> Message {
        pile.kind.holds(pile)
    }

    /// Whether the player chooses the amounts that may be taken.
    fn has_amounts(&self) -> bool {
        false
    }

    /// Whether the player chooses between stones and matches.
    fn has_pieces(&self) -> bool {
        true
    }

    /// The caption and the column headings of Explain's table.
    fn headings(&self, _rules: Rules, pieces: Pieces) -> Headings {
        let holds = pieces.label();
        Headings { caption: msg!(ValuesCaption), name: msg!(ColumnHeap), holds }
    }

    /// Whether its parts differ, so that each states its own rule.
    fn mixes_parts(&self) -> bool {
        false
    }

    /// What to do while nothing is picked.
    fn instruction(&self, _: &[Row], pieces: Pieces) -> Message {
        msg!(PickAStone { pieces })
    }

    /// A chart for Explain, of the game that has come from `start` to `now`.
    fn plot(&self, _start: &Position, _now: &Position, _rules: Rules) -> Option<Plot> {
        None
    }

    /// The names of two facts: how much is left, and the rows.
    fn fact_names(&self, pieces: Pieces) -> [Message; 2] {
        [msg!(FactStonesLeft { pieces }), msg!(FactHeaps)]
    }

    /// How much is left.
    fn remaining(&self, rows: &[Row]) -> Message {
        Message::verbatim(rows.iter().map(|row| usize::from(row.size())).sum::<usize>())
    }

    /// The move that `words` name. `help` says what may be typed.
    fn typed_move(&self, words: &[Word], board: &Board, help: Message) -> Result<Move, Message> {
        typed::general_move(words, board, help)
    }

    /// Other ways to type a move than as a row and a number, each with an example.
    fn more_typing_help(&self, _board: &Board) -> Message {
        Message::default()
    }
}

/// One part of a position, which may stand beside parts of other games.
pub trait PartRules {
    /// Its rows on the board.
    fn rows(&self) -> Vec<Row>;

    /// Of the cells that a move changes in one of those rows, the ones to tap for it.
    fn taps(&self, changed: Cells) -> Cells {
        changed
    }

    /// As it stands in a mixed game's link, if it can be part of one.
    fn notation(&self) -> Option<String>;

    /// Short enough to stand beside its row.
    fn rule(&self) -> Message;

    /// The rule that a pick in it has broken.
    fn objection(&self) -> Message;

    /// When a part of this kind reverses the misère verdict.
    fn reversal(&self) -> Message;

    /// What a move may take or add, where that is limited.
    fn amounts(&self) -> Option<Amounts> {
        None
    }
}

/// What a start is made of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StartField {
    Heaps,
    Coins,
    Parts,
    Target,
}

impl StartField {
    pub fn parameter(self) -> &'static str {
        match self {
            Self::Heaps => "heaps",
            Self::Coins => "coins",
            Self::Parts => "parts",
            Self::Target => "to",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Preset {
    pub label: Message,
    /// As a link writes it.
    pub start: &'static str,
    pub take: &'static [u64],
}

impl Preset {
    pub(super) fn new(label: Message, start: &'static str) -> Self {
        Self { label, start, take: &[] }
    }
}

/// How a game is explained.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Theory {
    /// A heap's size is its value, so its stones can be shown in groups.
    Sizes,
    /// Each part has a Grundy value.
    Values,
}

/// What a game calls the things in Explain's table.
pub struct Headings {
    pub caption: Message,
    pub name: Message,
    pub holds: Message,
}

/// A square chart of pairs of heaps, one unit to a stone.
#[derive(Clone, Debug, PartialEq)]
pub struct Plot {
    /// The largest heap on either axis.
    pub reach: u8,
    pub losing: Vec<[u8; 2]>,
    pub here: [u8; 2],
}

impl Plot {
    pub fn description(&self) -> Message {
        let pairs = self.losing.iter().filter(|[a, b]| a <= b);
        let pairs = pairs.map(|&[first, second]| msg!(PlotPair { first, second }));
        msg!(PlotCaption { pairs: Message::List(Join::Commas, pairs.collect()) })
    }
}

/// What decides a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Last {
    Piece(Pieces),
    /// A race's target.
    Number(u8),
    /// Where something may be left over.
    Move,
}

impl From<Last> for Value {
    fn from(last: Last) -> Self {
        match last {
            Last::Piece(pieces) => pieces.into(),
            Last::Number(target) => Self::Named("number".into(), Message::verbatim(target)),
            Last::Move => Self::key("move"),
        }
    }
}

//! What passes between the Solve view and the solver, which runs in a worker of its own.

use crate::notation::choice;
use crate::text::{Block, Message};
use serde::{Deserialize, Serialize};

pub const LARGEST_HEAP: u64 = 10u64.pow(18);
/// In a sum.
pub const MOST_LINES: usize = 8;
/// In a subtraction game.
pub const LARGEST_AMOUNT: u64 = 1000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum SolveGame {
    #[default]
    Nim,
    Subtraction,
    Wythoff,
    Turtles,
    Kayles,
    Dawson,
    Grundy,
    Lasker,
    Octal,
    Fibonacci,
    Moore,
    Staircase,
    Own,
    Graph,
}

choice!(SolveGame {
    Nim => ("nim", GameNim),
    Subtraction => ("subtraction", GameSubtraction),
    Wythoff => ("wythoff", GameWythoff),
    Turtles => ("turtles", GameTurtles),
    Kayles => ("kayles", GameKayles),
    Dawson => ("dawson", GameDawson),
    Grundy => ("grundy", GameGrundy),
    Lasker => ("lasker", GameLasker),
    Octal => ("octal", GameOctal),
    Fibonacci => ("fibonacci", GameFibonacci),
    Moore => ("moore", GameMoore),
    Staircase => ("staircase", GameStaircase),
    Own => ("own", GameOwn),
    Graph => ("graph", GameGraph),
});

impl SolveGame {
    /// The link's name for its position.
    pub fn parameter(self) -> &'static str {
        match self {
            Self::Turtles => "coins",
            Self::Graph => "tokens",
            _ => "heaps",
        }
    }

    /// The link's name for what else it must be told, and the usual value.
    pub fn setting(self) -> Option<(&'static str, &'static str)> {
        match self {
            Self::Subtraction => Some(("take", "1, 2, 3")),
            Self::Octal => Some(("code", "0.07")),
            Self::Moore => Some(("k", "2")),
            Self::Staircase => Some(("first", "step")),
            Self::Own => Some(("when", "k <= n/2")),
            Self::Graph => Some(("moves", "a -> b, c\nb -> c")),
            _ => None,
        }
    }

    /// Whether its moves are the player's own to write.
    pub fn is_custom(self) -> bool {
        matches!(self, Self::Own | Self::Graph)
    }

    /// Whether it can stand beside other games.
    pub fn joins_sums(self) -> bool {
        !matches!(self, Self::Fibonacci | Self::Moore | Self::Staircase)
    }
}

/// What the first number of a staircase is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum FirstStair {
    #[default]
    Step,
    Floor,
}

choice!(FirstStair { Step => ("step", FirstStep), Floor => ("floor", FirstFloor) });

/// One game of a sum, as typed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub game: SolveGame,
    pub position: String,
    pub setting: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub lines: Vec<Line>,
    pub is_misere: bool,
    /// Which reading was chosen, for each line in turn that was asked about.
    pub readings: Vec<usize>,
    /// Which of several cases to work out in full.
    pub case: Option<usize>,
    /// The heap whose value is to be explained, as typed.
    pub probe: String,
}

/// What a link adds to each parameter's name for the line at `index`.
pub fn suffix(index: usize) -> String {
    if index == 0 { String::new() } else { (index + 1).to_string() }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    /// Why there is no verdict.
    pub problem: Option<Message>,
    pub doubt: Option<Doubt>,
    /// For each line, what stands under its rule.
    pub echoes: Vec<Option<Echo>>,
    /// What was read, and what was skipped.
    pub read: Message,
    /// The verdict on each case, where there are several.
    pub cases: Vec<Message>,
    pub blocks: Vec<Block>,
    /// The same with every line, where those are cut short. Printing cannot wait for another reply.
    pub whole: Option<Vec<Block>>,
    /// What is spoken.
    pub headline: Message,
    /// The position as the parameters of a link.
    pub query: Option<String>,
    /// The query that opens it on the board, or why there is none.
    pub board: Option<Result<String, Message>>,
    /// Whether the value of any heap can be asked about.
    pub has_values: bool,
}

/// How one's own rule was understood.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Echo {
    /// In words, with some of its moves.
    Said(Message),
    /// The text before a mistake, the mistake, and the text after it.
    Mistake([String; 3]),
}

/// What Solve asks where it would otherwise have to guess.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Doubt {
    /// The index of the line that it is about.
    pub line: usize,
    pub offers: Vec<Offer>,
    /// A game that the text names and the form does not.
    pub named_game: Option<SolveGame>,
    /// Whether the text names the other rules.
    pub names_other_rules: bool,
    /// What to type so as not to be asked.
    pub plain_form: Option<Message>,
}

/// One way to read the text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub reading: Message,
    /// The words that it does not account for.
    pub unused: Option<Message>,
}

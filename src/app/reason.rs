//! Why a position is won or lost, in as much theory as the reader has met.

use crate::app::board::{Pile, cells};
use crate::app::setup::Kind;
use crate::app::words::{self, Deed};
use crate::nim_core::{Move, Position, Rules};
use serde::Deserialize;

/// The vocabulary to explain in.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lens {
    /// No theory yet.
    Stones,
    Groups,
    Columns,
    Values,
}

impl Lens {
    /// `for_nim` in Nim, and Grundy values in every other game.
    pub fn of(kind: Kind, for_nim: Self) -> Self {
        if kind == Kind::Nim { for_nim } else { Self::Values }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// Won, with this nim-sum.
    Unpaired(u64),
    /// Lost.
    Paired,
    /// The misère rule decides, now or on the winning move.
    Endgame { won: bool },
}

impl Reason {
    pub fn of(position: &Position, rules: Rules) -> Self {
        let next = best_move(position, rules).and_then(|chosen| position.play(chosen));
        match position.nim_sum().0 {
            _ if next.as_ref().unwrap_or(position).is_reversed(rules) => {
                Self::Endgame { won: next.is_some() }
            }
            0 => Self::Paired,
            nim_sum => Self::Unpaired(nim_sum),
        }
    }
}

/// The winning move that hints lead to.
pub fn best_move(position: &Position, rules: Rules) -> Option<Move> {
    position.winning_moves(rules).first().copied()
}

/// What decides the position, as a clause. It never gives away the move.
pub fn clause(position: &Position, rules: Rules, lens: Lens) -> String {
    let alone = position.parts().len() == 1;
    let sizes = |nim_sum, suffix| {
        words::series(&mut words::powers(nim_sum).map(|size| format!("{size}{suffix}")), "and")
    };
    let fixed = match (Reason::of(position, rules), lens) {
        (Reason::Endgame { won: true }, Lens::Values) => {
            "a move can leave value 1, which here loses in misère"
        }
        (Reason::Endgame { won: false }, Lens::Values) => {
            "the value is 1, which here loses in misère"
        }
        (Reason::Endgame { won: true }, _) => {
            "a move can leave just an odd number of single stones"
        }
        (Reason::Endgame { won: false }, _) => "just an odd number of single stones is left",
        (Reason::Paired, Lens::Values) if alone => "the Grundy value is 0",
        (Reason::Paired, Lens::Values) => "the Grundy values pair up",
        (Reason::Paired, Lens::Columns) => "every column has an even number of ones",
        (Reason::Paired, _) => "every group is paired",
        (Reason::Unpaired(_), Lens::Values) if alone => "the Grundy value is not 0",
        (Reason::Unpaired(sum), Lens::Values) => {
            return format!("the Grundy values leave the {} unpaired", sizes(sum, "s"));
        }
        (Reason::Unpaired(sum), Lens::Columns) => {
            let columns = if sum.is_power_of_two() { "column has" } else { "columns have" };
            return format!("the {} {columns} an odd number of ones", sizes(sum, "s"));
        }
        (Reason::Unpaired(sum), _) if sum.is_power_of_two() => {
            return format!("a group of {sum} is unpaired");
        }
        (Reason::Unpaired(sum), _) => return format!("groups of {} are unpaired", sizes(sum, "")),
    };
    fixed.to_owned()
}

/// Every winning move, as in "Take 2 from heap 1".
pub fn winning_moves(position: &Position, rules: Rules) -> Vec<String> {
    let name = |&chosen: &Move| words::capitalised(&Deed::of(position, chosen).order());
    position.winning_moves(rules).iter().map(name).collect()
}

/// How much a hint gives away.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hint {
    Verdict,
    Place,
    Move,
}

impl Hint {
    pub fn after(shown: Option<Self>) -> Self {
        match shown {
            None => Self::Verdict,
            Some(Self::Verdict) => Self::Place,
            Some(_) => Self::Move,
        }
    }

    pub fn text(self, position: &Position, rules: Rules, lens: Lens) -> String {
        let why = clause(position, rules, lens);
        let Some(chosen) = best_move(position, rules) else {
            return format!("There is no winning move: {why}.");
        };
        match (self, &cells(position, chosen)[..]) {
            (Self::Verdict, _) => format!("You can win: {why}."),
            (Self::Place, [first, .., last]) if first.row != last.row => {
                format!("Look at heaps {} and {} together.", first.row + 1, last.row + 1)
            }
            (Self::Place, [.., cell]) => match Pile::all(position)[..] {
                [Pile::Coins(_)] => format!("Start with the head at place {}.", cell.index + 1),
                [_] => "Look for a smaller heap that is lost for the player to move.".to_owned(),
                ref piles => {
                    format!("Look at {}.", words::row_name(piles, cell.row).to_ascii_lowercase())
                }
            },
            _ => format!("Winning move: {}.", Deed::of(position, chosen).order()),
        }
    }
}

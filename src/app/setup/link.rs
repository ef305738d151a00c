//! A setup, and the moves played from it, as the query of a link. See `docs/links.md`.

use super::{Choice, Help, Kind, Setting, Setup, Start};
use crate::app::board::{self, Board, Pile};
use crate::app::read::{ReadError, excerpt, numbers, query::Query};
use crate::app::words;
use crate::nim_core::{Move, Position};

/// In the order that they are read: the game decides what the next two mean.
const SETTINGS: [Setting; 8] = {
    use Setting::*;
    [Game, Take, Start, Rules, Vs, Level, Seat, Help]
};

pub struct Link {
    pub setup: Setup,
    /// The legal moves that the link begins with, or `None` if it has no `moves`.
    pub moves: Option<Vec<Move>>,
    /// One for each thing that was not used.
    pub notices: Vec<String>,
}

/// Never fails: what cannot be read gets a notice, and the rest still applies.
pub fn read(text: &str) -> Link {
    let query = Query::read(text);
    let mut setup = Setup::default();
    let mut notices = Vec::new();
    for setting in SETTINGS {
        let name = setting.name(setup.kind);
        let value = value(&query, setting, setup.kind);
        let result = match (setting, value) {
            (Setting::Start, _) => read_start(value, &mut setup),
            (Setting::Take, Some(value)) if setup.kind == Kind::Subtraction => {
                // The start is read next, and the default one must not stand in these amounts' way.
                setup.start = Start::Random;
                setup.set(setting, value)
            }
            (Setting::Take, _) | (_, None) => continue,
            (_, Some(value)) => setup.set(setting, value),
        };
        match result {
            Err(error) => notices.push(notice(name, &error.to_string(), &setup.get(setting))),
            Ok(()) if query.conflicts(name) => {
                notices.push(notice(name, "it is given twice", &setup.get(setting)))
            }
            Ok(()) => {}
        }
    }
    for name in ["heaps", "coins", "parts", "take"] {
        if query.get(name).is_some() && !has_parameter(setup.kind, name) {
            notices.push(format!(
                "The link's “{name}” was left out: {} has none.",
                setup.kind.label()
            ));
        }
    }
    let moves = query.get("moves").filter(|list| !list.is_empty());
    let moves = moves.map(|list| read_moves(list, &setup.start, &mut notices));
    Link { setup, moves, notices }
}

pub fn notice(name: &str, fault: &str, used: &str) -> String {
    format!("The link's “{name}”: {fault}. Using {used}.")
}

/// What the link says of a setting. One that was cut short may name its game only by a parameter
/// that no other game has.
pub fn value(query: &Query, setting: Setting, kind: Kind) -> Option<&str> {
    let has = |name: &str| query.get(name).is_some();
    let clues = [("take", Kind::Subtraction), ("coins", Kind::Turtles), ("parts", Kind::Mixed)];
    let fits = |&&(name, kind): &&(&str, Kind)| {
        has(name) && (has_parameter(kind, "heaps") || !has("heaps"))
    };
    let implied = clues.iter().find(fits).filter(|_| setting == Setting::Game);
    query.get(setting.name(kind)).or(implied.map(|clue| clue.1.key()))
}

/// Falls back on the default start, or on a random one where the amounts allow no move from that.
fn read_start(text: Option<&str>, setup: &mut Setup) -> Result<(), ReadError> {
    let default = setup.set(Setting::Start, setup.kind.presets()[0].start);
    text.map_or(default, |text| setup.set(Setting::Start, text))
}

fn has_parameter(kind: Kind, name: &str) -> bool {
    name == kind.parameter() || (name == "take" && kind == Kind::Subtraction)
}

/// The query, with the position first so that a link cut short keeps it.
pub fn write(setup: &Setup) -> String {
    let is_written = |setting: &&Setting| match setting {
        Setting::Take => setup.kind == Kind::Subtraction,
        Setting::Help => setup.help == Help::Off,
        _ => true,
    };
    let (position, others) = SETTINGS.split_at(3);
    let pair = |&setting: &Setting| format!("{}={}", setting.name(setup.kind), setup.get(setting));
    format!(
        "?{}",
        words::join(&mut position.iter().rev().chain(others).filter(is_written).map(pair), "&")
    )
}

/// A move as it stands in `moves`: for each cell picked, the row's letter and a number.
pub fn write_move(before: &Position, chosen: Move) -> String {
    let piles = Pile::all(before);
    let write = |cell: &board::Cell| {
        format!("{}{}", char::from(b'a' + cell.row as u8), piles[cell.row].number(cell.index))
    };
    words::join(&mut board::cells(before, chosen).iter().map(write), "")
}

fn read_moves(list: &str, start: &Start, notices: &mut Vec<String>) -> Vec<Move> {
    let mut moves = Vec::new();
    let Start::Fixed(start) = start else {
        notices.push("The link's “moves” were left out: its start is random.".to_owned());
        return moves;
    };
    let mut position = start.clone();
    let is_gap = |c| numbers::is_separator(c) || numbers::is_dash(c) || c == '.';
    for word in list.split(is_gap).filter(|word| !word.is_empty()) {
        let chosen = read_move(word, &position);
        let Some((chosen, after)) = chosen.and_then(|m| Some((m, position.play(m)?))) else {
            notices.push(format!(
                "The link's “moves”: move {}, “{}”, is not legal. The game is played up to it.",
                moves.len() + 1,
                excerpt(word)
            ));
            break;
        };
        moves.push(chosen);
        position = after;
    }
    moves
}

fn read_move(word: &str, position: &Position) -> Option<Move> {
    let board = Board::new(position);
    let is_letter = |c: char| c.is_ascii_alphabetic();
    let mut counts = word.split(is_letter);
    counts.next().filter(|before| before.is_empty())?;
    let mut cells = Vec::new();
    for (letter, count) in
        word.to_ascii_lowercase().bytes().filter(u8::is_ascii_alphabetic).zip(counts)
    {
        cells.push(board.cell(u64::from(letter - b'a') + 1, numbers::digits(count)?).ok()?);
    }
    board.pick(&cells).ready()
}

//! A setup, and the moves played from it, as the query of a link. See `docs/links.md`.

use super::{Choice, Help, Kind, Setup, Start};
use crate::app::board::{self, Board, Pile};
use crate::app::read::{excerpt, numbers, query::Query};
use crate::app::words;
use crate::nim_core::{Move, Position};

/// In the order that they are read: the game decides what the next four mean.
const SETTINGS: [&str; 10] =
    ["game", "take", "heaps", "coins", "parts", "rules", "vs", "level", "seat", "help"];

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
    for name in SETTINGS {
        let Some(value) = query.get(name).or_else(|| implied(name, &query, &setup)) else {
            continue;
        };
        if !applies(name, setup.kind) {
            notices.push(format!(
                "The link's “{name}” was left out: {} has none.",
                setup.kind.label()
            ));
            continue;
        }
        if name == "take" {
            // The amounts are read first, so they must not depend on the default heap.
            setup.start = Start::Random;
        }
        let fault = match setup.set(name, value) {
            Err(error) => error.to_string(),
            Ok(()) if query.conflicts(name) => "it is given twice".to_owned(),
            Ok(()) => continue,
        };
        if name == "heaps" && setup.start == Start::Random && !query.conflicts(name) {
            // Stays random if the amounts allow no move from the default heap.
            setup.set(name, setup.kind.presets()[0].start).ok();
        }
        notices.push(format!("The link's “{name}”: {fault}. Using {}.", setup.get(name)));
    }
    let moves = query.get("moves").filter(|list| !list.is_empty());
    let moves = moves.map(|list| read_moves(list, &setup.start, &mut notices));
    Link { setup, moves, notices }
}

/// What a link that was cut short, or written by hand, means by leaving `name` out.
fn implied(name: &str, query: &Query, setup: &Setup) -> Option<&'static str> {
    match name {
        "game" => implied_game(query),
        "heaps" if setup.kind == Kind::Subtraction => Some(setup.kind.presets()[0].start),
        _ => None,
    }
}

/// The game that only one of the link's parameters belongs to.
pub fn implied_game(query: &Query) -> Option<&'static str> {
    let has = |name: &str| query.get(name).is_some();
    let clues = [("take", Kind::Subtraction), ("coins", Kind::Turtles), ("parts", Kind::Mixed)];
    let fits =
        |&&(name, kind): &&(&str, Kind)| has(name) && (applies("heaps", kind) || !has("heaps"));
    clues.iter().find(fits).map(|clue| clue.1.key())
}

fn applies(name: &str, kind: Kind) -> bool {
    match name {
        "take" => kind == Kind::Subtraction,
        "heaps" | "coins" | "parts" => name == kind.parameter(),
        _ => true,
    }
}

/// The query, with the position first so that a link cut short keeps it.
pub fn write(setup: &Setup) -> String {
    let mut query = format!("?{}={}", setup.kind.parameter(), setup.get("heaps"));
    for name in ["take", "game", "rules", "vs", "level", "seat", "help"] {
        if applies(name, setup.kind) && (name != "help" || setup.help == Help::Off) {
            query += &format!("&{name}={}", setup.get(name));
        }
    }
    query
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

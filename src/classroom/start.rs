//! The games that a step offers, each of which is the query of a link from Play.

use crate::games::Random;
use crate::notation::Choice;
use crate::session::{Game, words};
use crate::setup::{Help, Link, Opponent, Setup, Start, link};
use crate::text::{Join, Message, Value, msg};
use rand::SeedableRng;

/// The shortest query that means the same before a class, or why this one will not do.
pub fn read(query: &str) -> Result<String, Message> {
    let (notices, game) = (link::read(query).notices, sample(query));
    match game.winner() {
        _ if !notices.is_empty() => Err(Message::sentences(notices)),
        Some(_) => Err(msg!(StartIsOver)),
        None => Ok(game.with_moves(link::write(game.setup()), game.played())),
    }
}

/// Friends are at the same screen here, and only the lesson's address hides the answers.
pub fn deal(query: &str, help: Help, random: &mut Random) -> Game {
    let Link { mut setup, moves, .. } = link::read(query);
    if setup.opponent == Opponent::Link {
        setup = Setup { opponent: Opponent::Friend, seat: Setup::of(setup.kind).seat, ..setup };
    }
    Game::deal(Setup { help, ..setup }, random).linked(&moves)
}

/// For reading its settings.
fn sample(query: &str) -> Game {
    deal(query, Help::On, &mut Random::seed_from_u64(0))
}

/// Its start, its rule, its ending and who plays.
fn particulars(query: &str) -> [Message; 4] {
    let game = sample(query);
    let setup = game.setup();
    let start = match setup.start {
        Start::Random => msg!(SummaryRandom { game: setup.kind.label() }),
        Start::Fixed(_) if game.played() > 0 => {
            msg!(StartAfterMoves { start: words::start(&game), count: game.played() })
        }
        Start::Fixed(_) => words::start(&game),
    };
    let amounts = match setup.take[..] {
        [] => Message::default(),
        _ => msg!(StartAmounts { amounts: Message::list(Join::Or, &setup.take) }),
    };
    let players = match setup.opponent {
        Opponent::Computer => {
            msg!(StartComputer { level: setup.level.label(), seat: Value::key(setup.seat.key()) })
        }
        _ => msg!(StartTwoPlayers),
    };
    [start, amounts, words::ending(&game), players]
}

fn joined(parts: impl IntoIterator<Item = Message>) -> Message {
    let parts = parts.into_iter().filter(|part| *part != Message::default());
    parts.reduce(|first, second| msg!(StartJoined { first, second })).unwrap_or_default()
}

/// "21 stones · Amounts 1, 2 or 3 · Last stone wins · Two players".
pub fn in_full(query: &str) -> Message {
    joined(particulars(query))
}

/// A name for each: its start, and whatever else it takes to tell them apart.
pub fn names(queries: &[String]) -> Vec<Message> {
    let all: Vec<_> = queries.iter().map(|query| particulars(query)).collect();
    let name = |own: &[Message; 4]| {
        let alike = || all.iter().filter(|other| other[0] == own[0]);
        let tells = |&at: &usize| at == 0 || alike().any(|other| other[at] != own[at]);
        joined((0..own.len()).filter(tells).map(|at| own[at].clone()))
    };
    all.iter().map(name).collect()
}

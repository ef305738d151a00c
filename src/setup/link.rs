//! A setup, and the moves played from it, as the query of a link. See `docs/links.md`.

use super::{Help, Opponent, RANDOM, Setup, Start};
use crate::games::{Kind, written_move};
use crate::nim_core::{Move, Stones};
use crate::notation::query::Query;
use crate::notation::{Choice, QueryReader, amounts, excerpt, numbers};
use crate::text::{Message, msg};

pub struct Link {
    pub setup: Setup,
    /// The legal moves that the link begins with.
    pub moves: Vec<Move>,
    /// One for each thing that was not used.
    pub notices: Vec<Message>,
}

/// The parameters that say who plays a game and how, and not which game it is.
const SETTINGS: [&str; 6] = ["pieces", "rules", "vs", "level", "seat", "help"];

/// Never fails: what cannot be read gets a notice, and the rest still applies.
pub fn read(text: &str) -> Link {
    let mut reader = QueryReader::new(text);
    let mut setup = Setup::of(read_game(&mut reader));
    read_start(&mut reader, &mut setup);
    if setup.kind.rulebook().has_pieces() {
        setup.pieces = reader.choice("pieces", setup.pieces);
    }
    setup.rules = reader.choice("rules", setup.rules);
    setup.opponent = reader.choice("vs", setup.opponent);
    setup.level = reader.choice("level", setup.level);
    setup.seat = reader.choice("seat", setup.seat);
    setup.help = read_help(&mut reader);
    if setup.opponent == Opponent::Link {
        reader.text("id");
    }
    name_strays(&mut reader, setup.kind);
    let moves = read_moves(&mut reader, &setup.start).unwrap_or_default();
    Link { setup, moves, notices: reader.notices }
}

/// Whether an address allows answers. A `help` may have been added after its fragment.
pub fn help(query: &str, fragment: &str) -> Help {
    read_help(&mut QueryReader::new(&format!("{query}&{}", fragment.replace(['#', '/'], "&"))))
}

/// A notice for each parameter in a part of the fragment that no view reads.
pub fn fragment_notices(fragment: &str) -> Vec<Message> {
    let pairs: Vec<_> =
        fragment.split(['#', '/', '?', '&']).filter(|it| it.contains('=')).collect();
    let mut reader = QueryReader::new(&pairs.join("&"));
    read_help(&mut reader);
    reader.name_unread();
    reader.notices
}

/// The shortest query that means the setup, which for the usual one is nothing at all. The
/// position comes first, so that a link cut short keeps it.
pub fn write(setup: &Setup) -> String {
    let usual = Setup::of(setup.kind);
    let mut position = String::new();
    if setup.written_start() != usual.written_start() {
        let name = setup.kind.rulebook().start_field().parameter();
        position += &format!("&{name}={}", setup.written_start());
    }
    if setup.take != usual.take {
        position += &format!("&take={}", amounts::write(&setup.take));
    }
    if read_game(&mut QueryReader::new(&position)) != setup.kind {
        position += &format!("&game={}", setup.kind.key());
    }
    (position + &write_settings(setup, &usual).replacen('?', "&", 1)).replacen('&', "?", 1)
}

/// The query of just those settings in which `setup` differs from `usual`.
pub fn write_settings(setup: &Setup, usual: &Setup) -> String {
    let values = |it: &Setup| {
        let Setup { pieces, rules, opponent, level, seat, help, .. } = it;
        [pieces.key(), rules.key(), opponent.key(), level.key(), seat.key(), help.key()]
    };
    let pairs = SETTINGS.iter().zip(values(setup)).zip(values(usual));
    let changed = pairs.filter(|((_, own), usual)| own != usual);
    let query: String = changed.map(|((name, own), _)| format!("&{name}={own}")).collect();
    query.replacen('&', "?", 1)
}

/// What `text` means on a page whose own game is `page`, as a query that means it anywhere.
pub fn on_page(text: &str, page: &Setup) -> String {
    let query = Query::read(text);
    let has = |name: &str| query.get(name).is_some();
    let is_foreign = |name| {
        is_given(&QueryReader::new(text), name) && page.kind.parameters().all(|own| own != name)
    };
    if ["game", "heaps", "coins", "parts"].into_iter().any(has)
        || ["take", "to"].into_iter().any(is_foreign)
    {
        return text.to_owned();
    }
    let own = write(page);
    let kept = own.split(['?', '&']).filter(|pair| !pair.split('=').next().is_some_and(has));
    let game = format!("game={}", page.kind.key());
    let pairs = kept.filter(|&pair| pair != game).chain([&game, text.trim_start_matches('?')]);
    let whole = format!("?{}", pairs.filter(|pair| !pair.is_empty()).collect::<Vec<_>>().join("&"));
    match read(&whole) {
        Link { setup, moves, notices } if moves.is_empty() && notices.is_empty() => write(&setup),
        _ => whole,
    }
}

/// Anything but a clear `on` hides the answers, even `help-off` or `heaps=3;help=off`.
fn read_help(reader: &mut QueryReader) -> Help {
    let given = reader.query.pairs().filter_map(|(name, value)| match name.strip_prefix("help") {
        Some("") => Some(value),
        Some(rest) if !rest.starts_with(|c: char| c.is_alphanumeric() || c == '_') => Some(name),
        _ => Some(value).filter(|it| it.to_ascii_lowercase().contains("help=")),
    });
    let read: Vec<_> = given.map(Help::read).collect();
    let help = if read.iter().all(|it| *it == Ok(Help::On)) { Help::On } else { Help::Off };
    reader.check("help", read.into_iter().find_map(Result::err), help.key());
    help
}

/// Whether the parameter is given. Other people's links have a `to` too, as in `to=Ann`.
fn is_given(reader: &QueryReader, name: &str) -> bool {
    let is_target = |text: &str| numbers::digits(text).is_some() || text == RANDOM;
    reader.query.get(name).is_some_and(|text| name != "to" || is_target(text))
}

/// A link may name its game only by a parameter that Nim does not have.
fn read_game(reader: &mut QueryReader) -> Kind {
    let has = |name: &str| is_given(reader, name);
    let fits = |kind: &&Kind| {
        kind.parameters().any(|name| name != "heaps" && has(name))
            && (kind.parameters().any(|name| name == "heaps") || !has("heaps"))
    };
    let given = |kind: &&Kind| kind.parameters().filter(|name| has(name)).count();
    let implied = Kind::ALL.iter().filter(fits).rev().max_by_key(given).filter(|_| !has("game"));
    reader.choice("game", implied.copied().unwrap_or(Kind::Nim))
}

fn read_start(reader: &mut QueryReader, setup: &mut Setup) {
    let (rulebook, usual) = (setup.kind.rulebook(), setup.written_start());
    if let Some(text) = reader.query.get("take").filter(|_| rulebook.has_amounts()) {
        // The usual start must not stand in these amounts' way.
        setup.start = Start::Random;
        let fault =
            amounts::read(text, Stones::MAX.into()).and_then(|it| setup.set_amounts(it)).err();
        reader.check("take", fault, &amounts::write(&setup.take));
    }
    // Where the amounts allow no move from the usual start, it stays random.
    let usual = setup.read_start(&usual);
    let name = rulebook.start_field().parameter();
    let fault = reader.query.get(name).map_or(usual, |text| setup.read_start(text)).err();
    reader.check(name, fault, &setup.written_start());
}

/// Names the parameters that belong to other games.
fn name_strays(reader: &mut QueryReader, kind: Kind) {
    let mut names: Vec<_> = Kind::ALL.iter().flat_map(|kind| kind.parameters()).collect();
    names.extend((!kind.rulebook().has_pieces()).then_some("pieces"));
    while let Some(&name) = names.first() {
        names.retain(|&other| other != name);
        if is_given(reader, name) && kind.parameters().all(|own| own != name) {
            reader.notices.push(msg!(LinkStray { name: name.to_owned(), game: kind.label() }));
        }
    }
}

fn read_moves(reader: &mut QueryReader, start: &Start) -> Option<Vec<Move>> {
    let list = reader.text("moves").filter(|list| !list.is_empty())?;
    let mut moves = Vec::new();
    let Start::Fixed(start) = start else {
        reader.notices.push(msg!(LinkMovesFromRandom));
        return Some(moves);
    };
    let mut position = start.clone();
    let is_gap = |c| numbers::is_separator(c) || numbers::is_dash(c) || c == '.';
    for word in list.split(is_gap).filter(|word| !word.is_empty()) {
        let chosen = written_move::read(word, &position);
        let Some((chosen, after)) = chosen.and_then(|m| Some((m, position.play(m)?))) else {
            let number = moves.len() + 1;
            reader.notices.push(msg!(LinkIllegalMove { number, text: excerpt(word) }));
            break;
        };
        moves.push(chosen);
        position = after;
    }
    Some(moves)
}

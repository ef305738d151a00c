//! A setup, and the moves played from it, as the query of a link. See `docs/links.md`.

use super::{ReadError, amounts, dashed, excerpt, moves, numbers, query::Query};
use crate::app::game::Game;
use crate::app::games::Kind;
use crate::app::setup::{Choice, Help, Opponent, RANDOM, Setup, Start};
use crate::nim_core::{Move, Stones};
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

/// The most unknown parameters that get a notice.
const MOST_UNREAD: usize = 5;

/// Never fails: what cannot be read gets a notice, and the rest still applies.
pub fn read(text: &str) -> Link {
    let mut reader = Reader::new(text);
    let mut setup = Setup::of(reader.game());
    reader.start(&mut setup);
    if setup.kind.rulebook().has_pieces() {
        setup.pieces = reader.choice("pieces", setup.pieces);
    }
    setup.rules = reader.choice("rules", setup.rules);
    setup.opponent = reader.choice("vs", setup.opponent);
    setup.level = reader.choice("level", setup.level);
    setup.seat = reader.choice("seat", setup.seat);
    setup.help = reader.help();
    if setup.opponent == Opponent::Link {
        reader.text("id");
    }
    reader.name_strays(setup.kind);
    let moves = reader.moves(&setup.start).unwrap_or_default();
    Link { setup, moves, notices: reader.notices }
}

/// Whether an address allows answers. A `help` may have been added after its fragment.
pub fn help(query: &str, fragment: &str) -> Help {
    Reader::new(&format!("{query}&{}", fragment.replace(['#', '/'], "&"))).help()
}

/// A notice for each parameter in the fragment of a view that reads none.
pub fn fragment_notices(fragment: &str) -> Vec<Message> {
    let pairs: Vec<_> =
        fragment.split(['#', '/', '?', '&']).filter(|it| it.contains('=')).collect();
    let mut reader = Reader::new(&pairs.join("&"));
    reader.help();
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
    if Reader::new(&position).game() != setup.kind {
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
    let is_foreign =
        |name| Reader::new(text).has(name) && page.kind.parameters().all(|own| own != name);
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

/// `query` with the first `count` moves of `game`.
pub fn with_moves(query: String, game: &Game, count: usize) -> String {
    let moves = (0..count).map(|at| moves::write(game.position_at(at), game.move_at(at)));
    let join = if query.is_empty() { '?' } else { '&' };
    if count == 0 { query } else { format!("{query}{join}moves={}", dashed(moves)) }
}

/// Reads a query's parameters one by one, and keeps a notice of each fault.
pub struct Reader {
    pub query: Query,
    pub notices: Vec<Message>,
    /// The names that have been asked for.
    read: Vec<String>,
}

impl Reader {
    pub fn new(text: &str) -> Self {
        Self { query: Query::read(text), notices: Vec::new(), read: Vec::new() }
    }

    /// The first value given for `name`.
    pub fn text(&mut self, name: &str) -> Option<String> {
        let text = self.query.get(name)?.to_owned();
        self.check(name, None, &excerpt(&text));
        Some(text)
    }

    /// Names the parameters that nothing has asked for. This is for a fragment, since other
    /// sites add their own to a query.
    pub fn name_unread(&mut self) {
        let is_unread = |name: &&str| {
            !name.is_empty() && *name != "help" && self.read.iter().all(|it| it != name)
        };
        let names = self.query.pairs().map(|pair| pair.0).filter(is_unread).take(MOST_UNREAD);
        self.notices.extend(names.map(|name| msg!(LinkUnknown { name: excerpt(name) })));
    }

    /// Anything but a clear `on` hides the answers, even `help-off` or `heaps=3;help=off`.
    fn help(&mut self) -> Help {
        let given =
            self.query.pairs().filter_map(|(name, value)| match name.strip_prefix("help") {
                Some("") => Some(value),
                Some(rest) if !rest.starts_with(|c: char| c.is_alphanumeric() || c == '_') => {
                    Some(name)
                }
                _ => Some(value).filter(|it| it.to_ascii_lowercase().contains("help=")),
            });
        let read: Vec<_> = given.map(Help::read).collect();
        let help = if read.iter().all(|it| *it == Ok(Help::On)) { Help::On } else { Help::Off };
        self.check("help", read.into_iter().find_map(Result::err), help.key());
        help
    }

    pub fn choice<T: Choice>(&mut self, name: &str, default: T) -> T {
        let read = self.query.get(name).map_or(Ok(default), T::read);
        let used = *read.as_ref().unwrap_or(&default);
        self.check(name, read.err(), used.key());
        used
    }

    /// Whether the parameter is given. Other people's links have a `to` too, as in `to=Ann`.
    fn has(&self, name: &str) -> bool {
        let is_target = |text: &str| numbers::digits(text).is_some() || text == RANDOM;
        self.query.get(name).is_some_and(|text| name != "to" || is_target(text))
    }

    /// A link may name its game only by a parameter that Nim does not have.
    fn game(&mut self) -> Kind {
        let has = |name: &str| self.has(name);
        let fits = |kind: &&Kind| {
            kind.parameters().any(|name| name != "heaps" && has(name))
                && (kind.parameters().any(|name| name == "heaps") || !has("heaps"))
        };
        let given = |kind: &&Kind| kind.parameters().filter(|name| has(name)).count();
        let implied =
            Kind::ALL.iter().filter(fits).rev().max_by_key(given).filter(|_| !has("game"));
        self.choice("game", implied.copied().unwrap_or(Kind::Nim))
    }

    fn start(&mut self, setup: &mut Setup) {
        let (rulebook, usual) = (setup.kind.rulebook(), setup.written_start());
        if let Some(text) = self.query.get("take").filter(|_| rulebook.has_amounts()) {
            // The usual start must not stand in these amounts' way.
            setup.start = Start::Random;
            let fault =
                amounts::read(text, Stones::MAX.into()).and_then(|it| setup.set_amounts(it)).err();
            self.check("take", fault, &amounts::write(&setup.take));
        }
        // Where the amounts allow no move from the usual start, it stays random.
        let usual = setup.read_start(&usual);
        let name = rulebook.start_field().parameter();
        let fault = self.query.get(name).map_or(usual, |text| setup.read_start(text)).err();
        self.check(name, fault, &setup.written_start());
    }

    /// Gives notice of a `fault` in a parameter, or else of its having two values.
    pub fn check(&mut self, name: &str, fault: Option<ReadError>, used: &str) {
        self.read.push(name.to_owned());
        if let Some(fault) = fault.or(self.query.conflicts(name).then_some(ReadError::GivenTwice)) {
            let (name, used) = (name.to_owned(), used.to_owned());
            self.notices.push(msg!(LinkFault { name, fault: fault.message(), used }));
        }
    }

    /// Names the parameters that belong to other games.
    fn name_strays(&mut self, kind: Kind) {
        let mut names: Vec<_> = Kind::ALL.iter().flat_map(|kind| kind.parameters()).collect();
        names.extend((!kind.rulebook().has_pieces()).then_some("pieces"));
        while let Some(&name) = names.first() {
            names.retain(|&other| other != name);
            if self.has(name) && kind.parameters().all(|own| own != name) {
                self.notices.push(msg!(LinkStray { name: name.to_owned(), game: kind.label() }));
            }
        }
    }

    fn moves(&mut self, start: &Start) -> Option<Vec<Move>> {
        let list = self.text("moves").filter(|list| !list.is_empty())?;
        let mut moves = Vec::new();
        let Start::Fixed(start) = start else {
            self.notices.push(msg!(LinkMovesFromRandom));
            return Some(moves);
        };
        let mut position = start.clone();
        let is_gap = |c| numbers::is_separator(c) || numbers::is_dash(c) || c == '.';
        for word in list.split(is_gap).filter(|word| !word.is_empty()) {
            let chosen = moves::read(word, &position);
            let Some((chosen, after)) = chosen.and_then(|m| Some((m, position.play(m)?))) else {
                let number = moves.len() + 1;
                self.notices.push(msg!(LinkIllegalMove { number, text: excerpt(word) }));
                break;
            };
            moves.push(chosen);
            position = after;
        }
        Some(moves)
    }
}

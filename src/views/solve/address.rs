//! What follows `#solve/`. The solver writes it, and `docs/links.md` describes it.

use crate::nim_core::Rules;
use crate::notation::{
    Choice, EndlessSet, QueryReader, Vocabulary, Word, amounts, numbers, rule_words,
};
use crate::solver::wire::{
    FirstStair, LARGEST_AMOUNT, Line, MOST_LINES, Request, SolveGame, suffix,
};
use crate::text::{Message, msg};

/// The parameters of one game of a sum.
const NAMES: [&str; 11] =
    ["game", "heaps", "coins", "tokens", "cases", "take", "code", "k", "first", "when", "moves"];

/// What a link calls each endless set of amounts.
const ENDLESS: [(&str, EndlessSet); 3] = [
    ("squares", EndlessSet::Squares),
    ("primes", EndlessSet::Primes),
    ("powers2", EndlessSet::Powers),
];

pub struct SolveLink {
    pub request: Request,
    /// One for each thing that was not used.
    pub notices: Vec<Message>,
    /// Whether the request surely holds all of the position that was meant.
    pub is_whole: bool,
}

pub fn read(rest: &str, vocabulary: &Vocabulary) -> SolveLink {
    let mut reader = QueryReader::new(rest);
    let is_given = |suffix: &String| {
        suffix.is_empty()
            || NAMES.iter().any(|name| reader.query.get(&format!("{name}{suffix}")).is_some())
    };
    let suffixes: Vec<_> = (0..MOST_LINES).map(suffix).filter(is_given).collect();
    let has_more = is_given(&suffix(MOST_LINES));
    let lines = suffixes.iter().map(|suffix| line(&mut reader, suffix, vocabulary)).collect();
    // Every link that the solver writes ends in its `rules`, and nobody types one this long.
    let may_be_cut =
        rest.len() > 250 && reader.query.get("rules").is_none_or(|it| Rules::read(it).is_err());
    let is_misere = reader.choice("rules", Rules::Normal) == Rules::Misere;
    let case = reader.query.get("case").map(|text| numbers::one(text, u32::MAX.into()));
    reader.check("case", case.clone().and_then(Result::err), "1");
    let case = case.map(|number| (number.unwrap_or(1) as usize).saturating_sub(1));
    if has_more {
        reader.notices.push(msg!(LinkTooManyGames { most: MOST_LINES }));
    } else {
        reader.name_unread();
    }
    reader.notices.extend(may_be_cut.then(|| msg!(SolveLinkCut)));
    SolveLink {
        request: Request { lines, is_misere, case, ..Request::default() },
        notices: reader.notices,
        is_whole: !may_be_cut && !has_more,
    }
}

fn line(reader: &mut QueryReader, suffix: &str, vocabulary: &Vocabulary) -> Line {
    let own = |name: &str| format!("{name}{suffix}");
    let has = |name: &str| reader.query.get(&own(name)).is_some();
    let implied = SolveGame::ALL.iter().find(|game| match game.setting() {
        Some(("k", _)) => false,
        Some(("moves", _)) => has("tokens"),
        Some((name, _)) => has(name),
        None => game.parameter() != "heaps" && has(game.parameter()) && !has("heaps"),
    });
    let implied = implied.filter(|_| !has("game")).copied().unwrap_or_default();
    if !has("game") && !suffix.is_empty() {
        reader.notices.push(msg!(LinkNoGame { name: own("game"), used: implied.key().to_owned() }));
    }
    let game = reader.choice(&own("game"), implied);
    let tidied = |position: &str| match game {
        SolveGame::Turtles => lettered(position.to_owned(), vocabulary),
        SolveGame::Graph => position.replace('-', ", "),
        _ => tidied(position),
    };
    let position = match game {
        SolveGame::Graph => reader.exact(&own(game.parameter())).as_deref().map(tidied),
        _ => match reader.text(&own("cases")) {
            Some(cases) => Some(listed(cases.split('_').map(tidied), vocabulary)),
            None => reader.text(&own(game.parameter())).as_deref().map(tidied),
        },
    };
    let setting = game.setting().map(|(name, usual)| match game {
        SolveGame::Staircase => reader.choice(&own(name), FirstStair::Step).key().to_owned(),
        SolveGame::Subtraction => {
            typed(reader.text(&own(name)).as_deref().unwrap_or(usual), vocabulary)
        }
        SolveGame::Own | SolveGame::Graph => match reader.exact(&own(name)) {
            Some(text) if game == SolveGame::Own => rule_words::in_own_words(&text, vocabulary),
            Some(text) => in_lines(&text),
            // An example must not stand in for the game that a position was meant for.
            None if position.is_some() => String::new(),
            None => usual.to_owned(),
        },
        _ => reader.text(&own(name)).unwrap_or(usual.to_owned()),
    });
    Line { game, position: position.unwrap_or_default(), setting: setting.unwrap_or_default() }
}

/// A graph as it is typed, from `a->b,c;b->c`.
fn in_lines(moves: &str) -> String {
    match moves.contains(char::is_whitespace) {
        true => moves.to_owned(),
        false => moves.replace("->", " -> ").replace(',', ", ").replace(';', "\n"),
    }
}

/// In a link a dash only ever parts two amounts, so the field need not ask.
fn typed(setting: &str, vocabulary: &Vocabulary) -> String {
    let endless = ENDLESS.iter().find(|it| it.0 == setting);
    match (endless, amounts::read(setting, LARGEST_AMOUNT)) {
        (Some(&(_, set)), _) => vocabulary.usual(&Word::Endless(set)).to_owned(),
        (_, Ok(all)) => amounts::write(&all).replace('-', ", ").replace("to", ".."),
        _ => tidied(setting),
    }
}

/// Typed amounts without the words of one language, if they can be read.
pub fn in_any_language(setting: &str, vocabulary: &Vocabulary) -> String {
    let endless = ENDLESS.iter().find(|it| vocabulary.means(setting, &Word::Endless(it.1)));
    match (endless, amounts::read_typed(setting, LARGEST_AMOUNT, vocabulary)) {
        (Some((name, _)), _) => (*name).to_owned(),
        (_, Ok(all)) if setting.contains(char::is_alphabetic) => {
            typed(&amounts::write(&all), vocabulary)
        }
        _ => setting.to_owned(),
    }
}

/// Rows of H and T in the language's own letters. Any other text stays as it is.
fn lettered(rows: String, vocabulary: &Vocabulary) -> String {
    if rows.contains(|c: char| c.is_alphabetic() && c != 'H' && c != 'T') {
        return rows;
    }
    let letter = |is_head| vocabulary.usual(&Word::Letter(is_head)).to_uppercase();
    rows.chars().map(|c| if c.is_alphabetic() { letter(c == 'H') } else { c.into() }).collect()
}

/// Several cases, in the plain form.
fn listed(cases: impl Iterator<Item = String>, vocabulary: &Vocabulary) -> String {
    let mut letters = vocabulary.usual(&Word::Case).chars();
    let name: String =
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
    cases
        .zip(1..)
        .map(|(case, number)| format!("{name} {number}: {case}"))
        .collect::<Vec<_>>()
        .join("\n")
}

/// A list in a form that has no other reading. What cannot be read stays, to be named.
fn tidied(position: &str) -> String {
    match numbers::loose_list(position, u64::MAX - 1) {
        Ok(heaps) => heaps.iter().map(u64::to_string).collect::<Vec<_>>().join(", "),
        Err(_) => position.to_owned(),
    }
}

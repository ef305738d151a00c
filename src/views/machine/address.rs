//! A run's script as the query of a link. See `docs/links.md`.

use super::{Field, HandGame, Script, Settings};
use crate::notation::{Choice, QueryReader, dashed, numbers};
use crate::text::{Message, msg};

/// Those of Play's parameters that would name another game or another opponent.
const STRAYS: [&str; 5] = ["to", "coins", "parts", "moves", "level"];

/// With a notice for each thing that was not used. `new_seed` is for a link that has no games yet.
pub fn read(query: &str, new_seed: u32) -> (Script, Vec<Message>) {
    let (mut reader, mut settings) = (QueryReader::new(query), Settings::default());
    for &field in Field::ALL {
        let read = reader.query.get(field.key()).map(|text| settings.with(field, text, None));
        let fault = read.and_then(|read| read.map(|new| settings = new).err());
        reader.note(field.key(), fault, &dashed(settings.get(field)));
    }
    settings.rules = reader.choice("rules", settings.rules);
    settings.trainer = reader.choice("vs", settings.trainer);
    settings.seat = reader.choice("seat", settings.seat);
    let games = number(&mut reader, "games", Script::MOST_GAMES as u64, 0) as usize;
    let by_hand = read_by_hand(&mut reader, games);
    let usual_seed = if games == 0 && by_hand.is_empty() { new_seed } else { 0 };
    let seed = number(&mut reader, "seed", u32::MAX.into(), usual_seed.into()) as u32;
    let is_other_game =
        reader.query.get("game").is_some_and(|it| !it.eq_ignore_ascii_case("subtraction"));
    let strays = STRAYS.into_iter().filter(|name| reader.query.get(name).is_some());
    let strays = strays.chain(is_other_game.then_some("game"));
    let strays: Vec<_> = strays.map(|name| msg!(LinkUnknown { name: name.to_owned() })).collect();
    (Script { settings, seed, games, by_hand }, [reader.notices, strays].concat())
}

fn number(reader: &mut QueryReader, name: &str, most: u64, usual: u64) -> u64 {
    let read = reader.query.get(name).map_or(Ok(usual), |text| numbers::single(text, most));
    let used = *read.as_ref().unwrap_or(&usual);
    reader.check(name, read.err(), &used.to_string());
    used
}

/// `0x2x1-10x1` is two games: the first before any training, in which the person took 2 and then 1,
/// and the second after ten games of training.
fn read_by_hand(reader: &mut QueryReader, games: usize) -> Vec<HandGame> {
    let text = reader.text("played").unwrap_or_default().to_ascii_lowercase();
    let mut all: Vec<HandGame> = Vec::new();
    let is_gap = |c| numbers::is_separator(c) || numbers::is_dash(c);
    for word in text.split(is_gap).filter(|word| !word.is_empty()) {
        let in_order = all.last().map_or(0, |last| last.after)..=games;
        match read_game(word).filter(|it| in_order.contains(&it.after)) {
            Some(game) if all.len() < Script::MOST_BY_HAND => all.push(game),
            _ => {
                reader.notices.push(msg!(LinkBadHandGame { number: all.len() + 1 }));
                break;
            }
        }
    }
    all
}

fn read_game(word: &str) -> Option<HandGame> {
    let mut all = word.split('x').map(numbers::digits);
    let after = all.next()??.try_into().ok()?;
    let amounts = all.map(|amount| amount?.try_into().ok()).collect::<Option<_>>()?;
    Some(HandGame { after, amounts })
}

pub fn write(Script { settings, seed, games, by_hand }: &Script) -> String {
    let field = |field: &Field| format!("{}={}", field.key(), dashed(settings.get(*field)));
    let fields = Field::ALL.iter().map(field).collect::<Vec<_>>().join("&");
    let (rules, vs, seat) = (settings.rules.key(), settings.trainer.key(), settings.seat.key());
    let game = |HandGame { after, amounts }: &HandGame| {
        amounts.iter().fold(after.to_string(), |text, amount| format!("{text}x{amount}"))
    };
    let played = if by_hand.is_empty() { "" } else { "&played=" };
    let by_hand = dashed(by_hand.iter().map(game));
    format!(
        "?{fields}&rules={rules}&vs={vs}&seat={seat}&seed={seed}&games={games}{played}{by_hand}"
    )
}

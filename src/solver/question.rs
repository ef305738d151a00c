//! A request, read: a question to answer, or a doubt to settle first.

use super::read::{self, Paste, Terms};
use super::summand::{Summand, describe};
use super::wire::{Doubt, Request, SolveGame, suffix};
use super::{AmountSet, Lexicon, Rule};
use crate::games::Kind;
use crate::nim_core::{Level, Rules};
use crate::notation::{Choice, ReadError, plain};
use crate::setup::{Setup, Start, link};
use crate::text::{Message, msg};

const MOST_OFFERS: usize = 8;

pub struct Question {
    pub parts: Vec<Summand>,
    pub rules: Rules,
}

pub enum Understood {
    Nothing,
    Doubt(Doubt),
    Question(Question),
}

pub fn understand(request: &Request, lexicon: &Lexicon) -> Result<Understood, Message> {
    let rules = if request.is_misere { Rules::Misere } else { Rules::Normal };
    let (mut parts, is_sum) = (Vec::new(), request.lines.len() > 1);
    let mut choices = request.readings.iter();
    for (index, line) in request.lines.iter().enumerate() {
        let placed =
            |fault| if is_sum { msg!(LineFault { number: index + 1, fault }) } else { fault };
        let (game, mut part) = (line.game, Summand::new(line, lexicon).map_err(placed)?);
        if line.position.trim().is_empty() {
            continue;
        }
        if is_sum && !game.joins_sums() {
            return Err(placed(msg!(NotInSums { game: game.label() })));
        }
        if let Some(graph) = part.graph() {
            part.cases = vec![graph.tokens(&plain(&line.position), lexicon).map_err(placed)?];
            parts.push(part);
            continue;
        }
        let Paste { mut readings, is_sure, amounts, named } =
            read::read(&line.position, Terms { game, rules }, lexicon)
                .map_err(|fault| placed(fault.message() + plain_form(game).only_if(!is_sum)))?;
        amounts.map_or(Ok(()), |it| part.set_amounts(it)).map_err(|it| placed(it.message()))?;
        readings.retain(|it| !is_sum || it.cases.len() == 1);
        readings.truncate(MOST_OFFERS);
        let chosen = if is_sure { Some(&0) } else { choices.next() };
        match chosen.and_then(|&at| readings.get(at)) {
            Some(reading) => parts.push(part.with(reading.clone())),
            None if readings.is_empty() => return Err(placed(msg!(OnePositionInSums))),
            None => {
                let is_about_layout = readings.len() > 1 || readings[0].cases.len() > 1;
                return Ok(Understood::Doubt(Doubt {
                    line: index,
                    offers: readings.iter().map(|it| part.offer(it)).collect(),
                    named_game: Some(named.game).filter(|&it| it != game && !is_sum),
                    names_other_rules: named.rules != rules,
                    plain_form: (is_about_layout && !is_sum).then(|| plain_form(game)),
                }));
            }
        }
    }
    // A line that is still empty is not left out in silence.
    Ok(match request.lines.iter().position(|line| line.position.trim().is_empty()) {
        _ if parts.is_empty() => Understood::Nothing,
        Some(index) => return Err(msg!(LineFault { number: index + 1, fault: msg!(LineEmpty) })),
        None => Understood::Question(Question { parts, rules }),
    })
}

fn plain_form(game: SolveGame) -> Message {
    let position: &[u64] = match game {
        SolveGame::Turtles => &[1, 0, 0, 1],
        SolveGame::Wythoff => &[3, 5],
        SolveGame::Fibonacci | SolveGame::Subtraction | SolveGame::Own => &[21],
        _ => &[3, 4, 5],
    };
    msg!(PlainForm { case: msg!(CaseName { number: 1usize }), position: describe(position, game) })
}

impl Question {
    pub fn case_count(&self) -> usize {
        self.parts[0].cases.len()
    }

    pub fn describe(&self, case: usize) -> Message {
        describe(&self.parts[0].cases[case], self.parts[0].game)
    }

    /// What was read, and what was skipped.
    pub fn read(&self) -> Message {
        let named = |part: &Summand| msg!(ReadLine { game: part.game.label(), read: part.read() });
        match &self.parts[..] {
            [part] => part.read(),
            parts => Message::sentences(parts.iter().map(named)),
        }
    }

    /// `case` is the one that is worked out, where there are several.
    pub fn query(&self, case: Option<usize>) -> String {
        let mut query = String::new();
        for (part, suffix) in self.parts.iter().zip((0..).map(suffix)) {
            let name = if part.cases.len() > 1 { "cases" } else { part.game.parameter() };
            let cases: Vec<_> = part.cases.iter().map(|case| part.written_case(case)).collect();
            query += &format!("{name}{suffix}={}&", cases.join("_"));
            if let (Some((name, _)), Some(setting)) = (part.game.setting(), part.written_setting())
            {
                query += &format!("{name}{suffix}={setting}&");
            }
            query += &format!("game{suffix}={}&", part.game.key());
        }
        query.extend(case.map(|case| format!("case={}&", case + 1)));
        query + "rules=" + self.rules.key()
    }

    /// The query that opens a case on the board, or why there is none.
    pub fn board(&self, case: usize) -> Result<String, Message> {
        let [part] = &self.parts[..] else { return Err(msg!(BoardHasNoSums)) };
        if part.game.is_custom() {
            return Err(msg!(BoardLacksOwnGames));
        }
        let kind = Kind::read(part.game.key())
            .map_err(|_| msg!(BoardLacksGame { game: part.game.label() }))?;
        let mut setup = Setup {
            rules: self.rules,
            level: Level::Perfect,
            start: Start::Random,
            ..Setup::of(kind)
        };
        let refused = |fault: ReadError| msg!(BoardRefuses { fault: fault.message() });
        match &part.rule {
            Some(Rule::Take(AmountSet::Listed(amounts))) => {
                setup.set_amounts(amounts.clone()).map_err(refused)?
            }
            Some(Rule::Take(_)) => return Err(msg!(BoardLacksAmounts)),
            _ => {}
        }
        setup.read_start(&part.written_case(&part.cases[case])).map_err(refused)?;
        Ok(link::write(&setup))
    }
}

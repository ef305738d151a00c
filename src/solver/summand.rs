//! One line of a request: a game with its rule and its cases, and how they are said and linked.

use super::answer::some_of;
use super::condition::Condition;
use super::graph::Graph;
use super::read::{self, Reading};
use super::wire::{FirstStair, Line, Offer, SolveGame};
use super::{AmountSet, Lexicon, Rule, rule};
use crate::notation::{Choice, ReadError, coins, dashed, numbers, plain, query};
use crate::text::{Join, Message, msg};

/// Of cases in an offer, and of quotations.
const MOST_NAMED: usize = 10;

pub struct Summand {
    pub game: SolveGame,
    /// In a game of separate heaps.
    pub rule: Option<Rule>,
    /// In Moore's Nim, how many heaps a move may take from.
    pub most_heaps: u64,
    pub first: FirstStair,
    /// Heaps, or coins with 1 for a head. In a sum there is just one case.
    pub cases: Vec<Vec<u64>>,
    notes: Message,
}

impl Summand {
    pub fn new(line: &Line, lexicon: &Lexicon) -> Result<Self, Message> {
        let (setting, vocabulary) = (plain(&line.setting), &lexicon.vocabulary);
        let rule = match line.game {
            SolveGame::Nim => Some(Rule::Nim),
            SolveGame::Subtraction => {
                let amounts = AmountSet::read(&setting, vocabulary);
                Some(Rule::Take(
                    amounts.map_err(|fault| msg!(AmountsFault { fault: fault.message() }))?,
                ))
            }
            SolveGame::Kayles => Some(Rule::Octal(vec![0, 7, 7])),
            SolveGame::Dawson => Some(Rule::Octal(vec![0, 1, 3, 7])),
            SolveGame::Octal => Some(Rule::Octal(rule::read_code(&setting)?)),
            SolveGame::Grundy => Some(Rule::Grundy),
            SolveGame::Lasker => Some(Rule::Lasker),
            SolveGame::Own => Some(Rule::Own(Condition::read(&setting, vocabulary)?)),
            SolveGame::Graph => Some(Rule::Graph(Graph::read(&setting, lexicon)?)),
            SolveGame::Wythoff
            | SolveGame::Turtles
            | SolveGame::Fibonacci
            | SolveGame::Moore
            | SolveGame::Staircase => None,
        };
        let most_heaps =
            numbers::digits(setting.trim()).filter(|k| (1..=read::MOST_HEAPS as u64).contains(k));
        if line.game == SolveGame::Moore && most_heaps.is_none() {
            return Err(msg!(BadMostHeaps { most: read::MOST_HEAPS }));
        }
        Ok(Self {
            game: line.game,
            rule,
            most_heaps: most_heaps.unwrap_or(1),
            first: FirstStair::read(&setting).unwrap_or_default(),
            cases: Vec::new(),
            notes: Message::default(),
        })
    }

    pub fn graph(&self) -> Option<&Graph> {
        self.rule.as_ref()?.graph()
    }

    /// The text's amounts stand in for the field's.
    pub fn set_amounts(&mut self, amounts: Vec<u64>) -> Result<(), ReadError> {
        (self.rule, self.notes) =
            (Some(Rule::Take(AmountSet::listed(amounts)?)), msg!(AmountsFromText));
        Ok(())
    }

    pub fn with(self, reading: Reading) -> Self {
        let notes = self.notes + reading.how.clone() + unused(&reading).unwrap_or_default();
        Self { cases: reading.cases, notes, ..self }
    }

    /// What would be solved if `reading` were chosen.
    pub fn offer(&self, reading: &Reading) -> Offer {
        let named = reading.cases.iter().map(|case| describe(case, self.game));
        let cases = match &reading.cases[..] {
            [case] => self.said_case(case),
            cases => {
                msg!(ReadingOffer { count: cases.len(), cases: some(named, Join::Semicolons) })
            }
        };
        Offer {
            reading: cases + self.said_setting() + reading.how.clone(),
            unused: unused(reading),
        }
    }

    pub fn read(&self) -> Message {
        let cases = match &self.cases[..] {
            [case] => self.said_case(case),
            cases => msg!(ReadCases { count: cases.len() }),
        };
        cases + self.said_setting() + self.notes.clone()
    }

    fn said_case(&self, case: &[u64]) -> Message {
        if let Some(graph) = self.graph() {
            let names: Vec<_> = case.iter().map(|&token| graph.name(token)).collect();
            return msg!(ReadTokens {
                count: case.len(),
                names: some_of(&names, MOST_NAMED, Join::Commas)
            });
        }
        let (count, heaps) = (case.len(), describe(case, self.game));
        match self.game {
            SolveGame::Turtles => msg!(ReadCoins { count, coins: heaps }),
            _ => msg!(ReadHeaps { count, heaps }),
        }
    }

    fn said_setting(&self) -> Message {
        match (self.game, &self.rule, self.first) {
            (_, Some(Rule::Take(amounts)), _) => amounts.said(),
            (_, Some(Rule::Own(condition)), _) => condition.said(),
            (_, Some(Rule::Graph(graph)), _) => graph.said(),
            (SolveGame::Octal, Some(Rule::Octal(digits)), _) => rule::say_code(digits),
            (SolveGame::Staircase, _, FirstStair::Step) => msg!(FirstIsStep),
            (SolveGame::Staircase, _, FirstStair::Floor) => msg!(FirstIsFloor),
            _ => Message::default(),
        }
    }

    pub fn written_case(&self, case: &[u64]) -> String {
        match (self.graph(), self.game) {
            (Some(graph), _) => dashed(case.iter().map(|&token| query::encode(graph.name(token)))),
            (_, SolveGame::Turtles) => {
                case.iter().map(|&face| if face == 1 { 'H' } else { 'T' }).collect()
            }
            _ => dashed(case),
        }
    }

    pub fn written_setting(&self) -> Option<String> {
        match (self.game, &self.rule) {
            (_, Some(Rule::Take(amounts))) => Some(amounts.written()),
            (_, Some(Rule::Own(condition))) => Some(query::encode(&condition.in_english)),
            (_, Some(Rule::Graph(graph))) => Some(query::encode(&graph.written)),
            (SolveGame::Octal, Some(Rule::Octal(digits))) => Some(rule::write_code(digits)),
            (SolveGame::Moore, _) => Some(self.most_heaps.to_string()),
            _ => (self.first == FirstStair::Floor).then(|| self.first.key().to_owned()),
        }
    }
}

pub fn describe(numbers: &[u64], game: SolveGame) -> Message {
    match game {
        SolveGame::Turtles => coins::letters(numbers.iter().map(|&face| face == 1)),
        _ => some_of(numbers, 10, Join::Commas),
    }
}

fn unused(reading: &Reading) -> Option<Message> {
    let quoted = some(reading.unused.iter().map(|text| msg!(Quoted { text })), Join::Commas);
    (!reading.unused.is_empty()).then(|| msg!(NotUsed { words: quoted }))
}

fn some(items: impl ExactSizeIterator<Item = Message>, join: Join) -> Message {
    let more = (items.len() > MOST_NAMED).then(|| Message::verbatim('…'));
    Message::List(join, items.take(MOST_NAMED).chain(more).collect())
}

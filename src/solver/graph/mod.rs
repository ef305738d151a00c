//! Any small game, given as the moves from each of its positions.

mod lines;
mod order;

use super::answer::some_of;
use super::{Lexicon, read::MOST_HEAPS};
use crate::notation::{Word, excerpt};
use crate::text::{Join, Message, msg};
use lines::Statement;
use std::collections::{HashMap, HashSet};

const MOST_POSITIONS: usize = 2000;
const MOST_MOVES: usize = 10_000;
/// In a cycle, or of those that have no move.
const MOST_NAMED: usize = 20;

/// Its positions are numbered so that every move leads to a lower number. So 0 has no move, and
/// the rest of the solver can treat a position as it does a heap.
#[derive(Clone, Debug, PartialEq)]
pub struct Graph {
    names: Vec<String>,
    /// By a name in lower case.
    numbers: HashMap<String, u64>,
    /// Where each position's moves lead.
    pub options: Vec<Vec<u16>>,
    /// As a link has it.
    pub written: String,
    /// What was skipped.
    notes: Message,
}

/// The positions in the order in which they are first named.
#[derive(Default)]
struct Unordered<'a> {
    names: Vec<&'a str>,
    /// By a name in lower case.
    numbers: HashMap<String, usize>,
    options: Vec<Vec<usize>>,
}

impl<'a> Unordered<'a> {
    fn number(&mut self, name: &'a str) -> Result<usize, Message> {
        let number = *self.numbers.entry(name.to_lowercase()).or_insert(self.names.len());
        match self.names.get(number) {
            Some(&known) if known == name => {}
            Some(known) => {
                return Err(msg!(GraphTwoSpellings {
                    first: excerpt(known),
                    second: excerpt(name)
                }));
            }
            None if number == MOST_POSITIONS => {
                return Err(msg!(GraphTooManyPositions { most: MOST_POSITIONS }));
            }
            None => {
                self.names.push(name);
                self.options.push(Vec::new());
            }
        }
        Ok(number)
    }

    fn of(statements: &[Statement<'a>]) -> Result<Self, Message> {
        let mut graph = Self::default();
        for Statement { from, to } in statements {
            let from = graph.number(from)?;
            for name in to {
                let option = graph.number(name)?;
                graph.options[from].push(option);
            }
        }
        for options in &mut graph.options {
            options.sort_unstable();
            options.dedup();
        }
        match graph.options.iter().map(Vec::len).sum() {
            _ if graph.names.is_empty() => Err(msg!(GraphEmpty)),
            0..=MOST_MOVES => Ok(graph),
            _ => Err(msg!(GraphTooManyMoves { most: MOST_MOVES })),
        }
    }
}

impl Graph {
    pub fn read(text: &str, lexicon: &Lexicon) -> Result<Self, Message> {
        let (statements, notes) = lines::read(text, lexicon)?;
        let Unordered { names, options, .. } = Unordered::of(&statements)?;
        let order = order::from_the_end(&options).map_err(|cycle| name_cycle(&cycle, &names))?;
        let mut numbers = vec![0; order.len()];
        for (new, &old) in (0..).zip(&order) {
            numbers[old] = new;
        }
        let renumbered = |&old: &usize| options[old].iter().map(|&to| numbers[to]).collect();
        let written = |it: &Statement| format!("{}->{}", it.from, it.to.join(","));
        // With a line of its own, a name is a position in every language, even if it is "end" or "y".
        let lined: HashSet<_> = statements.iter().map(|it| it.from).collect();
        let ends =
            names.iter().filter(|name| !lined.contains(*name)).map(|name| format!("{name}->"));
        Ok(Self {
            names: order.iter().map(|&old| names[old].to_owned()).collect(),
            numbers: order.iter().map(|&old| names[old].to_lowercase()).zip(0..).collect(),
            options: order.iter().map(renumbered).collect(),
            written: statements.iter().map(written).chain(ends).collect::<Vec<_>>().join(";"),
            notes,
        })
    }

    /// The position of each token that `text` lists.
    pub fn tokens(&self, text: &str, lexicon: &Lexicon) -> Result<Vec<u64>, Message> {
        let is_token =
            |word: &&str| self.find(word).is_ok() || !lexicon.vocabulary.means(word, &Word::And);
        let tokens = lines::words(text).filter(is_token).map(|word| self.find(word));
        let tokens: Vec<u64> = tokens.collect::<Result<_, _>>()?;
        match tokens.len() {
            0 => Err(msg!(GraphNoSuchPosition { name: excerpt(text.trim()) })),
            1..=MOST_HEAPS => Ok(tokens),
            _ => Err(msg!(GraphTooManyTokens { most: MOST_HEAPS })),
        }
    }

    /// The position that has this name.
    pub fn find(&self, name: &str) -> Result<u64, Message> {
        let number = self.numbers.get(&name.to_lowercase()).copied();
        number.ok_or_else(|| msg!(GraphNoSuchPosition { name: excerpt(name) }))
    }

    pub fn name(&self, position: u64) -> &String {
        &self.names[position as usize]
    }

    pub fn said(&self) -> Message {
        let moves: usize = self.options.iter().map(Vec::len).sum();
        // A name that was mistyped shows up among these.
        let ends: Vec<_> = self
            .names
            .iter()
            .zip(&self.options)
            .filter(|it| it.1.is_empty())
            .map(|it| it.0)
            .collect();
        let ends = msg!(GraphEnds { names: some_of(&ends, MOST_NAMED, Join::Commas) });
        msg!(GraphSaid { positions: self.names.len(), moves }) + ends + self.notes.clone()
    }
}

fn name_cycle(cycle: &[usize], names: &[&str]) -> Message {
    let mut named: Vec<_> = cycle.iter().take(MOST_NAMED).map(|&it| names[it]).collect();
    named.extend((cycle.len() > MOST_NAMED).then_some("…"));
    named.push(names[cycle[0]]);
    msg!(GraphCycle { cycle: named.join(" → ") })
}

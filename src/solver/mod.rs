//! Solve's mathematics and its reader of pasted text. Only `crates/solver` calls this. The Solve
//! view shares `wire` with it, and nothing else.

mod answer;
mod condition;
mod fibonacci;
mod graph;
pub mod heap_game;
mod misere;
mod moore;
mod option_table;
mod piece;
mod question;
pub mod read;
mod rule;
mod staircase;
mod sum;
mod summand;
mod turtles;
pub mod wire;
mod working;
mod wythoff;

pub use read::Lexicon;
pub use rule::{AmountSet, Rule};
pub use wire::LARGEST_HEAP;

use crate::nim_core::Rules;
use crate::text::{Block, Message, msg, sentence};
use answer::Answer;
use question::{Question, Understood};
use sum::GameSum;
use wire::{FirstStair, Line, Reply, Request, SolveGame};

/// A [`Request`] in JSON, and its [`Reply`].
pub fn answer(request: &str, lexicon: &Lexicon) -> String {
    let reply = serde_json::from_str(request).map(|request| reply(&request, lexicon));
    reply.and_then(|reply| serde_json::to_string(&reply)).unwrap_or_default()
}

pub fn reply(request: &Request, lexicon: &Lexicon) -> Reply {
    let reply = question::understand(request, lexicon).and_then(|understood| match understood {
        Understood::Nothing => Ok(Reply::default()),
        Understood::Doubt(doubt) => {
            let headline =
                if doubt.offers.len() > 1 { msg!(WhichReading) } else { msg!(CheckReading) };
            Ok(Reply { doubt: Some(doubt), headline, ..Reply::default() })
        }
        Understood::Question(question) => solve(&question, request),
    });
    let reply =
        reply.unwrap_or_else(|problem| Reply { problem: Some(problem), ..Reply::default() });
    let echo = |line: &Line| {
        (line.game == SolveGame::Own).then(|| condition::echo(&line.setting, &lexicon.vocabulary))
    };
    Reply { echoes: request.lines.iter().map(echo).collect(), ..reply }
}

fn solve(question: &Question, request: &Request) -> Result<Reply, Message> {
    let mut solver = Solver::new(question, &request.probe)?;
    let count = question.case_count();
    let chosen = request.case.filter(|&case| count > 1 && case < count);
    let mut reply =
        Reply { read: question.read(), query: Some(question.query(chosen)), ..Reply::default() };
    if count > 1 {
        let mut won = 0usize;
        for case in 0..count {
            let (number, heaps) = (case + 1, question.describe(case));
            let is_won = solver.is_won(case).map_err(|fault| msg!(CaseFault { number, fault }))?;
            won += usize::from(is_won);
            reply.cases.push(msg!(CaseLine { number, heaps }) + answer::verdict(is_won));
        }
        reply.headline = msg!(CasesHeadline { count, won });
    }
    if let Some(case) = if count > 1 { chosen } else { Some(0) } {
        let mut answer = solver.answer(case)?;
        // In misère, making the odd columns even may lose.
        if let Some(sum) = answer.sum.as_mut().filter(|_| question.rules == Rules::Misere) {
            sum.marked = 0;
        }
        reply
            .blocks
            .extend((count > 1).then(|| Block::Heading(msg!(CaseName { number: case + 1 }))));
        reply.headline = answer::verdict(answer.won) + sentence(answer.count());
        (reply.board, reply.has_values) = (Some(question.board(case)), answer.has_values);
        reply.whole =
            answer.is_long().then(|| [reply.blocks.clone(), answer.blocks(true)].concat());
        reply.blocks.extend(answer.blocks(false));
    }
    Ok(reply)
}

/// Holds what the cases of one question share.
struct Solver<'a> {
    question: &'a Question,
    /// Nothing for a game that has a method of its own.
    sum: Option<GameSum<'a>>,
}

impl<'a> Solver<'a> {
    fn new(question: &'a Question, probe: &str) -> Result<Self, Message> {
        let is_sum =
            question.parts.len() > 1 || question.parts.iter().all(|part| part.rule.is_some());
        Ok(Self { question, sum: is_sum.then(|| GameSum::new(question, probe)).transpose()? })
    }

    fn is_won(&mut self, case: usize) -> Result<bool, Message> {
        match &mut self.sum {
            Some(sum) => sum.is_won(case),
            None => Ok(self.answer(case)?.won),
        }
    }

    fn answer(&mut self, case: usize) -> Result<Answer, Message> {
        let (part, rules): (_, Rules) = (&self.question.parts[0], self.question.rules);
        let numbers = &part.cases[case];
        match (&mut self.sum, part.game) {
            (Some(sum), _) => sum.answer(case),
            (_, SolveGame::Wythoff) => wythoff::answer(numbers, rules),
            (_, SolveGame::Fibonacci) => fibonacci::answer(numbers, rules),
            (_, SolveGame::Moore) => Ok(moore::answer(numbers, part.most_heaps, rules)),
            (_, SolveGame::Staircase) => {
                staircase::answer(&numbers[usize::from(part.first == FirstStair::Floor)..], rules)
            }
            (None, _) => turtles::answer(numbers, rules),
        }
    }
}

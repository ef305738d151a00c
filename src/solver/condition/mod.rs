//! One's own rule: a condition on the amount `k` and the heap `n`.
//!
//! The text becomes [`tokens`], the [`grammar`] makes a [`claim`] of those, and [`words`] says it back.

mod claim;
mod fraction;
mod grammar;
mod tokens;
mod words;

use super::wire::Echo;
use crate::notation::{Vocabulary, plain, rule_words};
use crate::text::{Message, msg};
use claim::Claim;
use tokens::Mistake;

/// The heaps whose moves are given as examples: an odd one, and one with many divisors.
const SAMPLE_HEAPS: [u64; 2] = [7, 12];

#[derive(Clone, Debug, PartialEq)]
pub struct Condition {
    claim: Claim,
    /// As a link has it.
    pub in_english: String,
}

impl Condition {
    pub fn read(text: &str, vocabulary: &Vocabulary) -> Result<Self, Message> {
        Self::parse(text, vocabulary).map_err(|mistake| mistake.message(text))
    }

    fn parse(text: &str, vocabulary: &Vocabulary) -> Result<Self, Mistake> {
        let claim = grammar::parse(&tokens::read(text, vocabulary)?, text.len())?;
        Ok(Self { claim, in_english: rule_words::in_english(text.trim(), vocabulary) })
    }

    /// What may be taken from `heap`, smallest first.
    pub fn amounts(&self, heap: u64) -> Result<Vec<u64>, Message> {
        let mut amounts = Vec::new();
        for amount in 1..=heap {
            match self.claim.holds(amount as i64, heap as i64) {
                Ok(holds) => amounts.extend(holds.then_some(amount)),
                Err(fault) => return Err(words::fault(fault, amount, heap)),
            }
        }
        Ok(amounts)
    }

    pub fn said(&self) -> Message {
        msg!(RuleSaid { condition: words::claim(&self.claim) })
    }
}

/// What stands under the field while `text` is in it.
pub fn echo(text: &str, vocabulary: &Vocabulary) -> Echo {
    let text = plain(text);
    match Condition::parse(&text, vocabulary) {
        Ok(condition) => {
            let sample = |heap| match condition.amounts(heap) {
                Ok(amounts) => words::sample(heap, &amounts),
                Err(fault) => fault,
            };
            Echo::Said(condition.said() + Message::sentences(SAMPLE_HEAPS.map(sample)))
        }
        Err(mistake) => Echo::Mistake(mistake.parts(&text)),
    }
}

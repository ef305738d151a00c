//! What a rule says, and whether that holds of an amount and a heap.

use super::fraction::{Fault, Fraction, Operator};
use std::sync::LazyLock;

/// Enough for `n^2 + k^2` on the largest heap.
pub const LARGEST_PRIME_TESTED: usize = 10_000_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Term {
    Amount,
    Heap,
    Number(i64),
    Negative(Box<Term>),
    Operation(Box<Term>, Operator, Box<Term>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Comparison {
    Less,
    AtMost,
    Equal,
    Unequal,
    AtLeast,
    Greater,
}

/// Only a whole number has any of these.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Property {
    Even,
    Odd,
    Prime,
    Square,
    PowerOfTwo,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Claim {
    Compare(Term, Comparison, Term),
    Divides(Term, Term),
    Has(Term, Property),
    Not(Box<Claim>),
    /// These two stop at the first claim that decides, so `k < n and n/(n - k) > 2` is safe.
    All(Vec<Claim>),
    Any(Vec<Claim>),
}

impl Term {
    pub fn operation(self, operator: Operator, other: Self) -> Self {
        Self::Operation(self.into(), operator, other.into())
    }

    fn value(&self, amount: i64, heap: i64) -> Result<Fraction, Fault> {
        match self {
            Self::Amount => Ok(amount.into()),
            Self::Heap => Ok(heap.into()),
            Self::Number(number) => Ok((*number).into()),
            Self::Negative(term) => {
                Fraction::from(0).apply(Operator::Minus, term.value(amount, heap)?)
            }
            Self::Operation(left, operator, right) => {
                left.value(amount, heap)?.apply(*operator, right.value(amount, heap)?)
            }
        }
    }
}

impl Claim {
    pub fn negated_if(self, is_negated: bool) -> Self {
        if is_negated { Self::Not(self.into()) } else { self }
    }

    pub fn holds(&self, amount: i64, heap: i64) -> Result<bool, Fault> {
        let value = |term: &Term| term.value(amount, heap);
        let first_that_is_not = |claims: &[Claim], usual: bool| {
            let mut answers = claims.iter().map(|claim| claim.holds(amount, heap));
            answers.find(|answer| *answer != Ok(usual)).unwrap_or(Ok(usual))
        };
        match self {
            Self::Compare(left, comparison, right) => {
                let order = value(left)?.compare(value(right)?);
                Ok(match comparison {
                    Comparison::Less => order.is_lt(),
                    Comparison::AtMost => order.is_le(),
                    Comparison::Equal => order.is_eq(),
                    Comparison::Unequal => order.is_ne(),
                    Comparison::AtLeast => order.is_ge(),
                    Comparison::Greater => order.is_gt(),
                })
            }
            Self::Divides(divisor, multiple) => value(divisor)?.divides(value(multiple)?),
            Self::Has(term, property) => {
                value(term)?.whole().map_or(Ok(false), |it| property.holds(it))
            }
            Self::Not(claim) => Ok(!claim.holds(amount, heap)?),
            Self::All(claims) => first_that_is_not(claims, true),
            Self::Any(claims) => first_that_is_not(claims, false),
        }
    }
}

impl Property {
    fn holds(self, number: i64) -> Result<bool, Fault> {
        Ok(match self {
            Self::Even => number % 2 == 0,
            Self::Odd => number % 2 != 0,
            _ if number < 0 => false,
            Self::Square => number.isqrt().pow(2) == number,
            Self::PowerOfTwo => number.count_ones() == 1,
            Self::Prime => {
                let is_prime = usize::try_from(number).ok().and_then(|at| SIEVE.get(at));
                *is_prime.ok_or(Fault::TooLargeForPrimes)?
            }
        })
    }
}

static SIEVE: LazyLock<Vec<bool>> = LazyLock::new(|| {
    let mut is_prime = vec![true; LARGEST_PRIME_TESTED + 1];
    is_prime[..2].fill(false);
    for factor in 2..=LARGEST_PRIME_TESTED.isqrt() {
        if is_prime[factor] {
            is_prime[factor * factor..].iter_mut().step_by(factor).for_each(|it| *it = false);
        }
    }
    is_prime
});

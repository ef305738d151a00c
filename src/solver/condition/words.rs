//! A rule said back, with brackets wherever its grouping might be in doubt.

use super::claim::{Claim, Comparison, LARGEST_PRIME_TESTED, Property, Term};
use super::fraction::{Fault, Operator};
use crate::solver::answer::runs;
use crate::text::{Join, Message, Value, msg};

pub fn claim(claim: &Claim) -> Message {
    let joined = |claims: &[Claim], join: fn(Message, Message) -> Message| {
        claims.iter().map(grouped).reduce(join).unwrap_or_default()
    };
    match claim {
        Claim::Compare(left, comparison, right) => {
            let how = Value::key(match comparison {
                Comparison::Less => "less",
                Comparison::AtMost => "at-most",
                Comparison::Equal => "equal",
                Comparison::Unequal => "unequal",
                Comparison::AtLeast => "at-least",
                Comparison::Greater => "greater",
            });
            msg!(ClaimCompare { left: term(left), how, right: term(right) })
        }
        Claim::Divides(left, right) => msg!(ClaimDivides { left: term(left), right: term(right) }),
        Claim::Has(of, property) => msg!(ClaimIs { term: term(of), property: key(*property) }),
        Claim::Not(inner) => match &**inner {
            Claim::Divides(left, right) => {
                msg!(ClaimDoesNotDivide { left: term(left), right: term(right) })
            }
            Claim::Has(of, property) => {
                msg!(ClaimIsNot { term: term(of), property: key(*property) })
            }
            other => msg!(ClaimNot { claim: self::claim(other) }),
        },
        Claim::All(claims) => joined(claims, |left, right| msg!(ClaimAnd { left, right })),
        Claim::Any(claims) => joined(claims, |left, right| msg!(ClaimOr { left, right })),
    }
}

fn grouped(part: &Claim) -> Message {
    match part {
        Claim::All(_) | Claim::Any(_) => msg!(ClaimBracketed { claim: claim(part) }),
        _ => claim(part),
    }
}

fn key(property: Property) -> Value {
    Value::key(match property {
        Property::Even => "even",
        Property::Odd => "odd",
        Property::Prime => "prime",
        Property::Square => "square",
        Property::PowerOfTwo => "power",
    })
}

fn term(of: &Term) -> String {
    use Operator::*;
    let bracketed = |part: &Term, is_plain: bool| match part {
        Term::Operation(..) | Term::Negative(_) if !is_plain => format!("({})", term(part)),
        _ => term(part),
    };
    match of {
        Term::Amount => "k".to_owned(),
        Term::Heap => "n".to_owned(),
        Term::Number(number) => number.to_string(),
        Term::Negative(part) => format!("−{}", bracketed(part, false)),
        Term::Operation(left, operator, right) => {
            let is_plain = |part: &Term, is_left: bool| match (operator, part) {
                (Plus | Minus, Term::Operation(_, Times | Over | Quotient | Power, _)) => true,
                (Plus | Minus, Term::Operation(_, Plus | Minus, _)) => is_left,
                (Times, Term::Operation(_, Times, _)) => is_left,
                _ => false,
            };
            let left = bracketed(left, is_plain(left, true));
            let right = bracketed(right, is_plain(right, false));
            match operator {
                Plus => format!("{left} + {right}"),
                Minus => format!("{left} − {right}"),
                Times => format!("{left} × {right}"),
                Over => format!("{left}/{right}"),
                Quotient => format!("⌊{left}/{right}⌋"),
                Remainder => format!("{left} mod {right}"),
                Power => format!("{left}^{right}"),
            }
        }
    }
}

pub fn sample(heap: u64, amounts: &[u64]) -> Message {
    match amounts {
        [] => msg!(RuleAllowsNothing { heap }),
        _ => msg!(RuleAllows { heap, amounts: runs(amounts, Join::Or) }),
    }
}

pub fn fault(fault: Fault, amount: u64, heap: u64) -> Message {
    match fault {
        Fault::Overflow => msg!(RuleOverflows { amount, heap }),
        Fault::DivisionByZero => msg!(RuleDividesByZero { amount, heap }),
        Fault::FractionalPower => msg!(RuleFractionalPower { amount, heap }),
        Fault::TooLargeForPrimes => {
            msg!(RulePrimeTooLarge { amount, heap, most: LARGEST_PRIME_TESTED })
        }
    }
}

//! The grammar of a rule. `not` binds tightest, then `and`, then `or`.

use super::claim::{Claim, Comparison, Term};
use super::fraction::Operator::*;
use super::tokens::Token::{self, *};
use super::tokens::{Mistake, Placed};
use crate::notation::keywords::Keyword::*;
use crate::text::msg;

/// `length` is that of the text.
pub fn parse(placed: &[Placed], length: usize) -> Result<Claim, Mistake> {
    let tokens: Vec<Token> = placed.iter().map(|it| it.0).collect();
    rules::condition(&tokens).map_err(|error| match placed.get(error.location) {
        Some((Word(Mod), place)) => Mistake { place: place.clone(), why: msg!(RuleUnclearMod) },
        Some((_, place)) => Mistake { place: place.clone(), why: msg!(RuleMisplaced) },
        None if placed.is_empty() => Mistake { place: 0..0, why: msg!(RuleEmpty) },
        None => Mistake { place: length..length, why: msg!(RuleUnfinished) },
    })
}

peg::parser! {
    grammar rules() for [Token] {
        pub rule condition() -> Claim
            = claims:conjunction() ++ [Word(Or)] { joined(claims, Claim::Any) }

        rule conjunction() -> Claim
            = claims:negation() ++ [Word(And)] { joined(claims, Claim::All) }

        rule negation() -> Claim
            = ([Word(Not)] / [Bang] &[Open | Bang]) claim:negation() { claim.negated_if(true) }
            / claim()
            / [Open] claim:condition() [Close] { claim }

        rule claim() -> Claim
            = a:sum() is_unequal:congruent() b:sum() m:modulus() {
                Claim::Divides(m, a.operation(Minus, b)).negated_if(is_unequal)
            }
            / a:sum() [Congruent] b:sum() [Word(Mod)] m:atom() { Claim::Divides(m, a.operation(Minus, b)) }
            / a:remainder() c:comparison() b:side() { Claim::Compare(a, c, b) }
            / a:side() links:(rising()*<2,> / falling()*<2,>) { chained(a, links) }
            / a:side() c:comparison() b:sum() { Claim::Compare(a, c, b) }
            / a:side() [Word(Divides)] b:sum() { Claim::Divides(a, b) }
            / a:side() [Word(DoesNotDivide)] b:sum() { Claim::Divides(a, b).negated_if(true) }
            / a:side() not:is() [Property(property)] { Claim::Has(a, property).negated_if(not) }
            / a:side() not:is() [Word(MultipleOf)] b:sum() { Claim::Divides(b, a).negated_if(not) }
            / a:side() [Word(IsNot)] c:sign_or_words() b:sum() { Claim::Compare(a, c, b).negated_if(true) }

        // Gives whether it is negated. The verb may be left out, as in `k even`.
        rule is() -> bool
            = ([Word(IsNot)] / [Word(Is)]? [Word(Not)]) { true }
            / [Word(Is)]? { false }

        rule comparison() -> Comparison
            = [Word(Is)]? comparison:sign_or_words() { comparison }
            / [Word(Is)] { Comparison::Equal }
            / [Word(IsNot)] { Comparison::Unequal }

        rule sign_or_words() -> Comparison
            = [Compare(comparison)] { comparison }
            / [Word(AtMost)] { Comparison::AtMost }
            / [Word(AtLeast)] { Comparison::AtLeast }
            / [Word(LessThan)] { Comparison::Less }
            / [Word(GreaterThan)] { Comparison::Greater }

        // Only signs that point one way make a chain, so that `k is 2 less than n` is not taken for one.
        rule rising() -> (Comparison, Term)
            = [Compare(c @ (Comparison::Less | Comparison::AtMost))] b:sum() { (c, b) }

        rule falling() -> (Comparison, Term)
            = [Compare(c @ (Comparison::Greater | Comparison::AtLeast))] b:sum() { (c, b) }

        // Gives whether it is negated.
        rule congruent() -> bool
            = [Congruent | Compare(Comparison::Equal)] { false }
            / [Compare(Comparison::Unequal)] { true }

        rule modulus() -> Term = [Beside]? [Open] [Word(Mod)] m:sum() [Close] { m }

        rule side() -> Term = remainder() / sum()

        // The word `mod` is taken nowhere else, since `k = 1 mod 3` and `n - k mod 3` have two readings.
        rule remainder() -> Term = a:atom() [Word(Mod)] b:atom() { a.operation(Remainder, b) }

        rule sum() -> Term = precedence! {
            a:(@) [Sign(operator @ (Plus | Minus))] b:@ { a.operation(operator, b) }
            --
            a:(@) [Sign(operator @ (Times | Over | Quotient | Remainder))] b:@ { a.operation(operator, b) }
            a:(@) [Beside] b:@ { a.operation(Times, b) }
            --
            [Sign(Minus)] a:@ { Term::Negative(a.into()) }
            --
            a:@ [Sign(Power)] b:(@) { a.operation(Power, b) }
            --
            a:atom() { a }
        }

        // Without the cache, each pair of brackets would double the time.
        #[cache]
        rule atom() -> Term
            = [Amount] { Term::Amount }
            / [Heap] { Term::Heap }
            / [Number(number)] { Term::Number(number) }
            / [Open] term:side() [Close] { term }
    }
}

fn joined(claims: Vec<Claim>, join: fn(Vec<Claim>) -> Claim) -> Claim {
    <[Claim; 1]>::try_from(claims).map_or_else(join, |[claim]| claim)
}

/// `1 < k < n` is `1 < k and k < n`.
fn chained(first: Term, links: Vec<(Comparison, Term)>) -> Claim {
    let claims = links.into_iter().scan(first, |left, (comparison, right)| {
        Some(Claim::Compare(std::mem::replace(left, right.clone()), comparison, right))
    });
    joined(claims.collect(), Claim::All)
}

//! The roles that depend on the game, and on what stands around a token.

use super::lexicon::Role;
use super::tokens::{Token, next, previous};
use super::{Lexicon, Shape, Terms, names};
use crate::notation::{ReadError, coins, excerpt, numbers};
use crate::solver::wire;

pub fn settle<'a>(
    mut tokens: Vec<Token<'a>>,
    terms: Terms,
    lexicon: &Lexicon,
) -> Result<Vec<Token<'a>>, ReadError> {
    names::mark_items(&mut tokens);
    if terms.shape() == Shape::Coins {
        tokens = tokens.into_iter().flat_map(|token| faces(token, lexicon)).collect();
    }
    names::label_numbers(&mut tokens);
    for at in 0..tokens.len() {
        refuse_compound(&tokens[at..])?;
        tokens[at].role = role(&tokens, at, terms);
        // Each sentence is accounted for by itself.
        let token = tokens[at];
        tokens[at].starts_line |= token.before.starts_with(['.', '?', '!'])
            && token.text.starts_with(char::is_uppercase)
            && previous(&tokens, at)
                .is_some_and(|it| !matches!(it.role, Role::Marker | Role::Index));
    }
    if terms.game == wire::SolveGame::Staircase {
        doubt_order(&mut tokens);
    }
    Ok(tokens)
}

/// The order of a staircase matters, so only 1, 2, 3 may name its steps. A step 0 would be the floor.
fn doubt_order(tokens: &mut [Token]) {
    let mut last = 0;
    for token in tokens {
        match (token.role, numbers::digits(token.text)) {
            (Role::Marker | Role::Label, Some(step)) if step == 1 || step == last + 1 => {
                last = step
            }
            (Role::Marker | Role::Label, Some(_)) => token.role = Role::Rule,
            (Role::Unknown, _) if token.has_colon() => token.role = Role::Rule,
            _ => {}
        }
    }
}

/// A row of coins as a number for each, with 1 for a head.
fn faces<'a>(token: Token<'a>, lexicon: &Lexicon) -> Vec<Token<'a>> {
    let faces = coins::faces(&lexicon.vocabulary.as_coins(token.text)).unwrap_or_default();
    // "Heads" by itself above a column could be either its heading or its first coin.
    let may_head =
        token.start == token.before.len() && token.after.contains('\n') && faces.len() == 1;
    match faces[..] {
        _ if token.role == Role::Marker || token.has_colon() => vec![token],
        [] if token.role.is_number() && token.digits().is_none() => {
            vec![Token { role: Role::Rule, ..token }]
        }
        [] => vec![token],
        _ if may_head && !token.is_letter() => vec![Token { role: Role::Rule, ..token }],
        _ => (faces.iter().enumerate())
            .map(|(at, &is_head)| Token {
                role: Role::Number(is_head.into()),
                before: if at == 0 { token.before } else { "" },
                starts_line: at == 0 && token.starts_line,
                ..token
            })
            .collect(),
    }
}

/// Beyond twenty only the tens are known, so "forty-two" must not be 40 and 2.
fn refuse_compound(tokens: &[Token]) -> Result<(), ReadError> {
    let spelt = |it: &Token| match it.role {
        Role::Number(number) if it.text.starts_with(char::is_alphabetic) => Some(number),
        Role::Article { is_number: true } => Some(1),
        _ => None,
    };
    let length = if tokens.get(1).is_some_and(|it| it.role == Role::And) { 3 } else { 2 };
    match tokens.get(..length) {
        Some(words @ [tens, .., units])
            if spelt(tens) >= Some(20)
                && spelt(units).is_some_and(|units| units < 20)
                && words[1..].iter().all(|it| it.follows_space() || it.before == "-") =>
        {
            let text: String = words[1..].iter().flat_map(|it| [it.before, it.text]).collect();
            Err(ReadError::NotDigits(excerpt(&format!("{}{text}", tens.text))))
        }
        _ => Ok(()),
    }
}

fn role(tokens: &[Token], at: usize, terms: Terms) -> Role {
    use Role::*;
    let token = tokens[at];
    let before = previous(tokens, at).map(|it| it.role);
    let after = next(tokens, at).filter(Token::follows_space).map(|it| it.role);
    let opens_phrase = matches!(before, None | Some(Plain | Marker | Chosen | And));
    match token.role {
        Number(count) if opens_phrase && matches!(after, Some(Heap | Heaps)) => Count(count),
        Number(_) if terms.shape() == Shape::Coins && token.digits().is_some() => Rule,
        Marker | Rule | Number(_) => token.role,
        _ if is_letter_label(tokens, at) => Label,
        Article { is_number } => match after {
            Some(Stones) => Number(1),
            Some(Heap) if terms.shape() != Shape::Coins => Count(1),
            Some(word) if word != And && !word.is_number() => Plain,
            _ if is_number => Number(1),
            _ => Unknown,
        },
        // "No" heads a column, but in a sentence it is another word.
        Index if token.follows_space() && matches!(before, Some(Plain | Number(_))) => Unknown,
        GameName(game) if game == terms.game => Chosen,
        RulesName(rules) if rules == terms.rules => Chosen,
        role => role,
    }
}

/// As in `y = 4`, `Heap A` and `A 3`, though "y" and "a" may be words elsewhere.
fn is_letter_label(tokens: &[Token], at: usize) -> bool {
    let letter = tokens[at];
    let follows_noun =
        previous(tokens, at).is_some_and(|it| it.role == Role::Heap || it.role.is_case());
    let ends_name =
        follows_noun && letter.follows_space() && letter.text.starts_with(char::is_uppercase);
    let opens_cell = letter.starts_line || letter.before.contains([',', ';', '\t']);
    let has_value = !matches!(letter.role, Role::And | Role::Plain)
        && next(tokens, at).is_some_and(|it| it.role.is_number());
    let has_number = next(tokens, at)
        .is_some_and(|it| matches!(it.role, Role::Label | Role::Marker) && it.before.is_empty());
    letter.is_letter()
        && (letter.has_colon() || has_number || ends_name || (opens_cell && has_value))
}

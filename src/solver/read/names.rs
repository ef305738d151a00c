//! The numbers that only name something: an item's `2.`, and the 2 of "Heap 2".

use super::lexicon::Role;
use super::tokens::{OPENING, Token, next, previous};
use std::collections::BTreeMap;

/// How an item's number or letter is set off.
#[derive(Clone, Copy)]
enum Style {
    /// `(2)`
    Enclosed,
    /// `2)`
    Closed,
    /// `2.` or `2:`
    Stopped,
}

fn style(token: &Token) -> Option<Style> {
    let is_letter = token.is_letter() || token.text.chars().all(|c| "ivxIVX".contains(c));
    // As in `3a)` and `1°)`.
    let is_compound = token.role == Role::Unreadable
        && token.text.chars().count() <= 3
        && !token.text.ends_with(char::is_numeric);
    let mut after = token.after.chars();
    match (after.next()?, after.next().is_some_and(|c| c.is_whitespace() || ")-".contains(c))) {
        _ if !is_letter && !is_compound && token.digits().is_none() => None,
        (')', _) if token.before.ends_with('(') => Some(Style::Enclosed),
        _ if token.is_bracketed => None,
        (')', _) => Some(Style::Closed),
        ('.', true) => Some(Style::Stopped),
        (':', true) if !is_letter => Some(Style::Stopped),
        _ => None,
    }
}

pub fn mark_items(tokens: &mut [Token]) {
    let (mut last, mut is_in_list) = (0, false);
    for at in 0..tokens.len().saturating_sub(1) {
        let (token, following) = (tokens[at], tokens[at + 1]);
        is_in_list &= !token.starts_line;
        let is_in_order = token.digits().is_none_or(|number| number == 1 || number == last + 1);
        let item = next(tokens, at);
        let has_heaps = item.is_some_and(|it| it.role.is_number() && !it.is_bracketed);
        let is_marker = match style(&token) {
            None => false,
            // In `(3) (4)`, `(1) and (3)` and `3. 4.` they are the heaps.
            Some(_) if style(&following).is_some() && following.digits().is_some() => false,
            Some(_) if following.role == Role::And || token.after.starts_with("),") => false,
            Some(Style::Enclosed) => is_in_order || (token.starts_line && has_heaps),
            Some(Style::Closed) => true,
            Some(Style::Stopped) if token.starts_line => is_in_order || item.is_some(),
            // Within a line, a full stop more often ends a sentence.
            Some(Style::Stopped) => {
                is_in_order && has_heaps && (is_in_list || token.before.contains(':'))
            }
        };
        if is_marker {
            (last, is_in_list) = (token.digits().unwrap_or(last), true);
            tokens[at].role = Role::Marker;
        }
    }
}

/// A number after a word is part of a name if it closes a case's name, or if such names count up.
pub fn label_numbers(tokens: &mut [Token]) {
    let mut series = BTreeMap::<String, Vec<usize>>::new();
    let heaps_follow = heaps_follow(tokens);
    for at in 0..tokens.len() {
        let Some(word) = naming_word(tokens, at) else { continue };
        // As in `Week 3 homework`, `Case 3:` and `Problem 7.`
        let closes_name =
            !heaps_follow[at] || tokens[at].has_colon() || tokens[at].after.starts_with(". ");
        if word.role.takes_a_number() && closes_name && at + 1 < tokens.len() {
            tokens[at].role = Role::Label;
        } else {
            series.entry(word.text.to_lowercase()).or_default().push(at);
        }
    }
    for places in series.into_values() {
        let numbers: Vec<_> = places.iter().map(|&at| tokens[at].digits()).collect();
        let is_only_output = numbers == [Some(1)] && tokens[places[0] - 1].role == Role::Output;
        let are_labels = counts_up(&numbers) || is_only_output;
        for at in places {
            if are_labels {
                tokens[at].role = Role::Label;
            } else if is_joined(&tokens[at]) {
                tokens[at].role = Role::Rule;
            }
        }
    }
}

/// For each token, whether a number or a word for heaps comes later in its line.
fn heaps_follow(tokens: &[Token]) -> Vec<bool> {
    let mut follow = vec![false; tokens.len()];
    for (at, token) in tokens.iter().enumerate().skip(1).rev().filter(|it| !it.1.starts_line) {
        follow[at - 1] = follow[at] || token.role.is_number() || token.role.is_about_heaps();
    }
    follow
}

/// Whether a number is written as no heap is: `heap1`, or `Heap 1:`.
fn is_joined(number: &Token) -> bool {
    number.before.is_empty() || number.has_colon()
}

/// The word before the token at `at`, if that is a number which may belong to it.
fn naming_word<'a>(tokens: &[Token<'a>], at: usize) -> Option<Token<'a>> {
    use Role::*;
    let (number, word) = (tokens[at], previous(tokens, at)?);
    let is_apart =
        number.before.contains([',', ';', '|', '\t', ':', '=']) || number.before.contains(OPENING);
    let is_in_sentence =
        previous(tokens, at - 1).is_some_and(|it| matches!(it.role, Marker | Plain));
    let may_name = match word.role {
        _ if is_apart || !number.text.starts_with(|c: char| c.is_ascii_digit()) => false,
        Rule if !word.text.starts_with(char::is_alphabetic) => false,
        Plain | And | To | Marker | Bullet | Number(_) | Label => false,
        Heaps | Stones | GameName(_) => is_joined(&number),
        _ => is_joined(&number) || !is_in_sentence,
    };
    may_name.then_some(word)
}

/// From 0 or 1, and perhaps starting again, as the heaps of several cases do.
fn counts_up(numbers: &[Option<u64>]) -> bool {
    let [Some(first @ 0..=1), Some(second), ..] = *numbers else { return false };
    let follows =
        |pair: &[Option<u64>]| pair[1] == Some(first) || pair[1] == pair[0].map(|it| it + 1);
    second == first + 1 && numbers.windows(2).all(follows)
}

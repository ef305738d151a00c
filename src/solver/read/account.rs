//! What the reader did with everything that is not a heap.

use super::lexicon::Role;
use super::tokens::Token;
use crate::text::Message;
use std::ops::Range;

/// More words than this are a sentence, and no title or name.
const LONGEST_NAME: usize = 6;

#[derive(Default)]
pub struct Account {
    /// A sentence for each kind of thing that was understood and skipped.
    pub notes: Vec<Message>,
    /// The places in the text of whatever was not.
    pub unused: Vec<Range<usize>>,
}

impl Account {
    pub fn note(&mut self, note: Message) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    pub fn leave_out(&mut self, tokens: &[Token]) {
        self.unused.extend(span(tokens));
    }

    /// Accounts for the reader's own words among `words`, and for no others.
    pub fn words(&mut self, words: &[Token]) {
        let is_unused = |it: &Token| !it.role.is_own();
        if let (Some(first), Some(last)) =
            (words.iter().position(is_unused), words.iter().rposition(is_unused))
        {
            self.leave_out(&words[first..=last]);
        }
    }

    /// The same for words with no heaps after them, where a name's number may have been meant as one.
    pub fn trailing(&mut self, words: &[Token]) {
        if has(words, Role::Marker) || has(words, Role::Label) {
            self.leave_out(words)
        } else {
            self.words(words)
        }
    }

    /// Accounts for a title, a heading or a row's name, if it names no other game, rule or amount.
    pub fn name(&mut self, words: &[Token]) {
        let roles: Vec<Role> =
            words.iter().map(|it| it.role).filter(|&it| it != Role::Plain).collect();
        // As "Greedy Nim" and "Euclid's game" do.
        let names_a_game = roles.windows(2).any(|pair| {
            pair.contains(&Role::Unknown)
                && (pair.contains(&Role::Chosen) || pair.contains(&Role::Game))
        });
        let is_sentence = words.len() > LONGEST_NAME
            || words.last().is_some_and(|it| it.after.trim_start().starts_with(['.', '!', '?']));
        if names_a_game || is_sentence || roles.iter().any(|it| it.is_weighty()) {
            self.words(words);
        }
    }
}

pub fn span(tokens: &[Token]) -> Option<Range<usize>> {
    Some(tokens.first()?.start..tokens.last()?.end())
}

pub fn has(tokens: &[Token], role: Role) -> bool {
    tokens.iter().any(|it| it.role == role)
}

pub fn has_numbers(tokens: &[Token]) -> bool {
    tokens.iter().any(|it| it.role.is_number())
}

pub fn values(tokens: &[Token]) -> Vec<u64> {
    tokens
        .iter()
        .filter_map(|it| if let Role::Number(value) = it.role { Some(value) } else { None })
        .collect()
}

//! The lists of numbers in some lines, each with the kind of name that it has.

use super::account::{Account, has, values};
use super::lexicon::Role;
use super::tokens::{CLOSING, OPENING, Token};
use crate::notation::numbers;
use crate::text::msg;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Name {
    None,
    Marker,
    Case,
    Heap,
    Brackets,
    /// A bullet, a letter, or a word of the writer's own.
    Other,
    /// A word that the first number may belong to, as in `Exercise 4 1 2 3`.
    Open,
    /// The words of a sentence, or a change of separator, which settle nothing.
    Loose,
}

impl Name {
    pub fn of(words: &[Token]) -> Self {
        let is_any = |roles: &[Role]| roles.iter().any(|&role| has(words, role));
        match () {
            _ if words.is_empty() => Self::None,
            _ if is_any(&[Role::Marker]) => Self::Marker,
            _ if words.iter().any(|it| it.role.is_case()) => Self::Case,
            _ if is_any(&[Role::Heap]) => Self::Heap,
            _ if is_any(&[Role::Bullet, Role::Label, Role::Unknown]) => Self::Other,
            _ => Self::Loose,
        }
    }
}

#[derive(Clone, Debug)]
pub struct NumberRow {
    pub name: Name,
    pub numbers: Vec<u64>,
}

/// A list as it was written.
struct List<'a> {
    /// The words that lead up to it.
    lead: &'a [Token<'a>],
    items: Vec<Token<'a>>,
    /// What stands before each item but the first, unless that is a word.
    separators: Vec<Option<usize>>,
}

/// From the one that parts the most to the one that parts the least. The first two part no list.
const SEPARATORS: &str = "=?.:;|&\t,\n+";

pub fn read(lines: &[&[Token]], account: &mut Account) -> Vec<NumberRow> {
    let lists: Vec<List> = lines.iter().flat_map(|line| lists(line, account)).collect();
    // Words of the writer's own are names only where every row has them, and are not in a sentence.
    let is_named = |list: &List| {
        (has(list.lead, Role::Unknown) || has(list.lead, Role::Label))
            && (list.lead.last().is_some_and(Token::has_colon) || !has(list.lead, Role::Plain))
    };
    let are_named = lists.len() > 1 && lists.iter().all(is_named);
    for list in &lists {
        let is_count = |it: &Token| it.role == Role::Count(list.items.len() as u64);
        for words in list.lead.split(is_count) {
            if are_named { account.name(words) } else { account.words(words) }
        }
        // As in `x = y = 7`, where one number would stand for two heaps.
        if list
            .lead
            .iter()
            .filter(|it| it.role == Role::Label && (it.is_letter() || !it.before.is_empty()))
            .count()
            > 1
        {
            account.leave_out(list.lead);
        } else if has(list.lead, Role::Marker) {
            account.note(msg!(SkippedNumbering));
        } else if are_named || has(list.lead, Role::Label) {
            account.note(msg!(SkippedLabels));
        }
    }
    match &lists[..] {
        [list] if list.is_uneven() => list.pieces(),
        lists => lists.iter().map(List::row).collect(),
    }
}

fn lists<'a>(line: &'a [Token<'a>], account: &mut Account) -> Vec<List<'a>> {
    let mut lists = Vec::<List>::new();
    for piece in line.split_inclusive(|it| it.role.is_number()) {
        let Some((&item, lead)) = piece.split_last().filter(|it| it.0.role.is_number()) else {
            account.trailing(piece);
            break;
        };
        let goes_on = lead
            .iter()
            .all(|it| matches!(it.role, Role::And | Role::Stones) && !it.has_colon())
            && !piece.iter().any(|it| it.before.contains(OPENING) || it.before.contains(CLOSING));
        match lists.last_mut().filter(|_| goes_on) {
            Some(list) => {
                list.items.push(item);
                list.separators.push(lead.is_empty().then(|| separator(item.before)));
            }
            None => lists.push(List { lead, items: vec![item], separators: Vec::new() }),
        }
    }
    lists
}

/// Its place in [`SEPARATORS`], or after them: a dash, a space, and nothing at all.
fn separator(gap: &str) -> usize {
    let weaker = usize::from(!gap.contains(numbers::is_dash)) + usize::from(gap.is_empty());
    SEPARATORS.find(|c| gap.contains(c)).unwrap_or(SEPARATORS.len() + weaker)
}

impl List<'_> {
    /// Whether it has separators of two kinds, as `1 2; 3 4` does.
    fn is_uneven(&self) -> bool {
        let kinds = self.separators.iter().flatten();
        kinds.clone().min().is_some_and(|first| *first < 2 || Some(first) != kinds.max())
    }

    fn row(&self) -> NumberRow {
        let name = match Name::of(self.lead) {
            _ if self.is_uneven() => Name::Loose,
            Name::None | Name::Loose if self.items[0].before.contains(OPENING) => Name::Brackets,
            _ if self.is_open() => Name::Open,
            name => name,
        };
        NumberRow { name, numbers: values(&self.items) }
    }

    /// Whether its first number may belong to its name, as in `Exercise 4 1 2 3` and `Heap 2 7`.
    fn is_open(&self) -> bool {
        let ([.., word], [first, rest @ ..]) = (self.lead, &self.items[..]) else { return false };
        let may_name = match word.role {
            Role::Heap => rest.len() == 1,
            role => role.takes_a_number() && !rest.is_empty(),
        };
        may_name
            && !has(self.lead, Role::Plain)
            && !first.before.contains([':', '=', ',', '\t'])
            && !first.is_bracketed
    }

    /// Its rows, if the strongest of its separators parts them.
    fn pieces(&self) -> Vec<NumberRow> {
        let strongest = self.separators.iter().flatten().min().copied();
        let mut separators = self.separators.iter();
        let pieces = self.items.split_inclusive(|_| separators.next() == Some(&strongest));
        pieces.map(|items| NumberRow { name: Name::Loose, numbers: values(items) }).collect()
    }
}

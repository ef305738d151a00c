//! A paste as sections: some lines of words, and the lines of numbers under them.

use super::account::{Account, has, has_numbers, span, values};
use super::layouts::{self, Fit};
use super::lexicon::Role;
use super::rows::{self, Name, NumberRow};
use super::tokens::Token;
use super::{Shape, Terms, table};
use crate::notation::{excerpt, numbers};
use crate::text::{Message, msg};
use std::collections::BTreeSet;

/// A title, a subtitle and so on down to the heading. Any more lines are prose.
const MOST_HEADINGS: usize = 4;

type TokenLine<'a> = &'a [Token<'a>];

/// The layouts that fit all of `lines`, which are from `text`.
pub fn read(text: &str, lines: &[TokenLine], terms: Terms, account: &mut Account) -> Vec<Fit> {
    let lines = without_empty_rows(without_answers(lines, account), account);
    let mut sections = Vec::new();
    for section in lines.chunk_by(|above, below| !has_numbers(above) || has_numbers(below)) {
        let (headings, body) =
            section.split_at(section.iter().filter(|it| !has_numbers(it)).count());
        if body.is_empty() {
            headings.iter().for_each(|line| account.trailing(line));
            continue;
        }
        let (body, heading) =
            (without_total(body, account), headings.last().copied().unwrap_or_default());
        let table = table::read(heading, body, terms, account);
        let titles = &headings[..headings.len() - usize::from(table.is_some())];
        account_for(titles, sections.is_empty() && (table.is_some() || body.len() > 1), account);
        for line in headings.iter().take(MOST_HEADINGS).filter(|_| sections.is_empty()) {
            let Some(span) = span(line) else { continue };
            let length = text[span.start..].find('\n').unwrap_or(span.len());
            let whole = text[span.start..][..length]
                .trim_end_matches(|c| numbers::is_separator(c) && c != ')');
            if account.unused.iter().all(|it| !span.contains(&it.start)) {
                account.note(msg!(SkippedHeading { text: excerpt(whole) }));
            }
        }
        // "Input" and "Example 1" stand above a contest's counts as often as above a column.
        let is_headed = !heading.is_empty()
            && ![Role::Input, Role::Label, Role::Marker].into_iter().any(|it| has(heading, it));
        let mut fits = Vec::new();
        for (rows, how) in
            table.unwrap_or_else(|| vec![(rows::read(body, account), Message::default())])
        {
            let fitting = layouts::all(&rows, terms.shape(), is_headed).into_iter();
            fits.extend(fitting.map(|fit| Fit::new(fit.cases, how.clone() + fit.how)));
        }
        sections.push((Name::of(&headings.concat()), fits));
    }
    joined(sections, terms.shape())
}

/// A line that is named as the next one is, and has no number, lacks its heap and is no title.
fn without_empty_rows<'a>(lines: Vec<TokenLine<'a>>, account: &mut Account) -> Vec<TokenLine<'a>> {
    let is_numbered =
        |line: TokenLine| line[0].role == Role::Marker && numbers::digits(line[0].text).is_some();
    let has_value = |line: TokenLine| line[..line.len() - 1].iter().any(Token::has_colon);
    let is_empty_row = |line: TokenLine, next: TokenLine| {
        let has_same_name =
            has(line, Role::Label) && line[0].text.to_lowercase() == next[0].text.to_lowercase();
        let has_own_value = has_value(line) && has_value(next) && has(line, Role::Unknown);
        !has_numbers(line)
            && (has_same_name || has_own_value || (is_numbered(line) && is_numbered(next)))
    };
    let mut kept = Vec::new();
    for (at, &line) in lines.iter().enumerate() {
        match lines.get(at + 1) {
            Some(next) if is_empty_row(line, next) => account.leave_out(line),
            _ => kept.push(line),
        }
    }
    kept
}

fn account_for(titles: &[TokenLine], may_be_titles: bool, account: &mut Account) {
    let is_about_heaps = |it: &Token| it.role.is_about_heaps();
    let mut is_under_heading = false;
    for title in titles {
        // Under "Heap", a line of the writer's own words stands where a heap should.
        let is_a_cell = is_under_heading && !title.iter().any(is_about_heaps);
        match may_be_titles && titles.len() <= MOST_HEADINGS && !is_a_cell {
            true => account.name(title),
            false => account.words(title),
        }
        is_under_heading |= title.iter().all(is_about_heaps);
    }
}

/// A last line such as "Total: 7" is no heap, if it is right.
fn without_total<'a>(body: &'a [TokenLine<'a>], account: &mut Account) -> &'a [TokenLine<'a>] {
    let [heaps @ .., total] = body else { return body };
    let sum = || heaps.iter().flat_map(|line| values(line)).fold(0, u64::saturating_add);
    let is_plain = |it: &Token| it.role.is_own() || it.role == Role::Total || it.role.is_number();
    if has(total, Role::Total) && values(total) == [sum()] && total.iter().all(is_plain) {
        account.note(msg!(SkippedTotal));
        return heaps;
    }
    body
}

/// An answer runs from a word such as "Output" to the next input, or the next item with a new name.
fn without_answers<'a>(lines: &[TokenLine<'a>], account: &mut Account) -> Vec<TokenLine<'a>> {
    let (mut kept, mut names) = (Vec::new(), BTreeSet::new());
    let (mut has_problem, mut is_answer) = (false, false);
    for &line in lines {
        let name = line.iter().find(|it| matches!(it.role, Role::Marker | Role::Label));
        let is_new = line[0].role != Role::Output && name.is_some_and(|it| names.insert(it.text));
        is_answer = match line[0].role {
            Role::Output => has_problem,
            Role::Input => false,
            _ => is_answer && !is_new,
        };
        if is_answer {
            account.name(line);
            account.note(msg!(SkippedAnswers));
        } else {
            has_problem |= has_numbers(line);
            kept.push(line);
        }
    }
    kept
}

/// The readings of several sections together, each given as its name and the layouts that fit it.
fn joined(mut sections: Vec<(Name, Vec<Fit>)>, shape: Shape) -> Vec<Fit> {
    sections.retain(|it| !it.1.is_empty());
    if sections.len() < 2 {
        return sections.pop().map(|it| it.1).unwrap_or_default();
    }
    // Each layout in turn, with the first that fits in a section where that one does not.
    let mut layouts = Vec::<&Message>::new();
    for fit in sections.iter().flat_map(|it| &it.1) {
        layouts.extend(Some(&fit.how).filter(|how| !layouts.contains(how)));
    }
    let read = |how: &Message| {
        let (mut rows, mut notes) = (Vec::new(), Account::default());
        for (name, fits) in &sections {
            let fit = fits.iter().find(|it| it.how == *how).unwrap_or(&fits[0]);
            rows.extend(
                fit.cases.iter().map(|case| NumberRow { name: *name, numbers: case.clone() }),
            );
            notes.note(fit.how.clone());
        }
        let fits = layouts::all(&rows, shape, false).into_iter();
        fits.map(move |fit| Fit::new(fit.cases, Message::sentences(notes.notes.clone())))
    };
    layouts.into_iter().flat_map(read).collect()
}

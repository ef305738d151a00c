//! Other ways to read the digits themselves: as thousands, in binary, or as a range.

use super::MOST_HEAPS;
use super::lexicon::Role;
use super::tokens::{Token, is_space};
use crate::notation::numbers;
use crate::solver::LARGEST_HEAP;
use crate::text::{Message, msg};

/// The tokens as written, and in each other spelling that fits them, with a sentence that names it.
pub fn all<'a>(tokens: Vec<Token<'a>>) -> Vec<(Vec<Token<'a>>, Message)> {
    let others = [
        (spaced_thousands(&tokens), msg!(SpeltInThousands)),
        (comma_thousands(&tokens), msg!(SpeltInThousands)),
        (binary(&tokens), msg!(SpeltInBinary)),
        (ranges(&tokens), msg!(SpeltAsRange)),
    ];
    let mut all: Vec<_> =
        others.into_iter().filter_map(|(tokens, how)| Some((tokens?, how))).collect();
    // A heap is seldom written `000` or `0101`.
    let place = if tokens.iter().any(is_padded) { all.len() } else { 0 };
    all.insert(place, (tokens, Message::default()));
    all
}

fn is_padded(token: &Token) -> bool {
    token.digits().is_some() && token.text.len() > 1 && token.text.starts_with('0')
}

/// Spaces separate numbers only where nothing else does.
fn spaced_thousands<'a>(tokens: &[Token<'a>]) -> Option<Vec<Token<'a>>> {
    let is_bare = tokens.iter().all(|it| it.role.is_number() && !is_padded(it))
        && tokens.iter().skip(1).all(|it| it.before.chars().all(|c| c == ' '));
    let is_mark = |last: &Token, it: &Token| {
        last.role.is_number() && it.role.is_number() && it.follows_space()
    };
    thousands(tokens, is_mark).filter(|_| !is_bare)
}

/// Square brackets make `[100,200]` a list.
fn comma_thousands<'a>(tokens: &[Token<'a>]) -> Option<Vec<Token<'a>>> {
    let is_list = tokens.iter().any(|it| it.before.contains('[')) && !tokens.iter().any(is_padded);
    thousands(tokens, |_, it| it.before == ",").filter(|_| !is_list)
}

/// Joins the numbers at each mark, if every one of them stands between thousands.
fn thousands<'a>(
    tokens: &[Token<'a>],
    is_mark: impl Fn(&Token, &Token) -> bool,
) -> Option<Vec<Token<'a>>> {
    let mut joined = Vec::<Token>::new();
    for token in tokens {
        match joined.last_mut() {
            Some(last) if is_mark(last, token) => {
                let (Role::Number(high), Role::Number(low)) = (last.role, token.role) else {
                    return None;
                };
                let is_group = token.text.split('.').next()?.len() == 3
                    && token.text.starts_with(char::is_numeric);
                let number = high.checked_mul(1000)?.checked_add(low)?;
                if !is_group
                    || !(1..1000).contains(&last.digits()?)
                    || is_padded(last)
                    || number > LARGEST_HEAP
                {
                    return None;
                }
                (last.role, last.after) = (Role::Number(number), token.after);
            }
            _ => joined.push(*token),
        }
    }
    (joined.len() < tokens.len()).then_some(joined)
}

/// Nobody pads a decimal heap with zeros and uses only 0 and 1 by chance.
fn binary<'a>(tokens: &[Token<'a>]) -> Option<Vec<Token<'a>>> {
    let read = |token: &Token<'a>| match token.role {
        Role::Number(_) => {
            let value = u64::from_str_radix(token.text, 2).ok().filter(|&it| it <= LARGEST_HEAP)?;
            Some(Token { role: Role::Number(value), ..*token })
        }
        _ => Some(*token),
    };
    tokens.iter().any(is_padded).then(|| tokens.iter().map(read).collect())?
}

/// Fills in `1–7` and `1 to 7`, but not `1-3-5`.
fn ranges<'a>(tokens: &[Token<'a>]) -> Option<Vec<Token<'a>>> {
    let is_dash = |gap: &str| gap.trim_matches(is_space).strip_prefix(numbers::is_dash) == Some("");
    let (mut filled, mut has_range) = (Vec::<Token>::new(), false);
    for token in tokens {
        let from = match filled[..] {
            [.., first, word]
                if word.role == Role::To && !word.starts_line && !token.starts_line =>
            {
                Some(first)
            }
            [.., first]
                if is_dash(token.before) && !is_dash(first.before) && !is_dash(token.after) =>
            {
                Some(first)
            }
            _ => None,
        };
        match (from.map(|it| it.role), token.role) {
            (Some(Role::Number(from)), Role::Number(to))
                if from + 1 < to && filled.len() <= tokens.len() + MOST_HEAPS =>
            {
                filled.pop_if(|it| it.role == Role::To);
                // One more than the limit is enough to be refused.
                let heaps = (from + 1..=to).take(MOST_HEAPS);
                filled.extend(heaps.map(|heap| Token {
                    role: Role::Number(heap),
                    before: "",
                    ..*token
                }));
                has_range = true;
            }
            _ => filled.push(*token),
        }
    }
    has_range.then_some(filled)
}

//! The short form of a mixed position, as in `n5-s7x1x3x4-w3x5-cHTH`.

use crate::app::board::Pile;
use crate::app::read::{self, ReadError, excerpt, numbers};
use crate::app::words;
use crate::nim_core::{Amounts, Part, Position, Stones};

const MOST_PARTS: usize = 6;

pub fn read(text: &str) -> Result<Vec<Part>, ReadError> {
    let mut parts = Vec::new();
    for word in text.split(|c| numbers::is_separator(c) || numbers::is_dash(c)) {
        if !word.is_empty() {
            parts.push(read_part(word)?);
        }
    }
    if parts.len() > MOST_PARTS {
        return Err(ReadError::TooMany { what: "parts", count: parts.len(), most: MOST_PARTS });
    }
    Ok(parts)
}

fn read_part(word: &str) -> Result<Part, ReadError> {
    let not_a_part = || ReadError::NotAPart(excerpt(word));
    let lower = word.to_ascii_lowercase();
    let (letter, rest) = lower.split_at_checked(1).ok_or_else(not_a_part)?;
    if letter == "c" {
        return Ok(Part::Turtles(read::coins(rest)?));
    }
    let mut sizes = Vec::new();
    for size in rest.split(['x', '×']) {
        numbers::digits(size).ok_or_else(not_a_part)?;
        sizes.push(numbers::one(size, Stones::MAX.into())?);
    }
    Ok(match (letter, &sizes[..]) {
        ("n", &[stones]) => Part::heap(stones)?,
        ("s", &[stones, ref take @ ..]) => Part::subtraction(stones, Amounts::new(take)?)?,
        ("w", &[a, b]) => Part::wythoff(a, b)?,
        _ => return Err(not_a_part()),
    })
}

pub fn write(position: &Position) -> String {
    words::join(&mut position.parts().iter().map(write_part), "-")
}

fn write_part(part: &Part) -> String {
    let sizes = words::join(&mut Pile::of(part).iter().map(Pile::to_string), "x");
    match part {
        Part::Heap(_) => format!("n{sizes}"),
        Part::Subtraction(_, amounts) => {
            format!("s{sizes}x{}", words::join(&mut amounts.iter().map(words::number), "x"))
        }
        Part::Wythoff(..) => format!("w{sizes}"),
        Part::Turtles(_) => format!("c{sizes}"),
    }
}

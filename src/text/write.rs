//! Puts a message into the words of one language.

use super::{Catalogue, Join, Message, Value, msg};
use nim_catalogue::{Pattern, Piece, isolated};

impl Message {
    pub fn text(&self, catalogue: &Catalogue) -> String {
        match self {
            Self::Entry(id, values) => fill(catalogue.pattern((*id).into()), values, catalogue),
            Self::Verbatim(text) => text.clone(),
            Self::List(join, items) => {
                let texts = items.iter().map(|item| item.text(catalogue));
                join.text(&texts.filter(|text| !text.is_empty()).collect::<Vec<_>>(), catalogue)
            }
        }
    }
}

impl Join {
    fn text(self, items: &[String], catalogue: &Catalogue) -> String {
        let with_commas = |items: &[String]| items.join(&msg!(ListComma).text(catalogue));
        let named = |last: &String| Value::Named(last.clone().into(), Message::verbatim(last));
        match (self, items) {
            (Self::Spaces, _) => items.join(" "),
            (Self::Lines, _) => items.join("\n"),
            (Self::Letters, _) => items.concat(),
            (Self::Semicolons, _) => items.join(&msg!(ListSemicolon).text(catalogue)),
            (Self::And, [first @ .., last]) if !first.is_empty() => {
                msg!(ListAnd { first: with_commas(first), last: named(last) }).text(catalogue)
            }
            (Self::Or, [first @ .., last]) if !first.is_empty() => {
                msg!(ListOr { first: with_commas(first), last: named(last) }).text(catalogue)
            }
            (Self::Commas | Self::And | Self::Or, _) => with_commas(items),
        }
    }
}

fn fill(pattern: &[Piece], values: &[Value], catalogue: &Catalogue) -> String {
    let piece = |piece: &Piece| match piece {
        Piece::Text(text) => Some(text.clone()),
        Piece::Value(at) => values.get(*at).map(|value| match value.text(catalogue) {
            text if catalogue.is_rtl && !text.is_empty() => isolated(&text),
            text => text,
        }),
        Piece::Select(at, wordings) => {
            Some(fill(values.get(*at)?.choose(wordings, catalogue)?, values, catalogue))
        }
    };
    pattern.iter().filter_map(piece).collect()
}

impl Value {
    fn text(&self, catalogue: &Catalogue) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Text(message) | Self::Named(_, message) => message.text(catalogue),
            Self::Key(_) => String::new(),
        }
    }

    fn choose<'a>(
        &self,
        wordings: &'a [(String, Pattern)],
        catalogue: &Catalogue,
    ) -> Option<&'a Pattern> {
        let keyed = |key: &str| wordings.iter().find(|wording| wording.0 == key);
        let counted =
            |count: u64| keyed(&count.to_string()).or_else(|| keyed(catalogue.plural_form(count)));
        let chosen = match self {
            Self::Number(number) => counted(*number),
            Self::Text(Message::List(_, items)) => counted(items.len() as u64),
            Self::Text(_) => None,
            Self::Key(key) | Self::Named(key, _) => keyed(key),
        };
        chosen.or(wordings.last()).map(|wording| &wording.1)
    }
}

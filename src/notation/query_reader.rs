//! Reads a query's parameters one by one, and keeps a notice of each fault.

use super::query::Query;
use super::{Choice, ReadError, excerpt};
use crate::text::{Message, msg};

/// The most unknown parameters that get a notice.
const MOST_UNREAD: usize = 5;

pub struct QueryReader {
    pub query: Query,
    pub notices: Vec<Message>,
    /// The names that have been asked for.
    read: Vec<String>,
}

impl QueryReader {
    pub fn new(text: &str) -> Self {
        Self { query: Query::read(text), notices: Vec::new(), read: Vec::new() }
    }

    /// The first value given for `name`.
    pub fn text(&mut self, name: &str) -> Option<String> {
        let text = self.query.get(name)?.to_owned();
        self.check(name, None, &excerpt(&text));
        Some(text)
    }

    /// The same, as [`Query::exact`] gives it.
    pub fn exact(&mut self, name: &str) -> Option<String> {
        self.text(name).and(self.query.exact(name).map(str::to_owned))
    }

    pub fn choice<T: Choice>(&mut self, name: &str, default: T) -> T {
        let read = self.query.get(name).map_or(Ok(default), T::read);
        let used = *read.as_ref().unwrap_or(&default);
        self.check(name, read.err(), used.key());
        used
    }

    /// Gives notice of a `fault` in a parameter, or else of its having two values.
    pub fn check(&mut self, name: &str, fault: Option<ReadError>, used: &str) {
        self.note(name, fault.map(ReadError::message), used);
    }

    /// The same for a fault that is already in words.
    pub fn note(&mut self, name: &str, fault: Option<Message>, used: &str) {
        self.read.push(name.to_owned());
        if let Some(fault) = fault.or(self.query.conflicts(name).then(|| msg!(GivenTwice))) {
            let (name, used) = (name.to_owned(), used.to_owned());
            self.notices.push(msg!(LinkFault { name, fault, used }));
        }
    }

    /// Names the parameters that nothing has asked for. This is for a fragment, since other
    /// sites add their own to a query.
    pub fn name_unread(&mut self) {
        let is_unread = |name: &&str| {
            !name.is_empty() && *name != "help" && self.read.iter().all(|it| it != name)
        };
        let names = self.query.pairs().map(|pair| pair.0).filter(is_unread).take(MOST_UNREAD);
        self.notices.extend(names.map(|name| msg!(LinkUnknown { name: excerpt(name) })));
    }
}

//! A record under one key of lasting storage, which all tabs share.
//!
//! Browsers neither lock that storage nor keep each tab's view of it up to date, so a tab can
//! overwrite a change that it has not yet seen. Each change therefore has an id, which the record
//! logs, and a page applies its own changes again whenever it finds them missing. That also keeps
//! what a full storage refused for as long as the page lasts.

use super::{ChangeLog, Refused, Storage, copies};
use crate::text::{Message, Value, msg};
use serde::{Serialize, de::DeserializeOwned};
use std::mem::take;

pub trait Record: Clone + Default + PartialEq + Serialize + DeserializeOwned + 'static {
    fn log(&mut self) -> &mut ChangeLog;

    /// Takes in what `other` has beyond this. Doing it twice changes nothing more.
    fn merge(&mut self, other: &Self);

    /// Takes in a record that was begun from nothing after this one.
    fn append(&mut self, later: &Self) {
        self.merge(later);
    }
}

struct Change<T> {
    id: u32,
    apply: Box<dyn Fn(&mut T) + Send + Sync>,
    /// Its number in the log, once it has been saved.
    number: Option<u32>,
}

pub struct Stored<T> {
    key: &'static str,
    /// What is stored, with this page's changes applied and the log taken out.
    record: T,
    log: ChangeLog,
    changes: Vec<Change<T>>,
    is_refused: bool,
    /// Whether the stored text was damaged, or written by a later version.
    was_unreadable: bool,
}

impl<T: Record> Stored<T> {
    /// Empty until it is reloaded.
    pub fn new(key: &'static str) -> Self {
        let (record, log, changes) = Default::default();
        Self { key, record, log, changes, is_refused: false, was_unreadable: false }
    }

    pub fn get(&self) -> &T {
        &self.record
    }

    pub fn is_empty(&self) -> bool {
        self.record == T::default()
    }

    pub fn is_saved(&self) -> bool {
        !self.is_refused
    }

    /// Applies a change and saves it, unless one with this `id` has been made. Returns whether it is new.
    pub fn change(
        &mut self,
        storage: &dyn Storage,
        id: u32,
        apply: impl Fn(&mut T) + Send + Sync + 'static,
    ) -> bool {
        let is_own = |changes: &[Change<T>]| changes.iter().any(|change| change.id == id);
        if is_own(&self.changes) {
            return false;
        }
        self.changes.push(Change { id, apply: Box::new(apply), number: None });
        self.reload(storage);
        is_own(&self.changes)
    }

    /// Reads what is stored now, and saves any of this page's changes that it lacks.
    pub fn reload(&mut self, storage: &dyn Storage) {
        let text = storage.get(self.key);
        let stored = text.iter().flatten().next().map(|text| parse::<T>(text).ok_or(text));
        let unreadable = stored.as_ref().and_then(|it| it.as_ref().err().copied());
        self.was_unreadable |= unreadable.is_some();
        self.record = stored.and_then(Result::ok).unwrap_or_default();
        self.log = take(self.record.log());
        let is_restarted = self.log.is_empty() && unreadable.is_none();
        let recovered = is_restarted.then(|| self.recover(storage)).flatten();
        // A log that is still empty means that the browser has cleared its storage.
        let is_watched = |number| !self.log.is_empty() && self.log.reaches(number);
        self.changes.retain(|change| change.number.map_or(!self.log.has(change.id), is_watched));
        let mut applied = Vec::new();
        for (at, change) in self.changes.iter().enumerate() {
            if !self.log.has(change.id) {
                (change.apply)(&mut self.record);
                applied.push((at, self.log.add(change.id)));
            }
        }
        let is_changed = !applied.is_empty() || recovered.is_some();
        self.is_refused = text.is_err() || (is_changed && self.save(unreadable, storage).is_err());
        if !self.is_refused {
            applied.into_iter().for_each(|(at, number)| self.changes[at].number = Some(number));
            recovered.inspect(|key| _ = storage.remove(key));
        }
    }

    /// A page of an earlier release that is still open sets aside a record that it cannot read, and
    /// starts again. This takes the last such copy back in, and gives its key.
    fn recover(&mut self, storage: &dyn Storage) -> Option<String> {
        let (key, text) = copies::all(self.key, storage).last()?;
        let mut copy: T = parse(&text)?;
        copy.append(&self.record);
        (self.log, self.record) = (take(copy.log()), copy);
        Some(key)
    }

    fn save(&self, unreadable: Option<&String>, storage: &dyn Storage) -> Result<(), Refused> {
        unreadable.map_or(Ok(()), |text| copies::add(self.key, text, storage))?;
        let mut record = self.record.clone();
        *record.log() = self.log.clone();
        storage.set(self.key, &serde_json::to_string(&record).map_err(|_| Refused)?)
    }

    /// Gives what to say of how that went.
    pub fn clear(&mut self, storage: &dyn Storage, id: u32) -> Message {
        self.changes.retain(|change| change.number.is_some());
        self.change(storage, id, |record| *record = T::default());
        if self.is_refused {
            self.changes.retain(|change| change.id != id);
            self.reload(storage);
        } else {
            self.was_unreadable = false;
        }
        if self.is_empty() { msg!(Cleared) } else { msg!(ClearRefused) }
    }

    /// What is wrong with the storage, if anything is.
    pub fn notice(&self) -> Message {
        let what = Value::key(self.key.trim_start_matches("nim."));
        match self.is_refused {
            true => msg!(StorageRefused { what }),
            false => msg!(StorageUnreadable { what, key: self.key.to_owned() })
                .only_if(self.was_unreadable),
        }
    }
}

fn parse<T: DeserializeOwned>(text: &str) -> Option<T> {
    serde_json::from_str(text).ok()
}

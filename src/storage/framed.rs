//! The frames of one page share the tab's storage, so each adds its own name to every key.

use super::{Refused, Storage};

pub struct Framed<S> {
    pub area: S,
    /// Empty outside a frame.
    pub frame: String,
}

impl<S> Framed<S> {
    fn own(&self, key: &str) -> String {
        if self.frame.is_empty() { key.to_owned() } else { format!("{key}@{}", self.frame) }
    }
}

impl<S: Storage> Storage for Framed<S> {
    fn get(&self, key: &str) -> Result<Option<String>, Refused> {
        // Version 1 of each record has no frame's name in its key.
        let shared = || self.area.get(key).ok()?.filter(|it| it.starts_with(r#"{"version":1,"#));
        Ok(self.area.get(&self.own(key))?.or_else(shared))
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Refused> {
        self.area.set(&self.own(key), value)
    }

    fn remove(&self, key: &str) -> Result<(), Refused> {
        self.area.remove(&self.own(key))
    }
}

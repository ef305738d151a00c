//! `localStorage` and `sessionStorage`, either of which may be blocked, `null` or full.

use crate::app::storage::{Refused, Storage};
use leptos::prelude::window;

#[derive(Clone, Copy)]
pub enum Area {
    Local,
    Session,
}

impl Area {
    fn open(self) -> Result<web_sys::Storage, Refused> {
        let storage = match self {
            Self::Local => window().local_storage(),
            Self::Session => window().session_storage(),
        };
        storage.ok().flatten().ok_or(Refused)
    }
}

impl Storage for Area {
    fn get(&self, key: &str) -> Result<Option<String>, Refused> {
        self.open()?.get_item(key).map_err(|_| Refused)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Refused> {
        self.open()?.set_item(key, value).map_err(|_| Refused)
    }

    fn remove(&self, key: &str) -> Result<(), Refused> {
        self.open()?.remove_item(key).map_err(|_| Refused)
    }
}

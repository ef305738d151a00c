//! `localStorage` and `sessionStorage`, either of which may be blocked, `null` or full.

use crate::storage::{Refused, Storage};
use gloo_storage::{LocalStorage, SessionStorage, Storage as _};
use leptos::prelude::window;

#[derive(Clone, Copy)]
pub enum Area {
    Local,
    Session,
}

impl Area {
    /// gloo throws where storage is blocked, so that is ruled out first. Its typed reads would drop
    /// text that does not parse, which must be kept, so this takes its raw handle.
    fn open(self) -> Result<web_sys::Storage, Refused> {
        let is_there = |area| matches!(area, Ok(Some(_)));
        match self {
            Self::Local if is_there(window().local_storage()) => Ok(LocalStorage::raw()),
            Self::Session if is_there(window().session_storage()) => Ok(SessionStorage::raw()),
            _ => Err(Refused),
        }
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

//! `localStorage` and `sessionStorage`, either of which may be blocked, `null` or full.

use gloo_storage::{LocalStorage, SessionStorage, Storage as _};
use leptos::prelude::window;
use nim::app::storage::{Refused, Storage};

#[derive(Clone, Copy)]
pub enum Area {
    Local,
    Session,
}

impl Area {
    // gloo throws where storage is blocked, hence the probe. Its typed reads would also discard
    // text that does not parse, which must be kept, hence the raw handle.
    fn open(self) -> Result<web_sys::Storage, Refused> {
        match self {
            Self::Local if matches!(window().local_storage(), Ok(Some(_))) => {
                Ok(LocalStorage::raw())
            }
            Self::Session if matches!(window().session_storage(), Ok(Some(_))) => {
                Ok(SessionStorage::raw())
            }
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

//! The date and the time.

use super::root;
use crate::progress::Now;
use web_sys::js_sys::{Date, Object, Reflect};

pub fn now() -> Now {
    let date = Date::new_0();
    Now {
        minutes: (date.get_time() / 60_000.0).floor() as i32,
        zone: -date.get_timezone_offset() as i32,
    }
}

/// A moment, in minutes since 1970, as the page's language writes it.
pub fn in_words(minutes: i32) -> String {
    let options = Object::new();
    for (name, style) in [("dateStyle", "medium"), ("timeStyle", "short")] {
        Reflect::set(&options, &name.into(), &style.into()).ok();
    }
    let date = Date::new(&(f64::from(minutes) * 60_000.0).into());
    date.to_locale_string(&root::get("lang"), &options).into()
}

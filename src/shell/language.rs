//! The language that a visitor is offered.

use crate::storage::{Preferences, Storage};

/// The first of the `wanted` that is among the site's `codes`, unless that is the page's `own` or a
/// language was ever offered or chosen.
pub fn offer<'a>(
    wanted: &[String],
    codes: &'a [String],
    own: &str,
    storage: &dyn Storage,
) -> Option<&'a String> {
    let best = wanted.iter().find_map(|tag| codes.iter().rfind(|code| suits(code, tag)));
    best.filter(|&code| code != own && !Preferences::read(storage).language_offered)
        .inspect(|_| stop_offering(storage))
}

pub fn stop_offering(storage: &dyn Storage) {
    Preferences::change(storage, |it| it.language_offered = true);
}

/// Whether a language suits a browser that asks for `tag`, such as `fr-CA`.
fn suits(code: &str, tag: &str) -> bool {
    tag.split_at_checked(code.len()).is_some_and(|(language, region)| {
        language.eq_ignore_ascii_case(code) && (region.is_empty() || region.starts_with('-'))
    })
}

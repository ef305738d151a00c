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
    let best = wanted.iter().find_map(|tag| {
        let exact = codes.iter().find(|code| code.eq_ignore_ascii_case(tag));
        exact.or_else(|| {
            codes.iter().find(|code| language(code).eq_ignore_ascii_case(language(tag)))
        })
    });
    best.filter(|&code| code != own && !Preferences::read(storage).language_offered)
        .inspect(|_| stop_offering(storage))
}

pub fn stop_offering(storage: &dyn Storage) {
    Preferences::change(storage, |it| it.language_offered = true);
}

/// `fr` of `fr-CA`.
fn language(tag: &str) -> &str {
    tag.split('-').next().unwrap_or(tag)
}

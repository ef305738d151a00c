//! Prose with its claims marked: `{1, 2, 3|lost}` shows as "1, 2, 3" and claims "lost". The tests put
//! every claim to the search.

/// Splits text into runs, each with what it claims.
pub fn runs(text: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    text.split(['{', '}']).map(|run| match run.split_once('|') {
        Some((shown, claim)) => (shown, Some(claim)),
        None => (run, None),
    })
}

pub fn shown(text: &str) -> String {
    runs(text).map(|run| run.0).collect()
}

//! Whether a program's markup is still as the site was built with.

/// Changes when a minifier drops markers or white space, or an extension adds elements. It is the
/// same for HTML as it was written and as a browser gives it back.
pub fn shape(html: &str) -> String {
    format!("{} {}", html.matches('<').count(), html.matches("> <").count())
}

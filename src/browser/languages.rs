//! The links to the other languages, and the offer of one.

use super::storage::Area;
use super::{address, dom, focus, root};
use crate::shell::{Site, language};
use leptos::prelude::window;
use web_sys::Event;

const LINKS: &str = "a[hreflang]";

/// Points each language's link at `address`.
pub fn link_to(address: &str, site: &Site) {
    for link in dom::find_all(LINKS) {
        let root = address::resolve(&dom::attribute(&link, "data-root"), &site.page);
        dom::set(&link, "href", Some(&site.translate(address, &root)));
    }
}

/// Puts the offer of the browser's language in the header, if there is one to make.
pub fn offer(site: &Site) -> Option<()> {
    let wanted = window().navigator().languages();
    let wanted: Vec<_> = wanted.iter().filter_map(|tag| tag.as_string()).collect();
    let codes: Vec<_> = dom::find_all(LINKS).map(|it| dom::attribute(&it, "hreflang")).collect();
    let code = language::offer(&wanted, &codes, &root::get("lang"), &Area::Local)?;
    let template = dom::find(&format!("template[lang={code}]"))?;
    template.insert_adjacent_html("afterend", &template.inner_html()).ok()?;
    link_to(&address::href(), site);
    root::set("data-offering", Some("")).then_some(())
}

pub fn close_offer() {
    dom::find(".language-offer").inspect(|offer| offer.remove());
    root::set("data-offering", None);
}

pub fn handle_click(click: &Event) {
    if dom::around(click, LINKS).is_some() {
        language::stop_offering(&Area::Local);
    } else if dom::around(click, ".language-offer button").is_some() {
        close_offer();
        focus::give(dom::find("header nav a"), false);
    }
}

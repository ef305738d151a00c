//! A page's HTML, and the policy that allows just the code in it.

use crate::release::integrity;
use leptos::prelude::*;
use nim::ui::{Assets, Document, PageSource};
use std::collections::BTreeSet;

const CHARSET: &str = r#"<meta charset="utf-8">"#;

pub fn page(source: PageSource, assets: Assets) -> String {
    // A development build has no policy, which would shut out Trunk's reloading.
    let is_release = assets.has_worker;
    let html = Owner::new().with(|| view! { <Document source assets /> }.to_html());
    let policy =
        format!(r#"<meta http-equiv="Content-Security-Policy" content="{}">"#, policy(&html));
    let head = if is_release { format!("{CHARSET}{policy}") } else { CHARSET.to_owned() };
    format!("<!doctype html>{}", html.replacen(CHARSET, &head, 1))
}

/// What stands within each element of this name.
pub fn bodies<'a>(html: &'a str, tag: &str) -> impl Iterator<Item = &'a str> + use<'a> {
    let close = format!("</{tag}>");
    let opened: Vec<_> = html.split(&format!("<{tag}")).skip(1).collect();
    opened.into_iter().filter_map(move |rest| Some(rest.split_once('>')?.1.split_once(&close)?.0))
}

fn policy(html: &str) -> String {
    let hashes = |code: BTreeSet<&str>| -> String {
        code.iter().map(|code| format!(" '{}'", integrity(code))).collect()
    };
    // The board's size is in a `style` attribute, and only `'unsafe-hashes'` lets a hash allow one.
    let attributes = html.split(" style=\"").skip(1).filter_map(|rest| rest.split('"').next());
    format!(
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'{}; style-src 'unsafe-hashes'{}; \
         img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'",
        hashes(bodies(html, "script").collect()),
        hashes(bodies(html, "style").chain(attributes).collect())
    )
}

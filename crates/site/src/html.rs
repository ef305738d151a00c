//! A page's HTML, and the policy that allows just the code in it.

use crate::release::integrity;
use anyhow::Result;
use leptos::prelude::*;
use lol_html::html_content::ContentType;
use lol_html::{RewriteStrSettings, element, rewrite_str, text};
use nim::pages::html::{Assets, Document, PageSource};
use std::collections::BTreeSet;

pub fn page(source: PageSource, assets: Assets) -> Result<String> {
    let is_release = assets.has_worker;
    let html = Owner::new().with(|| view! { <Document source assets /> }.to_html());
    let html = format!("<!doctype html>{html}");
    // A development build has no policy, which would shut out Trunk's reloading.
    if !is_release {
        return Ok(html);
    }
    let policy =
        format!(r#"<meta http-equiv="Content-Security-Policy" content="{}">"#, policy(&html)?);
    let insert = element!("meta[charset]", |charset| {
        charset.after(&policy, ContentType::Html);
        Ok(())
    });
    Ok(rewrite_str(&html, RewriteStrSettings::new().append_element_content_handler(insert))?)
}

/// What stands within each element of this name.
pub fn bodies(html: &str, tag: &str) -> Result<Vec<String>> {
    let (mut bodies, mut body) = (Vec::new(), String::new());
    let collect = text!(tag, |chunk| {
        body += chunk.as_str();
        bodies.extend(chunk.last_in_text_node().then(|| std::mem::take(&mut body)));
        Ok(())
    });
    rewrite_str(html, RewriteStrSettings::new().append_element_content_handler(collect))?;
    Ok(bodies)
}

fn policy(html: &str) -> Result<String> {
    let hashes = |code: Vec<String>| -> String {
        BTreeSet::from_iter(code).iter().map(|code| format!(" '{}'", integrity(code))).collect()
    };
    // The board's size is in a `style` attribute, and only `'unsafe-hashes'` lets a hash allow one.
    let mut styles = bodies(html, "style")?;
    let collect = element!("[style]", |element| {
        styles.extend(element.get_attribute("style"));
        Ok(())
    });
    rewrite_str(html, RewriteStrSettings::new().append_element_content_handler(collect))?;
    Ok(format!(
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'{}; style-src 'unsafe-hashes'{}; \
         img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'",
        hashes(bodies(html, "script")?),
        hashes(styles)
    ))
}

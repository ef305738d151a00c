//! The two pages that stand in for one that cannot be shown. Each is in every language at once.

use super::Language;
use crate::text::{Catalogue, Message, msg};
use leptos::prelude::*;

const STYLE: &str = ":root{color-scheme:light dark;font:1.1rem/1.5 system-ui,sans-serif}\
    main{max-width:36rem;margin:2rem auto;padding:0 1rem}p{margin:1.5rem 0}button{font:inherit}";

/// `404.html`. `site` is the address of the site's root, since this page may be served at any depth.
pub fn not_found(languages: &[(Language, Catalogue)], site: &str) -> String {
    page(languages, &msg!(NotFound), |language, _| {
        view! { <a href=format!("{site}{}", language.root)>{language.offer.clone()}</a> }.into_any()
    })
}

/// `offline.html`, which the worker shows for a language that it has not stored.
pub fn offline(languages: &[(Language, Catalogue)]) -> String {
    page(languages, &msg!(LanguageOffline), |_, catalogue| {
        let button = leptos::html::button().attr("onclick", "history.back()");
        button.child(msg!(GoBack).text(catalogue)).into_any()
    })
}

fn page(
    languages: &[(Language, Catalogue)],
    message: &Message,
    way_out: impl Fn(&Language, &Catalogue) -> AnyView,
) -> String {
    let paragraph = |(language, catalogue): &(Language, Catalogue)| {
        view! {
            <p lang=language.code.clone() dir=msg!(LanguageDirection).text(catalogue)>
                {message.text(catalogue)} " " {way_out(language, catalogue)}
            </p>
        }
    };
    let html = view! {
        <html lang="en">
            <head>
                <meta charset="utf-8" />
                <meta name="viewport" content="width=device-width, initial-scale=1" />
                <title>"Nim"</title>
                <link rel="icon" href="data:," />
                <style inner_html=STYLE></style>
            </head>
            <body>
                <main>
                    <h1>"Nim"</h1>
                    {languages.iter().map(paragraph).collect_view()}
                </main>
            </body>
        </html>
    };
    format!("<!doctype html>{}", html.to_html())
}

//! What a language's words decide outside the page's own markup.

use crate::board::Pieces;
use crate::nim_core::Stones;
use crate::notation::{Choice, coins};
use crate::shell::View;
use crate::text::{Catalogue, Message, msg};
use serde_json::{Value, json};

pub(super) const THEME_COLOUR: &str = "#1d4a3b";

#[derive(Clone)]
pub struct Language {
    pub code: String,
    /// In the language itself, as is `offer`.
    pub name: String,
    pub offer: String,
    /// Where it stands within the site: nothing, or a folder that ends in a slash.
    pub root: String,
}

impl Language {
    pub fn new(code: &str, folder: &str, catalogue: &Catalogue) -> Self {
        Self {
            code: code.to_owned(),
            name: msg!(LanguageName).text(catalogue),
            offer: msg!(LanguageOffer).text(catalogue),
            root: folder.to_owned(),
        }
    }
}

/// The letters on the coins, and how many characters stand in the header's links and beside a heap
/// of each kind of piece.
pub(super) fn style(catalogue: &Catalogue) -> String {
    let [heads, tails] = [true, false].map(|face| coins::letters([face]).text(catalogue));
    let length = |message: &Message| message.text(catalogue).chars().count();
    let room = |&pieces: &Pieces| {
        let lengths = (0..=Stones::MAX).map(|count| length(&msg!(HoldsStones { count, pieces })));
        format!("--{}-name:{};", pieces.key(), lengths.max().unwrap_or(0))
    };
    let rooms: String = Pieces::ALL.iter().map(room).collect();
    let views: usize = View::MAIN.iter().map(|view| length(&view.label())).sum();
    format!(":root{{{rooms}--views:{views};--heads:{heads:?};--tails:{tails:?}}}")
}

/// What an installed copy is called, and where it starts. It stands beside its language's Play.
pub fn manifest(language: &Language, catalogue: &Catalogue) -> Value {
    let root = way_up(&language.root);
    let icon = |size: u32, purpose: &str| {
        json!({
            "src": format!("{root}icon-{size}.png"),
            "sizes": format!("{size}x{size}"),
            "type": "image/png",
            "purpose": purpose,
        })
    };
    json!({
        "lang": language.code,
        "dir": msg!(LanguageDirection).text(catalogue),
        "name": msg!(SiteName).text(catalogue),
        "short_name": msg!(SiteName).text(catalogue),
        "description": msg!(AppDescription).text(catalogue),
        "start_url": "./",
        "scope": root,
        "display": "standalone",
        "background_color": "#f7f3ea",
        "theme_color": THEME_COLOUR,
        "icons": [icon(192, "any"), icon(512, "any"), icon(512, "maskable")],
    })
}

/// The relative address that leads back out of `folder`.
pub(super) fn way_up(folder: &str) -> String {
    if folder.is_empty() { "./".to_owned() } else { "../".repeat(folder.matches('/').count()) }
}

//! Reads the links that a teacher has pasted into a step.

use crate::classroom::{ClassStep, Plans, StepPage, start};
use crate::notation::query::{self, Query};
use crate::notation::{excerpt, excerpt_of, numbers};
use crate::setup::link;
use crate::shell::{Route, Site, View};
use crate::text::{Message, msg};

/// A step with the games, the sheet and the page of these links, and no words.
pub fn read(text: &str, site: &Site, plans: &Plans) -> Result<ClassStep, Message> {
    let mut step = ClassStep::default();
    // A list's bullets and numbers, and a sentence's punctuation, are no part of a link.
    let is_number = |word: &str| word.strip_suffix(['.', ')']).and_then(numbers::digits).is_some();
    let text = text.replace(",http", " http").replace(";http", " http");
    let words =
        text.split_whitespace().filter(|it| it.contains(char::is_alphanumeric) && !is_number(it));
    for word in words {
        let address = query::trim(word.trim_start_matches(['<', '(', '[', '"', '“', '«']));
        let (address, fragment) = address.split_once('#').unwrap_or((address, ""));
        if let Some(page) = StepPage::read(address) {
            if step.page.replace(page).is_some() {
                return Err(msg!(TooManyPages));
            }
            continue;
        }
        match Route::read(fragment) {
            Route { view: View::Worksheet, .. } if step.sheet.is_some() => {
                return Err(msg!(TooManySheets));
            }
            Route { view: View::Worksheet, rest } => step.sheet = Some(rest),
            Route { view, .. } => {
                let query = game(address, site, plans).filter(|_| view.is_play());
                let query =
                    query.ok_or_else(|| msg!(NotAGameLink { text: excerpt_of(word, 60) }))?;
                let fault = |fault| msg!(GameLinkFault { text: excerpt(&query), fault });
                step.starts.push(start::read(&query).map_err(fault)?);
            }
        }
    }
    Ok(step)
}

/// The query of the game at `address`, which may be on any copy of the site and in any language.
fn game(address: &str, site: &Site, plans: &Plans) -> Option<String> {
    let (page, query) = match address.split_once('?') {
        None if address.contains('=') => ("", address),
        split => split.unwrap_or((address, "")),
    };
    let page = page.trim_end_matches("index.html").trim_end_matches('/');
    let is_page = |(folder, _): &&(String, String)| page.ends_with(folder.trim_end_matches('/'));
    if let Some((_, own)) = plans.game_pages.iter().find(is_page) {
        return Some(link::on_page(query, &link::read(own).setup));
    }
    // The usual game has no query, so only its page can show that a link is to it.
    let names_game =
        ["game", "heaps", "moves"].iter().any(|name| Query::read(query).get(name).is_some())
            || !link::write(&link::read(query).setup).is_empty();
    (names_game || home(page) == home(&site.root)).then(|| query.to_owned())
}

/// An address without its scheme, and without a language's folder at its end.
fn home(address: &str) -> &str {
    let address = address.split_once("://").map_or(address, |it| it.1).trim_end_matches('/');
    address.rsplit_once('/').filter(|(_, folder)| folder.len() == 2).map_or(address, |it| it.0)
}

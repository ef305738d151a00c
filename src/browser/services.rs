//! What the browser lends the views.

use super::storage::Area;
use super::{address, clock, root};
use crate::games::Random;
use crate::notation::Vocabulary;
use crate::shell::{PageKind, Services, Site};
use crate::storage::Framed;
use crate::text::Catalogue;
use rand::SeedableRng;
use wasm_bindgen::JsError;
use web_sys::js_sys;

/// `opened_at` is the address that the page's file was fetched from.
pub fn services(opened_at: &str, catalogue: &Catalogue) -> Result<Services, JsError> {
    let page = address::page_of(opened_at);
    let site = Site {
        root: address::resolve(&root::get("data-root"), &page),
        kind: PageKind::read(&root::get("data-page")),
        title: root::get("data-title"),
        frame: root::get("data-frame"),
        page,
    };
    Ok(Services {
        random: Random::seed_from_u64(getrandom::u64().map_err(|_| JsError::new("no seed"))?),
        storage: Box::new(Area::Local),
        tab: Box::new(Framed { area: Area::Session, frame: site.frame.clone() }),
        vocabulary: Vocabulary::new(catalogue),
        site,
        clock: Box::new(clock::now),
        new_id: || (js_sys::Math::random() * f64::from(u32::MAX)) as u32,
    })
}

//! Files that the player keeps.

use crate::progress::{BackupFault, backup};
use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::js_sys::Array;
use web_sys::{Blob, BlobPropertyBag, File, HtmlElement, Url};

pub fn download(name: &str, json: &str) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type("application/json");
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&json.into()), &options)?;
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", &Url::create_object_url_with_blob(&blob)?)?;
    link.set_attribute("download", name)?;
    link.click();
    Ok(())
}

pub async fn read_backup(file: File) -> Result<String, BackupFault> {
    if file.size() > backup::LARGEST_FILE as f64 {
        return Err(BackupFault::TooLarge);
    }
    JsFuture::from(file.text())
        .await
        .ok()
        .and_then(|it| it.as_string())
        .ok_or(BackupFault::Unopened)
}

//! The files that are fetched when they are wanted. `site/files.js` knows where they are.

use crate::shell::{LoadFault, Loaded};
use wasm_bindgen::prelude::*;
use web_sys::js_sys::Error;

#[wasm_bindgen(js_namespace = nimLoad)]
extern "C" {
    /// Fetches and starts the program of this name unless it is running, and shows the wait for it.
    #[wasm_bindgen(js_name = program)]
    pub fn start_program(name: &str);

    #[wasm_bindgen(js_name = programInBackground)]
    pub fn start_in_background(name: &str);

    #[wasm_bindgen(catch, js_name = file)]
    async fn load_file(name: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, js_name = solve)]
    async fn load_reply(request: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, js_name = qrCode)]
    async fn load_qr_code(text: &str) -> Result<JsValue, JsValue>;
}

/// The text of one of the JSON files in the page's language.
pub async fn file(name: &str) -> Loaded {
    text_of(load_file(name).await)
}

/// The solver's reply. `site/solver.js` runs it.
pub async fn solve(request: &str) -> Loaded {
    text_of(load_reply(request).await)
}

/// The QR code of `text`, as the address of an image.
pub async fn qr_code(text: &str) -> Loaded {
    text_of(load_qr_code(text).await)
}

/// An error's message names its cause.
fn text_of(loaded: Result<JsValue, JsValue>) -> Loaded {
    loaded.map(|text| text.as_string().unwrap_or_default()).map_err(|error| {
        match error.dyn_ref::<Error>().map(|it| String::from(it.message())).as_deref() {
            Some("offline") => LoadFault::Offline,
            Some("host") => LoadFault::Host,
            Some("outdated") => LoadFault::Outdated,
            Some("too-long") => LoadFault::TooLong,
            _ => LoadFault::Damaged,
        }
    })
}

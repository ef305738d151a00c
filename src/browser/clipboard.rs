//! Copying text.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    // Bound here and not through web-sys, so that a page with no clipboard at all (plain HTTP)
    // gets an error and not an exception.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    async fn write_text(text: &str) -> Result<JsValue, JsValue>;
}

/// Returns whether the browser accepted the text.
pub async fn copy(text: &str) -> bool {
    write_text(text).await.is_ok()
}

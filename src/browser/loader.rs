//! The files beside the wasm. `site/boot.js` knows where they are.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = nimLoad)]
extern "C" {
    #[wasm_bindgen(catch, js_name = lessons)]
    async fn load_lessons() -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, js_name = qrCode)]
    async fn load_qr_code(text: &str) -> Result<JsValue, JsValue>;
}

/// The text of `lessons.json`.
pub async fn lessons() -> Option<String> {
    load_lessons().await.ok()?.as_string()
}

/// The QR code of `text`, as the address of an image.
pub async fn qr_code(text: &str) -> Option<String> {
    load_qr_code(text).await.ok()?.as_string()
}

//! The share sheet and the clipboard.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::js_sys::{Error, Object, Promise, Reflect};

// Bound here and not through web-sys, so that a page that lacks them (plain HTTP, most desktops)
// gets an error and not an exception.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = navigator)]
    fn share(data: &Object) -> Result<Promise, JsValue>;
}

/// Returns whether the browser accepted the text.
pub async fn copy(text: &str) -> bool {
    match write_text(text) {
        Ok(writing) => JsFuture::from(writing).await.is_ok(),
        Err(_) => false,
    }
}

/// Returns whether there was a sheet to show, even if the player then closed it.
pub async fn offer(link: &str) -> bool {
    let data = Object::new();
    let Ok(sharing) = Reflect::set(&data, &"url".into(), &link.into()).and_then(|_| share(&data))
    else {
        return false;
    };
    JsFuture::from(sharing).await.err().is_none_or(|error| {
        error.dyn_ref::<Error>().is_some_and(|error| error.name() == "AbortError")
    })
}

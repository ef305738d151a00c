//! The share sheet and the clipboard.

use crate::shell::{ShareResult, Shared};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::js_sys::{Error, Object, Promise, Reflect};

// Bound here and not through web-sys, so that a page that lacks them (plain HTTP, most desktops)
// gets an error and not an exception.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn open_sheet(data: &Object) -> Result<Promise, JsValue>;
}

/// Hands `text` to the share sheet if it suits one and there is one, and otherwise copies it. Gives
/// nothing while the sheet of an earlier press is still open.
pub async fn share(what: Shared, text: String) -> Option<ShareResult> {
    if what.wants_sheet() {
        match settled(open_sheet(&sheet_data(&text))).await.map_err(JsCast::dyn_into::<Error>) {
            Ok(_) => return Some(ShareResult::Sent),
            Err(Ok(error)) if error.name() == "AbortError" => return Some(ShareResult::Closed),
            Err(Ok(error)) if error.name() == "InvalidStateError" => return None,
            Err(_) => {}
        }
    }
    let is_copied = settled(write_text(&text)).await.is_ok();
    Some(if is_copied { ShareResult::Copied } else { ShareResult::Refused(text) })
}

async fn settled(promise: Result<Promise, JsValue>) -> Result<JsValue, JsValue> {
    JsFuture::from(promise?).await
}

/// A link by itself, or words and a link as one text: given both items, some apps drop one.
fn sheet_data(text: &str) -> Object {
    let (data, name) = (Object::new(), if text.contains('\n') { "text" } else { "url" });
    Reflect::set(&data, &name.into(), &text.into()).ok();
    data
}

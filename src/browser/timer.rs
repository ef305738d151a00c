//! The computer's pause.

use leptos::prelude::window;
use wasm_bindgen::prelude::*;

/// Long enough to see one's own move land before the reply.
const PAUSE_MS: u32 = 500;

// web-sys takes a handle for 32 bits, which those of replaced timers need not fit.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(callback: &Closure<dyn FnMut()>, delay: u32) -> JsValue;

    #[wasm_bindgen(js_name = clearTimeout)]
    fn clear_timeout(handle: &JsValue);
}

/// A pending call. Dropping it cancels the call and frees the closure.
pub struct Pause {
    handle: JsValue,
    _callback: Closure<dyn FnMut()>,
}

impl Pause {
    pub fn then(callback: Box<dyn FnMut()>) -> Self {
        let query = window().match_media("(prefers-reduced-motion: reduce)");
        let delay = if matches!(query, Ok(Some(query)) if query.matches()) { 0 } else { PAUSE_MS };
        let callback = Closure::wrap(callback);
        Self { handle: set_timeout(&callback, delay), _callback: callback }
    }
}

impl Drop for Pause {
    fn drop(&mut self) {
        clear_timeout(&self.handle);
    }
}

//! The computer's pause.

use leptos::prelude::window;
use wasm_bindgen::prelude::*;

/// Long enough to see one's own move land before the reply.
const PAUSE_MS: i32 = 500;

/// A pending call. Dropping it cancels the call and frees the closure.
pub struct Pause {
    handle: Option<i32>,
    _callback: Closure<dyn FnMut()>,
}

impl Pause {
    pub fn then(callback: Box<dyn FnMut()>) -> Self {
        let query = window().match_media("(prefers-reduced-motion: reduce)");
        let delay = if matches!(query, Ok(Some(query)) if query.matches()) { 0 } else { PAUSE_MS };
        let callback = Closure::wrap(callback);
        let handle = window().set_timeout_with_callback_and_timeout_and_arguments_0(
            callback.as_ref().unchecked_ref(),
            delay,
        );
        Self { handle: handle.ok(), _callback: callback }
    }
}

impl Drop for Pause {
    fn drop(&mut self) {
        if let Some(handle) = self.handle {
            window().clear_timeout_with_handle(handle);
        }
    }
}

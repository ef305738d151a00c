//! Noticing when the board is too tall for its space.

use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver};

/// Reports whether the board in `space` is taller than it, until this is dropped.
pub struct OverflowWatch {
    observer: ResizeObserver,
    _callback: Closure<dyn Fn()>,
}

impl OverflowWatch {
    pub fn new(space: &Element, report: impl Fn(bool) + 'static) -> Option<Self> {
        let (own, board) = (space.clone(), space.query_selector(".board").ok()??);
        let watched = board.clone();
        let callback = Closure::<dyn Fn()>::new(move || {
            report(board.client_height() > own.client_height() + 1)
        });
        let observer = ResizeObserver::new(callback.as_ref().unchecked_ref()).ok()?;
        observer.observe(space);
        observer.observe(&watched);
        Some(Self { observer, _callback: callback })
    }
}

impl Drop for OverflowWatch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

//! A wasm module of its own, which is fetched when Solve is opened and runs off the main thread.

use nim::solver::Lexicon;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Solver(Lexicon);

#[wasm_bindgen]
impl Solver {
    /// `messages` is the page's catalogue, which has the words that may be typed.
    #[wasm_bindgen(constructor)]
    pub fn new(messages: &str) -> Result<Solver, JsError> {
        let catalogue = serde_json::from_str(messages).map_err(|_| JsError::new("no messages"))?;
        Ok(Self(Lexicon::new(&catalogue)))
    }

    /// A request and its reply, both in JSON.
    pub fn answer(&self, request: &str) -> String {
        nim::solver::answer(request, &self.0)
    }
}

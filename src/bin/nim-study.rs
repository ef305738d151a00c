//! The Study program's wasm module.

use nim::programs::{self, Launch};
use nim::shell::Program;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn start(launch: &Launch) -> Result<(), JsError> {
    programs::start(Program::Study, programs::study, launch)
}

fn main() {}

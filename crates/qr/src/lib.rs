//! A wasm module of its own, so that nobody downloads it before their first move.

use qrcodegen::{QrCode, QrCodeEcc};
use wasm_bindgen::prelude::wasm_bindgen;

/// The blank border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

/// The QR code of `text` as an SVG image, or nothing if the text is too long for one.
#[wasm_bindgen]
pub fn svg(text: &str) -> Option<String> {
    // Low error correction gives the largest modules, which is what scanning across a room needs.
    let code = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low).ok()?;
    let mut path = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            path += &format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    let side = code.size() + 2 * QUIET_ZONE;
    Some(format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {side} {side}' \
         shape-rendering='crispEdges'><rect width='{side}' height='{side}' fill='white'/>\
         <path d='{path}'/></svg>"
    ))
}

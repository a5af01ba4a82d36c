//! The page's core as WebAssembly, which answers what the server of `enprise gui` would.

use wasm_bindgen::prelude::wasm_bindgen;

/// The status and the body of an answer.
#[wasm_bindgen(getter_with_clone)]
pub struct Answer {
    /// As in HTTP.
    pub status: u16,
    /// JSON.
    pub body: String,
}

/// Answers a request of the page.
#[wasm_bindgen]
pub fn answer(path: &str, query: &str) -> Answer {
    let answer = enprise::page::answer(path, query);
    Answer { status: answer.status, body: answer.body }
}

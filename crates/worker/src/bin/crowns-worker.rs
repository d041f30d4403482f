// The library sets the allocator.
use worker as _;

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn run(request: &[u8]) -> Vec<u8> {
    midend::serve_with_lessons::<crowns::Crowns>(request)
}

fn main() {}

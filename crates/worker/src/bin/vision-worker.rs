// The library sets the allocator.
use worker as _;

use midend::wire;

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn run(request: &[u8]) -> Vec<u8> {
    let reply = wire::decode(request).map(|request| vision::read(&request));
    reply.map_or_else(Vec::new, |reply| wire::encode(&reply))
}

fn main() {}

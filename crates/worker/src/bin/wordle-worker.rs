#[wasm_bindgen::prelude::wasm_bindgen]
pub fn run(job: &[u8]) -> Vec<u8> {
    worker::serve(job, worker::wordle::run)
}

fn main() {}

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn run(job: &[u8]) -> Vec<u8> {
    worker::serve(job, worker::minesweeper::run)
}

fn main() {
    worker::minesweeper::rehearse();
}

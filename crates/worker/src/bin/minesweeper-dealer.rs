use midend::Engine;
use minesweeper::{Cell, Minesweeper, Mode, Preset, engine::Order};
use worker as _;
// The library sets the allocator.

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn run(request: &[u8]) -> Vec<u8> {
    midend::serve_deals::<Minesweeper>(request)
}

/// A browser compiles each function at its first call. This has that done before the first dig.
fn main() {
    let order = Order::Lay(Preset::Hardcore.settings(), Mode::NoGuess, Cell::default());
    let _ = std::hint::black_box(Minesweeper::deal(&order, &mut play::Rng::new(0)));
}

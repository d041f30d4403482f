//! Deduce's page. `docs/architecture.md` is the map.

mod frame;
mod friends;
mod games;
mod learn;
mod platform;
mod print;
mod shell;
mod stuck;
mod ui;

/// It is smaller than Rust's own.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    platform::crash::show_panics(platform::storage::memory_after_panic);
    shell::start();
}

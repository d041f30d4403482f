//! Deduce's Web Workers, one to each file in `src/bin`.
//!
//! Each game has binaries of its own, so that a first game downloads only its own solver.

/// It is smaller than Rust's own. A binary chooses it by using this crate.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

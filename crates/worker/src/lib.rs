//! What the page asks of its workers, and their answers.
//!
//! Each game has binaries of its own, so that a first game downloads only its own solver. A page
//! only ever meets the workers of its own release, so these messages can change freely.
#![doc(hidden)]

pub mod wordle;

use serde::{Serialize, de::DeserializeOwned};

/// It is smaller than Rust's own. The page links this crate too, and so shares the choice.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Runs an encoded job. The reply to one that cannot be read is empty, which the page takes as failure.
pub fn serve<Job: DeserializeOwned, Reply: Serialize>(
    job: &[u8],
    run: fn(Job) -> Reply,
) -> Vec<u8> {
    let reply = postcard::from_bytes(job).and_then(|job| postcard::to_allocvec(&run(job)));
    reply.unwrap_or_default()
}

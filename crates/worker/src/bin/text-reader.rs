//! Reads the text of an import, for any game, so that no dealer or tutor carries a reader.

use intake::{Found, Job, Refusal, look};
use midend::wire;
// The library sets the allocator.
use worker as _;

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn run(request: &[u8]) -> Vec<u8> {
    let Some((game, job)) = wire::decode::<(String, Job)>(request) else {
        return Vec::new();
    };
    match &*game {
        "sudoku" => wire::encode(&look::<sudoku::formats::Notation>(&job.text, job.index)),
        "crowns" => wire::encode(&look::<crowns::Notation>(&job.text, job.index)),
        _ => {
            let found = match minesweeper::is_binary(&job.bytes) {
                true => (minesweeper::read_binary(&job.bytes).map(Found::alone))
                    .map_err(|problem| Refusal::new(1, problem)),
                false => look::<minesweeper::Notation>(&job.text, job.index),
            };
            let started = |it: Found<minesweeper::Reading>| {
                it.with((it.puzzle.clone().board(), it.puzzle.is_by_flags))
            };
            wire::encode(&found.map(started))
        }
    }
}

fn main() {}

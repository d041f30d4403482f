//! Trains the network that reads Sudoku's digits, on cells that it draws itself, and writes
//! `src/reader/digits/weights.bin`. `docs/vision.md` says which fonts to install.
//!
//! `cargo run --release -p vision --example train [-- ROOT]`, where ROOT holds `usr/share`.

mod cells;
mod dice;
mod glyphs;
mod learner;

use std::{error::Error, fs, path::PathBuf};

use cells::Cells;
use dice::Dice;
use learner::Learner;

const SEED: u64 = 1;
const BATCH: usize = 48;
const STEPS: usize = 15_000;
const REPORTS: usize = 10;

fn main() -> Result<(), Box<dyn Error>> {
    let root = PathBuf::from(std::env::args_os().nth(1).unwrap_or("/".into()));
    let mut dice = Dice::new(SEED);
    let cells = Cells::new(&root, &mut dice)?;
    let mut learner = Learner::new(&mut dice);
    let mut loss = 0.0;
    for step in 1..=STEPS {
        let batch: Vec<_> = (0..BATCH).map(|_| cells.draw(&mut dice)).collect();
        let progress = step as f32 / STEPS as f32;
        loss += learner.learn(batch, 0.004 * (progress * 30.0).min(1.0 - progress));
        if step % (STEPS / REPORTS) == 0 {
            let mean = std::mem::take(&mut loss) / (STEPS / REPORTS) as f32;
            println!("{} cells: loss {mean:.4}", step * BATCH);
        }
    }
    let weights = concat!(env!("CARGO_MANIFEST_DIR"), "/src/reader/digits/weights.bin");
    Ok(fs::write(weights, learner.network.to_bytes())?)
}

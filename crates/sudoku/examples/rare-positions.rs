//! Prints lines for `src/app/teaching/rare-positions.txt`, and on standard error how rare each
//! technique is. One that fewer than one puzzle in a hundred needs should be stored.
//!
//! `cargo run -p sudoku --features app --example rare-positions -- PUZZLES TECHNIQUE...`

use sudoku::{
    Technique,
    app::teaching::{CHAPTERS, Chapter, harvest},
};

const POSITIONS: usize = 24;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (most, names) = arguments
        .split_first()
        .ok_or("expected PUZZLES TECHNIQUE...")?;
    let path = || CHAPTERS.iter().flat_map(Chapter::techniques);
    if let Some(name) = names.iter().find(|&name| path().all(|t| t.name() != name)) {
        return Err(format!("no technique on the path is called {name}").into());
    }
    let is_named = |technique: &Technique| names.iter().any(|name| name == technique.name());
    let mut wanted: Vec<_> = path().filter(is_named).map(|t| (t, 0)).collect();
    let rng = &mut play::Rng::new(1);
    for puzzles in 1..=most.parse::<u32>()? {
        let Some(&(hardest, _)) = wanted.last() else {
            break;
        };
        for (technique, grid) in harvest(hardest, rng) {
            if let Some((_, count)) = wanted.iter_mut().find(|(t, _)| *t == technique) {
                println!("{} {grid}", technique.name());
                *count += 1;
                if *count == POSITIONS {
                    eprintln!(
                        "{}: one in {}",
                        technique.name(),
                        puzzles / POSITIONS as u32
                    );
                }
            }
        }
        wanted.retain(|&(_, count)| count < POSITIONS);
    }
    for (technique, count) in wanted {
        eprintln!("{}: only {count}", technique.name());
    }
    Ok(())
}

//! Prints lines for `src/teach/rare-positions.txt`, and on standard error how rare each
//! technique is. One that fewer than one puzzle in a hundred needs should be stored, as should one
//! whose drills are slow to find.
//!
//! `cargo run -p sudoku --example rare-positions -- PUZZLES TECHNIQUE...`
//!
//! PUZZLES is how many to carve, or a file of puzzles that have been carved before.

use sudoku::{
    Grid, Technique,
    teach::{any_clues, harvest},
};

const POSITIONS: usize = 20;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (source, names) = (arguments.split_first()).ok_or("expected PUZZLES TECHNIQUE...")?;
    let named =
        |name: &String| Technique::named(name).ok_or(format!("no technique is called {name}"));
    let mut wanted = names.iter().map(named).collect::<Result<Vec<_>, _>>()?;
    let puzzles: Box<dyn Iterator<Item = Grid>> = match source.parse::<u64>() {
        Ok(count) => {
            let mut rng = play::Rng::new(count);
            Box::new((0..count).map(move |_| any_clues(&mut rng)))
        }
        Err(_) => {
            let text = std::fs::read_to_string(source)?;
            let grids: Result<Vec<Grid>, _> = text.lines().map(str::parse).collect();
            Box::new(grids?.into_iter())
        }
    };
    let mut found = Vec::new();
    let count =
        |found: &[Technique], technique| found.iter().filter(|&&one| one == technique).count();
    for (tried, clues) in (1..).zip(puzzles) {
        for (technique, line) in harvest(&clues, &wanted) {
            println!("{line}");
            found.push(technique);
            if count(&found, technique) == POSITIONS {
                eprintln!("{}: one in {}", technique.name(), tried / POSITIONS);
                wanted.retain(|&other| other != technique);
            }
        }
        if wanted.is_empty() {
            break;
        }
    }
    for technique in wanted {
        eprintln!("{}: only {}", technique.name(), count(&found, technique));
    }
    Ok(())
}

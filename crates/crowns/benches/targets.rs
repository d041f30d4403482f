//! Crowns' targets, measured beside queens-generator and printed as Markdown.
//!
//! `cargo bench -p crowns --bench targets [-- SECTION...]`. Times are by the wall clock.

#[path = "../tests/crowns/reference.rs"]
mod reference;

use std::{hint::black_box, process::Command, time::Instant};

use crowns::{Cells, Flaw, Level, Puzzle, SIZES};
use play::Rng;

const SECTIONS: [(&str, fn()); 3] = [
    ("solver", solver),
    ("generation", generation),
    ("peer", peer),
];

/// Prints the mean milliseconds for a puzzle of the size and count that follow it.
const PEER: &str = "
import random, sys, time
from speed_stars import generate_speed_stars_puzzle
size, count = map(int, sys.argv[1:])
random.seed(1)
start = time.perf_counter()
for _ in range(count):
    generate_speed_stars_puzzle(grid_size=size)
print((time.perf_counter() - start) * 1000 / count)
";

fn main() {
    let wanted: Vec<_> = std::env::args()
        .skip(1)
        .filter(|arg| !arg.starts_with('-'))
        .collect();
    for (name, section) in SECTIONS {
        if wanted.is_empty() || wanted.iter().any(|arg| arg == name) {
            println!("### Crowns: {name}\n");
            section();
            println!();
        }
    }
}

fn solver() {
    println!(
        "| Boards | Count | Solver agrees | With one solution | Hints finish | Unsound steps |"
    );
    println!("|---|---|---|---|---|---|");
    let mut rng = Rng::new(1);
    let small = (0..50_000).map(|round| {
        let rows = reference::random_rows(4 + round % 5, &mut rng);
        let count = reference::brute_force(&rows).len() as u8;
        (rows, count)
    });
    compare(
        "Random, 4×4 to 8×8, by brute force",
        &small.collect::<Vec<_>>(),
    );
    match reference::community() {
        Some(boards) => compare("The community's", &boards),
        None => println!("\nNot measured: the community's boards are missing."),
    }
}

fn compare(name: &str, boards: &[(String, u8)]) {
    let (mut agreed, mut unique, mut finished, mut unsound) = (0, 0, 0, 0);
    for (rows, count) in boards {
        let found = Puzzle::new(rows.parse().expect("a board reads"));
        agreed += usize::from(matches!(
            (&found, count),
            (Err(Flaw::NoSolution), 0) | (Ok(_), 1) | (Err(Flaw::SeveralSolutions), 2)
        ));
        let Ok(puzzle) = found else { continue };
        unique += 1;
        finished += usize::from(crowns::grade(&puzzle).is_some());
        for step in crowns::steps(&puzzle) {
            let placed: Cells = step.place.into_iter().collect();
            let wrong = (step.remove & puzzle.solution()) | (placed - puzzle.solution());
            unsound += usize::from(!wrong.is_empty());
        }
    }
    println!(
        "| {name} | {} | {agreed} | {unique} | {finished} | {unsound} |",
        boards.len()
    );
}

/// The milliseconds that each of `count` puzzles took, fastest first.
fn times(size: u8, level: Level, count: usize) -> Vec<f64> {
    let mut rng = Rng::new(1);
    let time = |_| {
        let start = Instant::now();
        black_box(crowns::generate(size, level, &mut rng)).expect("it is offered");
        start.elapsed().as_secs_f64() * 1e3
    };
    let mut times: Vec<_> = (0..count).map(time).collect();
    times.sort_by(f64::total_cmp);
    times
}

fn mean(times: &[f64]) -> f64 {
    times.iter().sum::<f64>() / times.len() as f64
}

fn generation() {
    println!("Milliseconds for a puzzle: the mean, and the 99th of 100.\n");
    println!("| Size | Easy | Medium | Hard | Expert |\n|---|---|---|---|---|");
    for size in SIZES {
        let cell = |level: &Level| match crowns::levels(size).contains(level) {
            true => {
                let times = times(size, *level, 100);
                format!("{:.1}, {:.0}", mean(&times), times[98])
            }
            false => String::new(),
        };
        println!(
            "| {size} | {} |",
            Level::ALL.iter().map(cell).collect::<Vec<_>>().join(" | ")
        );
    }
}

fn peer() {
    println!(
        "| Medium | Deduce, ms | queens-generator, ms | Times as fast | Target: 300 |\n|---|---|---|---|---|"
    );
    for size in [7, 8] {
        let ours = mean(&times(size, Level::Medium, 500));
        let output = Command::new("python3")
            .args(["-c", PEER, &size.to_string(), "10"])
            .output();
        let theirs = output
            .ok()
            .and_then(|output| String::from_utf8(output.stdout).ok());
        match theirs.and_then(|text| text.trim().parse::<f64>().ok()) {
            Some(theirs) => {
                let verdict = if theirs / ours >= 300.0 {
                    "met"
                } else {
                    "**missed**"
                };
                println!(
                    "| {size}×{size} | {ours:.2} | {theirs:.0} | {:.0} | {verdict} |",
                    theirs / ours
                );
            }
            None => println!("| {size}×{size} | {ours:.2} | not installed | | |"),
        }
    }
}

//! The public collections in `../shared/sudoku`, and checks that do not rely on the solvers.
#![allow(
    dead_code,
    reason = "each test file and the benchmark use their own part"
)]

use std::{io::Write, path::PathBuf};

use sudoku::{Candidate, Grid, Rating, Step};

/// A path among the collections, or `None`, said aloud, where they are absent.
pub fn shared(name: &str) -> Option<PathBuf> {
    let path = PathBuf::from(env!("CARGO_MANIFEST_DIR"))
        .join("../../../shared/sudoku")
        .join(name);
    if !path.exists() {
        // Not `eprintln!`, which the test harness would swallow.
        let notice = format!("skipped: ../shared/sudoku/{name} is absent\n");
        std::io::stderr().write_all(notice.as_bytes()).unwrap();
    }
    path.exists().then_some(path)
}

/// Each puzzle of a collection, with the rest of its line.
pub fn collection(name: &str) -> Option<Vec<(Grid, String)>> {
    let text = std::fs::read_to_string(shared(name)?).unwrap();
    let read = |line: &str| (line[..81].parse().unwrap(), line[81..].trim().to_owned());
    Some(text.lines().map(read).collect())
}

pub fn rating(text: &str) -> Rating {
    Rating::from_tenths(text.replace('.', "").parse().unwrap())
}

fn fits(cells: &[u8], at: usize, digit: u8) -> bool {
    let (row, column) = (at / 9, at % 9);
    let in_box = |n| (row / 3 * 3 + n / 3) * 9 + column / 3 * 3 + n % 3;
    let mut others = (0..9).flat_map(|n| [row * 9 + n, n * 9 + column, in_box(n)]);
    others.all(|other| other == at || cells[other] != digit)
}

/// Whether `solution` is a full, legal grid that keeps the clues.
pub fn completes(clues: &Grid, solution: &Grid) -> bool {
    let (clues, cells) = (
        clues.to_string().into_bytes(),
        solution.to_string().into_bytes(),
    );
    (0..81).all(|at| {
        cells[at] != b'.' && fits(&cells, at, cells[at]) && [b'.', cells[at]].contains(&clues[at])
    })
}

/// The number of solutions, up to 2, by plain backtracking.
pub fn count_solutions(clues: &Grid) -> usize {
    fn count(cells: &mut [u8]) -> usize {
        let options = |at| {
            (
                at,
                (b'1'..=b'9')
                    .filter(|&d| fits(cells, at, d))
                    .collect::<Vec<_>>(),
            )
        };
        let open = (0..81).filter(|&at| cells[at] == b'.').map(options);
        let Some((at, digits)) = open.min_by_key(|(_, digits)| digits.len()) else {
            return 1;
        };
        let mut found = 0;
        for digit in digits {
            if found < 2 {
                cells[at] = digit;
                found += count(cells);
            }
        }
        cells[at] = b'.';
        found.min(2)
    }
    let mut cells = clues.to_string().into_bytes();
    let is_legal = (0..81).all(|at| cells[at] == b'.' || fits(&cells, at, cells[at]));
    if is_legal { count(&mut cells) } else { 0 }
}

/// Whether a step concludes something, and only what the solution bears out.
pub fn is_sound(step: &Step, solution: &Grid) -> bool {
    let is_right = |at: &Candidate| solution.get(at.cell) == Some(at.digit);
    let concludes = step.place.is_some() || !step.remove.is_empty();
    concludes && step.place.iter().all(is_right) && !step.remove.iter().any(is_right)
}

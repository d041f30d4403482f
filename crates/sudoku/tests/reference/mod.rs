//! The public collections in `../shared/sudoku`, and checks that do not rely on the solvers.
#![allow(
    dead_code,
    reason = "each test file and the benchmark use their own part"
)]

pub mod brute_force;

use std::{io::Write, path::PathBuf};

use play::Game;
use sudoku::{
    Candidate, Grid, Link, Puzzle, Rating, Sudoku, Technique,
    formats::PositionReader,
    solver::{Pencilmarks, Proof, Step},
    teach::Example,
};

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

/// A fresh example of a technique that grades.
pub fn example(technique: Technique, rng: &mut play::Rng) -> Example {
    sudoku::teach::example(technique, rng).unwrap()
}

/// The links of a graded step, in the order of its argument.
pub fn links(step: &Step) -> Vec<Link> {
    match step.proof.clone() {
        Proof::Chain(links) | Proof::Cycle(links) | Proof::Wing { links, .. } => links,
        Proof::Forcing { branches, .. } => branches.concat(),
        Proof::Turbot {
            ends: [a, b, c, d], ..
        } => {
            let link = |(from, to, strong)| Link { from, to, strong };
            [(a, b, true), (b, c, false), (c, d, true)]
                .map(link)
                .to_vec()
        }
        _ => Vec::new(),
    }
}

/// A line of HoDoKu's regression library.
pub struct Case {
    pub line: String,
    pub technique: Technique,
    pub marks: Pencilmarks,
    pub solution: Grid,
}

impl Case {
    /// Whether one step makes all its removals. Of the long chains, any will do.
    pub fn is_met_by(&self, steps: &[Step]) -> bool {
        let name =
            |at: &Candidate| format!("{}{}{}", at.digit, at.cell.row() + 1, at.cell.column() + 1);
        let removals = self.line.split(':').nth(5).unwrap().split_whitespace();
        steps.iter().any(|step| {
            matches!(
                self.technique,
                Technique::GroupedChain | Technique::AlsChain
            ) || (removals.clone()).all(|word| step.remove.iter().any(|at| name(at) == word))
        })
    }
}

/// The cases of the techniques that no grade uses.
pub fn hodoku_cases() -> Option<Vec<Case>> {
    let text = std::fs::read_to_string(shared("hodoku/cases.txt")?).unwrap();
    let read = |line: &str| {
        let code = line.split(':').nth(1)?;
        let name = match code.split_once('-').unwrap_or((code, "")) {
            // Chains with almost locked sets as nodes.
            ("0709", "2") | ("0710" | "0711", "3" | "4") => return None,
            ("0703", _) => "remote-pair",
            ("0402", _) => "empty-rectangle",
            ("0803", _) => "w-wing",
            ("0604" | "0605", _) => "unique-rectangle",
            ("0606", _) => "hidden-rectangle",
            ("0607" | "0608", _) => "avoidable-rectangle",
            ("0310" | "0320", _) => "finned-x-wing",
            ("0311" | "0321", _) => "finned-swordfish",
            ("0312" | "0322", _) => "finned-jellyfish",
            ("0500" | "0501", _) => "simple-colouring",
            ("0502" | "0503", _) => "multi-colouring",
            ("1101", _) => "sue-de-coq",
            ("0709" | "0710" | "0711", _) => "grouped-chain",
            ("0901", _) => "als-xz",
            ("0902", _) => "als-xy-wing",
            ("0903", _) => "als-chain",
            ("0904", _) => "death-blossom",
            _ => return None,
        };
        let marks = PositionReader::default().feed(line).unwrap().unwrap();
        Some(Case {
            line: line.to_owned(),
            technique: Technique::named(name).unwrap(),
            solution: *Puzzle::new(&marks.clues()).unwrap().solution(),
            marks,
        })
    };
    Some(text.lines().filter_map(read).collect())
}

/// The game just before an example's step.
pub fn game_of(example: &Example) -> Sudoku {
    let mut game = Sudoku::start(&example.puzzle);
    for action in &example.moves {
        game.play(action).unwrap();
    }
    game
}

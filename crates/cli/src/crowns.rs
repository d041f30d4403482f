//! `deduce crowns`

use std::{io::Write, path::PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use crowns::{Cell, Flaw, Level, Notation, Puzzle, Regions, Step};
use serde::Serialize;

use crate::{Failure, links::Game, scan, streams};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print new puzzles, one a line, as rows of region letters joined by /
    Generate {
        /// From 5 to 11. Hard and expert need at least 7
        #[arg(long)]
        size: u8,
        #[arg(long, ignore_case = true, value_parser = levels())]
        level: Level,
        /// The same seed gives the same puzzles
        #[arg(long)]
        seed: Option<u64>,
        /// How many puzzles to print
        #[arg(long, default_value_t = 1)]
        count: u64,
    },
    /// Count each puzzle's solutions, and print the solution if there is one
    Solve(Input),
    /// List the steps that solve each puzzle, always taking the simplest
    Steps(Input),
    /// Read the board in each screenshot
    Scan(scan::Pictures),
}

#[derive(clap::Args)]
pub struct Input {
    /// Puzzles as lines, grids or links, up to 18×18 [default: standard input]
    file: Option<PathBuf>,
}

fn levels() -> impl TypedValueParser<Value = Level> {
    let levels = || Level::ALL.iter().copied();
    PossibleValuesParser::new(levels().map(Level::name)).try_map(move |name| {
        let level = levels().find(|level| level.name().eq_ignore_ascii_case(&name));
        level.ok_or("no such level")
    })
}

#[derive(Serialize)]
struct Solved {
    puzzle: String,
    solutions: u8,
    solution: Option<Vec<u8>>,
}

#[derive(Serialize)]
struct Explained {
    puzzle: String,
    solved: bool,
    level: Option<&'static str>,
    /// In seconds.
    par: u32,
    steps: Vec<Deduction>,
}

#[derive(Serialize)]
struct Deduction {
    technique: &'static str,
    place: Vec<[u8; 2]>,
    remove: Vec<[u8; 2]>,
}

pub fn run(command: Command, out: &mut impl Write) -> Result<(), Failure> {
    match command {
        Command::Generate {
            size,
            level,
            seed,
            count,
        } => {
            let mut rng = streams::rng(seed)?;
            for _ in 0..count {
                let puzzle = crowns::generate(size, level, &mut rng).map_err(bad_input)?;
                writeln!(out, "{}", puzzle.regions())?;
            }
            Ok(())
        }
        Command::Solve(input) => report_each(&input, out, solve),
        Command::Steps(input) => report_each(&input, out, steps),
        Command::Scan(pictures) => scan::run(vision::Game::Crowns, &pictures, out),
    }
}

fn bad_input(cause: impl ToString) -> Failure {
    Failure::BadInput(cause.to_string())
}

fn report_each<T: Serialize>(
    input: &Input,
    out: &mut impl Write,
    examine: fn(&Regions) -> Result<T, Flaw>,
) -> Result<(), Failure> {
    let source = streams::open(input.file.as_deref())?;
    streams::each_puzzle::<Notation, Box<dyn std::error::Error>>(source, Game::Crowns, |entry| {
        Ok(streams::print_json(
            out,
            &examine(&entry.puzzle.rows.parse()?)?,
        ))
    })
}

fn solve(regions: &Regions) -> Result<Solved, Flaw> {
    let (solutions, solution) = match crowns::solve(regions) {
        Ok(crowns) => (
            1,
            Some(crowns.iter().map(|cell| cell.column() + 1).collect()),
        ),
        Err(Flaw::NoSolution) => (0, None),
        Err(Flaw::SeveralSolutions) => (2, None),
        Err(flaw) => return Err(flaw),
    };
    Ok(Solved {
        puzzle: regions.to_string(),
        solutions,
        solution,
    })
}

fn steps(regions: &Regions) -> Result<Explained, Flaw> {
    let pair = |cell: Cell| [cell.row() + 1, cell.column() + 1];
    let describe = |step: Step| Deduction {
        technique: step.technique.name(),
        place: step.place.into_iter().map(pair).collect(),
        remove: step.remove.iter().map(pair).collect(),
    };
    let puzzle = Puzzle::new(regions.clone())?;
    let level = crowns::grade(&puzzle);
    Ok(Explained {
        puzzle: regions.to_string(),
        solved: level.is_some(),
        level: level.map(Level::name),
        par: crowns::par(&puzzle),
        steps: crowns::steps(&puzzle).map(describe).collect(),
    })
}

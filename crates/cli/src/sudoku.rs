//! `deduce sudoku`

use std::{io::Write, path::PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde::Serialize;
use sudoku::{
    Candidate, Entry, ImportError, Level, Puzzle, Rating, Reader, Solutions, Step, Technique,
};

use crate::{Failure, streams};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print new puzzles, 81 characters a line
    Generate {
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
    /// Rate each puzzle by its hardest step
    Grade(Input),
    /// List the steps that solve each puzzle, always taking the easiest
    Steps(Input),
}

#[derive(clap::Args)]
pub struct Input {
    /// Puzzles as lines, grids, spreadsheet rows or links [default: standard input]
    file: Option<PathBuf>,
}

fn levels() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.map(Level::name)).try_map(|name| name.parse::<Level>())
}

#[derive(Serialize)]
struct Report<T> {
    puzzle: String,
    #[serde(flatten)]
    findings: T,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<String>,
}

#[derive(Serialize)]
struct Solved {
    solutions: u8,
    solution: Option<String>,
}

#[derive(Serialize)]
struct Graded {
    level: Level,
    rating: Option<f64>,
    solved: bool,
    techniques: Vec<&'static str>,
}

#[derive(Serialize)]
struct Explained {
    solved: bool,
    steps: Vec<Deduction>,
}

#[derive(Serialize)]
struct Deduction {
    technique: &'static str,
    rating: f64,
    place: Vec<[u8; 3]>,
    remove: Vec<[u8; 3]>,
}

pub fn run(command: Command, out: &mut impl Write) -> Result<(), Failure> {
    match command {
        Command::Generate { level, seed, count } => {
            let mut rng = streams::rng(seed)?;
            for _ in 0..count {
                writeln!(out, "{}", sudoku::generate(level, &mut rng).clues())?;
            }
            Ok(())
        }
        Command::Solve(input) => report_each(&input, out, solve),
        Command::Grade(input) => report_each(&input, out, grade),
        Command::Steps(input) => report_each(&input, out, steps),
    }
}

fn report_each<T: Serialize>(
    input: &Input,
    out: &mut impl Write,
    examine: fn(&Entry) -> Result<T, Failure>,
) -> Result<(), Failure> {
    let mut report = |entries: Result<Vec<Entry>, ImportError>| {
        for entry in entries.map_err(|error| Failure::BadInput(error.to_string()))? {
            let note = entry.caveat.map(|caveat| caveat.to_string());
            if let Some(note) = &note {
                eprintln!("deduce: line {}: {note}", entry.line);
            }
            let (puzzle, findings) = (entry.clues.to_string(), examine(&entry)?);
            streams::print_json(
                out,
                &Report {
                    puzzle,
                    findings,
                    note,
                },
            )?;
        }
        Ok(())
    };
    let mut reader = Reader::default();
    for line in streams::lines(input.file.as_deref())? {
        report(reader.feed(&line?.1))?;
    }
    report(reader.finish())
}

fn solve(entry: &Entry) -> Result<Solved, Failure> {
    let (solutions, solution) = match sudoku::solve(&entry.clues) {
        Solutions::None => (0, None),
        Solutions::One(solution) => (1, Some(solution.to_string())),
        Solutions::Several => (2, None),
    };
    Ok(Solved {
        solutions,
        solution,
    })
}

fn grade(entry: &Entry) -> Result<Graded, Failure> {
    let grade = puzzle(entry)?.grade();
    Ok(Graded {
        level: grade.level(),
        rating: grade.rating().map(decimal),
        solved: grade.rating().is_some(),
        techniques: grade.techniques().map(Technique::name).collect(),
    })
}

fn steps(entry: &Entry) -> Result<Explained, Failure> {
    let triple = |at: &Candidate| [at.cell.row() + 1, at.cell.column() + 1, at.digit.get()];
    let describe = |step: Step| Deduction {
        technique: step.technique.name(),
        rating: decimal(step.rating),
        place: step.place.iter().map(triple).collect(),
        remove: step.remove.iter().map(triple).collect(),
    };
    let puzzle = puzzle(entry)?;
    Ok(Explained {
        solved: puzzle.grade().rating().is_some(),
        steps: sudoku::steps(&puzzle).map(describe).collect(),
    })
}

fn puzzle(entry: &Entry) -> Result<Puzzle, Failure> {
    Puzzle::new(&entry.clues).map_err(|flaw| Failure::on_line(entry.line as usize, flaw))
}

fn decimal(rating: Rating) -> f64 {
    f64::from(rating.tenths()) / 10.0
}

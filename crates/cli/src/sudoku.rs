//! `deduce sudoku`

use std::{
    fmt::Display,
    io::Write,
    path::{Path, PathBuf},
};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde::Serialize;
use sudoku::{
    Candidate, Kind, Level, Puzzle, Rating, Setup, Technique,
    formats::{Notation, PositionReader, Reading},
    solver::{self, Flaw, Pencilmarks, Solutions, Step},
};

use crate::{Failure, links::Game, scan, streams};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print new puzzles, 81 characters or a game ID of Solo's on each line
    Generate {
        #[arg(long, ignore_case = true, value_parser = kinds(), default_value = "classic")]
        variant: Kind,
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
    /// Read the classic puzzle in each photo or screenshot
    Scan(scan::Pictures),
    /// List every step of one technique in each position, the simplest first
    Find {
        #[arg(long, ignore_case = true, value_name = "NAME", value_parser = techniques())]
        technique: Technique,
        /// HoDoKu's lines, grids of candidates, game IDs, or 81 cells a line [default: standard input]
        file: Option<PathBuf>,
    },
}

#[derive(clap::Args)]
pub struct Input {
    /// Puzzles as lines, grids, spreadsheet rows or links [default: standard input]
    file: Option<PathBuf>,
}

fn kinds() -> impl TypedValueParser<Value = Kind> {
    PossibleValuesParser::new(Kind::ALL.map(Kind::name)).try_map(|name| name.parse::<Kind>())
}

fn levels() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.map(Level::name)).try_map(|name| name.parse::<Level>())
}

fn techniques() -> impl TypedValueParser<Value = Technique> {
    PossibleValuesParser::new(Technique::ALL.iter().map(|technique| technique.name()))
        .try_map(|name| Technique::named(&name.to_lowercase()).ok_or("no such technique"))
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
    /// In seconds.
    par: u32,
}

#[derive(Serialize)]
struct Explained {
    solved: bool,
    steps: Vec<Described>,
}

#[derive(Serialize)]
struct Available {
    steps: Vec<Described>,
}

#[derive(Serialize)]
struct Described {
    technique: &'static str,
    rating: f64,
    place: Vec<[u8; 3]>,
    remove: Vec<[u8; 3]>,
}

pub fn run(command: Command, out: &mut impl Write) -> Result<(), Failure> {
    match command {
        Command::Generate {
            variant,
            level,
            seed,
            count,
        } => {
            if !variant.levels().contains(&level) {
                let levels = Vec::from_iter(variant.levels().iter().map(|level| level.name()));
                let cause = format!("{variant} has no level {level}, only {}", levels.join(", "));
                return Err(Failure::BadInput(cause));
            }
            let mut rng = streams::rng(seed)?;
            for _ in 0..count {
                writeln!(out, "{}", variant.generate(level, &mut rng).setup())?;
            }
            Ok(())
        }
        Command::Solve(input) => report_each(&input, out, solve),
        Command::Grade(input) => report_each(&input, out, grade),
        Command::Steps(input) => report_each(&input, out, steps),
        Command::Scan(pictures) => scan::run(vision::Game::Sudoku, &pictures, out),
        Command::Find { technique, file } => find(technique, file.as_deref(), out),
    }
}

fn report_each<T: Serialize>(
    input: &Input,
    out: &mut impl Write,
    examine: fn(&Reading) -> Result<T, Flaw>,
) -> Result<(), Failure> {
    let source = streams::open(input.file.as_deref())?;
    streams::each_puzzle::<Notation, Flaw>(source, Game::Sudoku, |entry| {
        let note = entry.puzzle.caveat().map(|caveat| caveat.to_string());
        if let Some(note) = &note {
            eprintln!("deduce: line {}: {note}", entry.line);
        }
        let report = Report {
            puzzle: entry.puzzle.setup().to_string(),
            findings: examine(&entry.puzzle)?,
            note,
        };
        Ok(streams::print_json(out, &report))
    })
}

fn solve(reading: &Reading) -> Result<Solved, Flaw> {
    let geometry = reading.geometry.clone();
    let (solutions, solution) =
        match solver::solve_in(&geometry, &reading.clues).ok_or(Flaw::Undecided)? {
            Solutions::None => (0, None),
            Solutions::One(clues) => (1, Some(Setup { geometry, clues }.digits())),
            Solutions::Several => (2, None),
        };
    Ok(Solved {
        solutions,
        solution,
    })
}

fn grade(reading: &Reading) -> Result<Graded, Flaw> {
    let puzzle = Puzzle::of(&reading.setup())?;
    let grade = puzzle.grade();
    let mut rating = grade.rating();
    let mut used: Vec<_> = grade.techniques().collect();
    if rating.is_none() {
        let (steps, solved) = solution_path(&puzzle);
        rating = steps
            .iter()
            .map(|step| step.rating)
            .max()
            .filter(|_| solved);
        let graded = Technique::GRADED.iter().copied();
        used = graded
            .chain([Technique::Nishio, Technique::DynamicForcingChains])
            .collect();
        used.retain(|&technique| steps.iter().any(|step| step.technique == technique));
    }
    Ok(Graded {
        level: grade.level(),
        rating: rating.map(decimal),
        solved: rating.is_some(),
        techniques: used.into_iter().map(Technique::name).collect(),
        par: sudoku::solver::par::par(&puzzle),
    })
}

fn steps(reading: &Reading) -> Result<Explained, Flaw> {
    let (steps, solved) = solution_path(&Puzzle::of(&reading.setup())?);
    Ok(Explained {
        solved,
        steps: steps.iter().map(describe).collect(),
    })
}

/// A puzzle's steps, and whether they finish it.
fn solution_path(puzzle: &Puzzle) -> (Vec<Step>, bool) {
    let steps: Vec<_> = solver::rated_steps(puzzle).collect();
    let placed = steps.iter().filter(|step| step.place.is_some()).count();
    (
        steps,
        placed + puzzle.givens().len() == puzzle.geometry().cells().len(),
    )
}

fn find(technique: Technique, file: Option<&Path>, out: &mut impl Write) -> Result<(), Failure> {
    let (mut reader, mut last, mut found_any) = (PositionReader::default(), 1, false);
    for line in streams::lines(streams::open(file)?) {
        let (number, text) = line?;
        last = number;
        let refuse = |cause: &dyn Display| {
            Failure::on_line(number, format!("{cause}\n  {}", intake::excerpt(&text)))
        };
        let read = match Setup::find(&text) {
            Some(setup) => Some(Pencilmarks::of(&setup.map_err(|cause| refuse(&cause))?)),
            None => reader.feed(&text).map_err(|cause| refuse(&cause))?,
        };
        if let Some(marks) = read {
            found_any = true;
            check(technique, &marks).map_err(|flaw| refuse(&flaw))?;
            let steps = solver::find_all(technique, &marks)
                .iter()
                .map(describe)
                .collect();
            let report = Report {
                puzzle: Setup {
                    clues: marks.grid(),
                    ..marks.setup()
                }
                .to_string(),
                findings: Available { steps },
                note: None,
            };
            streams::print_json(out, &report)?;
        }
    }
    reader
        .finish()
        .map_err(|cause| Failure::on_line(last, cause))?;
    found_any
        .then_some(())
        .ok_or_else(|| Failure::on_line(last, "no position found"))
}

/// Refuses a position in which the technique's steps would mean nothing.
fn check(technique: Technique, marks: &Pencilmarks) -> Result<(), &'static str> {
    if !marks.is_solvable() {
        return Err("the position has no solution");
    }
    let Setup { geometry, clues } = marks.setup();
    if !technique.holds_in(geometry.kind()) {
        return Err("this technique does not hold in this kind of Sudoku");
    }
    match technique.assumes_one_solution()
        && solver::solve_in(&geometry, &clues) == Some(Solutions::Several)
    {
        true => Err("this technique needs one solution, and the clues have several"),
        false => Ok(()),
    }
}

fn describe(step: &Step) -> Described {
    let triple = |at: &Candidate| [at.cell.row() + 1, at.cell.column() + 1, at.digit.get()];
    Described {
        technique: step.technique.name(),
        rating: decimal(step.rating),
        place: step.place.iter().map(triple).collect(),
        remove: step.remove.iter().map(triple).collect(),
    }
}

fn decimal(rating: Rating) -> f64 {
    f64::from(rating.tenths()) / 10.0
}

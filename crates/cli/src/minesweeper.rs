//! `deduce minesweeper`

use std::{
    convert::Infallible,
    io::{BufRead, BufReader, Read, Write},
    path::{Path, PathBuf},
};

use minesweeper::{Board, Cell, FormatError, Logic, Mode, Notation, Settings, Unmakeable};
use serde_json::json;

use crate::{Failure, links::Game, streams};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print boards as Mines game IDs; they need no guess unless --classic is given
    Generate {
        #[command(flatten)]
        boards: Boards,
        /// The logic that they need: simple, patterns, hard or evil [default: any]
        #[arg(long, value_name = "GRADE", value_parser = grade, conflicts_with = "classic")]
        logic: Option<Logic>,
    },
    /// For each board, print whether logic alone clears it, its grade, its 3BV and its ZiNi
    Solve {
        /// A game ID, link or hex MBF a line; or one MBF, RAWVF, save of Mines or set of rows with * for a mine [default: standard input]
        file: Option<PathBuf>,
    },
    /// For each board, print the steps that clear it, each with its pattern
    Steps {
        /// As for solve [default: standard input]
        file: Option<PathBuf>,
    },
    /// Write boards in another form
    Convert {
        #[arg(long, value_name = "FORM")]
        to: Form,
        /// As for solve [default: standard input]
        file: Option<PathBuf>,
    },
    /// Print each covered cell's chance of being a mine
    Odds {
        /// All the board's mines [default: those of a .mine file's first line]
        #[arg(long, value_name = "N")]
        mines: Option<u32>,
        /// One board: rows of digits with # for a covered cell, "Copy board" or a .mine file [default: standard input]
        file: Option<PathBuf>,
    },
    /// Play classic boards by the hints, and print how many were won
    Autoplay(Boards),
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Form {
    /// A Mines game ID a line
    Id,
    /// The bytes of one MBF file
    Mbf,
    /// MBF as hex, a board a line
    Hex,
}

#[derive(clap::Args)]
pub struct Boards {
    /// Columns and rows, each from 4 to 100
    #[arg(long, value_name = "COLSxROWS", value_parser = |text: &str| pair(text, &['x', 'X', '×'], "30x16"))]
    size: (u32, u32),
    /// Up to the number of cells less 9
    #[arg(long, value_name = "N")]
    mines: u32,
    /// Lay the mines at random, as autoplay always does
    #[arg(long)]
    classic: bool,
    /// The column and row of the first dig, from 0 [default: random]
    #[arg(long, value_name = "X,Y", value_parser = |text: &str| pair(text, &[','], "3,3"))]
    start: Option<(u32, u32)>,
    /// The same seed gives the same boards [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many boards
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
}

pub fn run(command: Command, out: &mut impl Write) -> Result<(), Failure> {
    match command {
        Command::Generate { boards, logic } => {
            let mode = if boards.classic {
                Mode::Classic
            } else {
                Mode::NoGuess
            };
            boards.each(mode, logic, |board| Ok(writeln!(out, "{board}")?))
        }
        Command::Solve { file } => each_board(file.as_deref(), |board| solve(&board, out)),
        Command::Steps { file } => each_board(file.as_deref(), |board| steps(&board, out)),
        Command::Convert { to, file } => convert(to, file.as_deref(), out),
        Command::Odds { mines, file } => odds(mines, file.as_deref(), out),
        Command::Autoplay(boards) => {
            let mut wins = 0;
            boards.each(Mode::Classic, None, |board| {
                wins += u64::from(minesweeper::wins_by_hints(&board));
                Ok(())
            })?;
            streams::print_json(out, &json!({ "games": boards.count, "wins": wins }))
        }
    }
}

fn pair(text: &str, separators: &[char], example: &str) -> Result<(u32, u32), String> {
    let number = |text: &str| text.trim().parse().ok();
    (text.split_once(separators))
        .and_then(|(first, second)| number(first).zip(number(second)))
        .ok_or_else(|| format!("expected two whole numbers, as in {example}"))
}

fn grade(name: &str) -> Result<Logic, &'static str> {
    (Logic::ALL
        .into_iter()
        .find(|logic| logic.name().eq_ignore_ascii_case(name)))
    .ok_or("expected simple, patterns, hard or evil")
}

impl Boards {
    fn each(
        &self,
        mode: Mode,
        logic: Option<Logic>,
        mut take: impl FnMut(Board) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let (cols, rows) = self.size;
        let settings = Settings::new(cols, rows, self.mines)
            .map_err(|error| Failure::BadInput(error.to_string()))?;
        let size = settings.size();
        if self
            .start
            .is_some_and(|(col, row)| col >= cols || row >= rows)
        {
            let (col, row) = (cols - 1, rows - 1);
            return Err(Failure::BadInput(format!(
                "the start must be from 0,0 to {col},{row}"
            )));
        }
        let mut rng = streams::rng(self.seed)?;
        for _ in 0..self.count {
            let start = match self.start {
                Some((col, row)) => Cell {
                    col: col as u8,
                    row: row as u8,
                },
                None => size.cell(rng.below(size.area())),
            };
            take(match logic {
                Some(logic) => minesweeper::generate_graded(settings, logic, start, &mut rng)
                    .map_err(|error| refuse_grade(logic, error))?,
                None => {
                    minesweeper::generate(settings, mode, start, &mut rng).map_err(|error| {
                        Failure::CannotGenerate(format!("{error}: use fewer mines, or --classic"))
                    })?
                }
            })?;
        }
        Ok(())
    }
}

fn refuse_grade(logic: Logic, error: Unmakeable) -> Failure {
    Failure::CannotGenerate(format!("no {} board: {error}", logic.name()))
}

fn solve(board: &Board, out: &mut impl Write) -> Result<(), Failure> {
    let answer = json!({
        "id": board.to_string(),
        "mines": board.mines(),
        "no_guess": minesweeper::is_no_guess(board),
        "logic": minesweeper::logic(board).map(Logic::name),
        "bbbv": board.bbbv(),
        "zini": board.zini(),
        "par": minesweeper::par(board),
    });
    streams::print_json(out, &answer)
}

fn steps(board: &Board, out: &mut impl Write) -> Result<(), Failure> {
    let places =
        |cells: &[Cell]| -> Vec<_> { cells.iter().map(|cell| [cell.col, cell.row]).collect() };
    let walk = minesweeper::steps(board);
    let steps = walk.steps.iter().map(|named| {
        let evidence: Vec<Cell> = named.step.numbers.iter().map(|clue| clue.cell).collect();
        json!({
            "pattern": named.pattern.name(),
            "reduced": named.is_reduced(),
            "evidence": places(&evidence),
            "safe": places(&named.step.safe),
            "mines": places(&named.step.mines),
        })
    });
    let steps: Vec<_> = steps.collect();
    streams::print_json(
        out,
        &json!({ "id": board.to_string(), "solved": walk.is_solved, "steps": steps }),
    )
}

fn convert(form: Form, file: Option<&Path>, out: &mut impl Write) -> Result<(), Failure> {
    let mut boards = 0;
    each_board(file, |board| {
        boards += 1;
        match form {
            Form::Id => writeln!(out, "{board}")?,
            Form::Mbf if boards == 1 => out.write_all(&board.to_mbf())?,
            Form::Mbf => {
                let cause = "an MBF file holds one board: for several, use --to hex";
                return Err(Failure::BadInput(cause.into()));
            }
            Form::Hex => {
                let bytes: Vec<_> = board
                    .to_mbf()
                    .iter()
                    .map(|byte| format!("{byte:02X}"))
                    .collect();
                writeln!(out, "{}", bytes.join(" "))?;
            }
        }
        Ok(())
    })
}

/// The most bytes of a binary file or of a position.
const LONGEST: u64 = 1 << 20;

fn each_board(
    file: Option<&Path>,
    mut take: impl FnMut(Board) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut source = BufReader::new(streams::open(file)?);
    if minesweeper::is_binary(source.fill_buf().map_err(|it| Failure::on_line(1, it))?) {
        let mut bytes = Vec::new();
        (source.take(LONGEST).read_to_end(&mut bytes)).map_err(|it| Failure::on_line(1, it))?;
        let reading = minesweeper::read_binary(&bytes).map_err(|it| Failure::on_line(1, it))?;
        return take(reading.board());
    }
    streams::each_puzzle::<Notation, Infallible>(source, Game::Minesweeper, |entry| {
        if entry.puzzle.is_by_flags {
            let note = "cells are covered, so the flags were taken for all the mines";
            eprintln!("deduce: line {}: {note}", entry.line);
        }
        Ok(take(entry.puzzle.clone().board()))
    })
}

fn odds(mines: Option<u32>, file: Option<&Path>, out: &mut impl Write) -> Result<(), Failure> {
    let lines = streams::lines(streams::open(file)?.take(LONGEST)).map(|line| Ok(line?.1 + "\n"));
    let text = lines.collect::<Result<String, Failure>>()?;
    let position = minesweeper::read_position(&text, mines).map_err(|it| match it.problem {
        FormatError::NoMineCount => Failure::BadInput(format!("{}: give --mines", it.problem)),
        FormatError::Empty => Failure::on_line(
            1,
            "no board: give rows of digits, with # for a covered cell",
        ),
        _ => Failure::BadInput(it.to_string()),
    })?;
    let odds = minesweeper::odds(&position).map_err(|_| {
        let first_line = 1 + text
            .lines()
            .take_while(|line| line.trim().is_empty())
            .count();
        let count = mines.map_or(String::new(), |mines| format!(" with --mines {mines}"));
        Failure::on_line(
            first_line,
            format!("no layout fits the board that starts here{count}"),
        )
    })?;
    let size = position.size();
    let chances: Vec<_> = size.cells().map(|cell| odds.chance(cell)).collect();
    let rows: Vec<_> = chances.chunks(size.cols.into()).collect();
    streams::print_json(out, &json!({ "odds": rows, "exact": odds.is_exact() }))
}

//! `deduce minesweeper`

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use minesweeper::{Board, Cell, Mode, Position, Settings};
use serde_json::json;

use crate::{Failure, streams};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print boards as Mines game IDs; they need no guess unless --classic is given
    Generate(Boards),
    /// For each game ID, print whether logic alone clears it, and its 3BV
    Solve {
        /// A game ID a line, masked or not [default: standard input]
        file: Option<PathBuf>,
    },
    /// Print each covered cell's chance of being a mine
    Odds {
        /// All the board's mines
        #[arg(long, value_name = "N")]
        mines: u32,
        /// One board: rows of digits, with # for a covered cell [default: standard input]
        file: Option<PathBuf>,
    },
    /// Play classic boards by the hints, and print how many were won
    Autoplay(Boards),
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
        Command::Generate(boards) => {
            let mode = if boards.classic {
                Mode::Classic
            } else {
                Mode::NoGuess
            };
            boards.each(mode, |board| Ok(writeln!(out, "{board}")?))
        }
        Command::Solve { file } => solve(file.as_deref(), out),
        Command::Odds { mines, file } => odds(mines, file.as_deref(), out),
        Command::Autoplay(boards) => {
            let mut wins = 0;
            boards.each(Mode::Classic, |board| {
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

impl Boards {
    fn each(
        &self,
        mode: Mode,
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
            let board = minesweeper::generate(settings, mode, start, &mut rng);
            take(board.map_err(|error| {
                Failure::CannotGenerate(format!("{error}: use fewer mines, or --classic"))
            })?)?;
        }
        Ok(())
    }
}

fn solve(file: Option<&Path>, out: &mut impl Write) -> Result<(), Failure> {
    for line in streams::lines(file)? {
        let (number, line) = line?;
        if line.trim().is_empty() {
            continue;
        }
        let board: Board = line
            .parse()
            .map_err(|error| Failure::on_line(number, error))?;
        let answer = json!({
            "id": board.to_string(),
            "mines": board.mines(),
            "no_guess": minesweeper::is_no_guess(&board),
            "bbbv": board.bbbv(),
        });
        streams::print_json(out, &answer)?;
    }
    Ok(())
}

fn odds(mines: u32, file: Option<&Path>, out: &mut impl Write) -> Result<(), Failure> {
    let (position, first_line) = read_position(mines, file)?;
    let odds = minesweeper::odds(&position).map_err(|_| {
        Failure::on_line(
            first_line,
            format!("no layout fits the board that starts here with --mines {mines}"),
        )
    })?;
    let size = position.size();
    let chances: Vec<_> = size.cells().map(|cell| odds.chance(cell)).collect();
    let rows: Vec<_> = chances.chunks(size.cols.into()).collect();
    streams::print_json(out, &json!({ "odds": rows, "exact": odds.is_exact() }))
}

/// The board, and the line that it starts on.
fn read_position(mines: u32, file: Option<&Path>) -> Result<(Position, usize), Failure> {
    let mut board: Option<(Position, usize)> = None;
    let mut has_ended = false;
    for line in streams::lines(file)? {
        let (number, line) = line?;
        let refuse = |error| Failure::on_line(number, error);
        match &mut board {
            _ if line.trim().is_empty() => has_ended = board.is_some(),
            _ if has_ended => {
                return Err(Failure::on_line(
                    number,
                    "more rows after a blank line: give one board",
                ));
            }
            Some((position, _)) => position.push_row(&line).map_err(refuse)?,
            None => board = Some((Position::new(&line, mines).map_err(refuse)?, number)),
        }
    }
    board.ok_or_else(|| {
        Failure::on_line(
            1,
            "no board: give rows of digits, with # for a covered cell",
        )
    })
}

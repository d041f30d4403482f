//! The `deduce` command: the app's engines for puzzle makers and benchmarks.

mod crowns;
mod failure;
mod links;
mod minesweeper;
mod scan;
mod streams;
mod sudoku;
mod wordle;

use std::{io::Write, process::ExitCode};

use clap::Parser;

use failure::Failure;

/// Generate, solve and grade Deduce's puzzles.
#[derive(Parser)]
#[command(name = "deduce", version)]
enum Command {
    /// Minesweeper boards, as Mines game IDs
    #[command(subcommand)]
    Minesweeper(minesweeper::Command),
    /// Sudoku puzzles
    #[command(subcommand)]
    Sudoku(sudoku::Command),
    /// Crowns puzzles, as rows of region letters
    #[command(subcommand)]
    Crowns(crowns::Command),
    /// The five-letter word game
    #[command(subcommand)]
    Wordle(wordle::Command),
}

fn main() -> ExitCode {
    let mut out = std::io::stdout().lock();
    let done = match Command::parse() {
        Command::Minesweeper(command) => minesweeper::run(command, &mut out),
        Command::Sudoku(command) => sudoku::run(command, &mut out),
        Command::Crowns(command) => crowns::run(command, &mut out),
        Command::Wordle(command) => wordle::run(command, &mut out),
    };
    done.and_then(|()| Ok(out.flush()?))
        .map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

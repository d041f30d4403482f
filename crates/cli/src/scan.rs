//! `deduce sudoku scan` and `deduce crowns scan`

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use serde::Serialize;
use vision::{Board, CrownsMark, Game, Reading, Request, SudokuCell};

use crate::{Failure, streams};

#[derive(clap::Args)]
pub struct Pictures {
    /// JPEG or PNG files, of up to 64 megapixels and 40 MB [default: standard input]
    #[arg(value_name = "PICTURE", default_value = "-", hide_default_value = true)]
    files: Vec<PathBuf>,
}

/// A row and a column, from 1.
type Place = [usize; 2];

#[derive(Serialize)]
struct Scanned {
    puzzle: String,
    unsure: Vec<Place>,
    #[serde(flatten)]
    progress: Progress,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Progress {
    Sudoku {
        entered: String,
    },
    Crowns {
        crowns: Vec<Place>,
        crosses: Vec<Place>,
    },
}

pub fn run(game: Game, pictures: &Pictures, out: &mut impl Write) -> Result<(), Failure> {
    let mut files = pictures.files.iter();
    files.try_for_each(|file| streams::print_json(out, &describe(read(game, file)?)))
}

fn read(game: Game, file: &Path) -> Result<Reading, Failure> {
    let refuse = |cause: String| match file == Path::new("-") {
        true => Failure::BadInput(format!("standard input: {cause}")),
        false => Failure::BadInput(format!("{}: {cause}", file.display())),
    };
    let picture =
        vision::decode(streams::open(Some(file))?).map_err(|it| refuse(it.to_string()))?;
    let request = Request {
        picture,
        corners: None,
        game: Some(game),
    };
    vision::read(&request).map_err(|refusal| refuse(refusal.to_string()))
}

fn describe(reading: Reading) -> Scanned {
    let place = |cell: usize, size: usize| [cell / size + 1, cell % size + 1];
    let unsure = |size| {
        reading
            .unsure
            .iter()
            .map(|&cell| place(cell, size))
            .collect()
    };
    match &reading.board {
        Board::Sudoku(cells) => {
            let characters = |cell: &SudokuCell| match *cell {
                SudokuCell::Empty => ('.', '.'),
                SudokuCell::Clue(digit) => (char::from(b'0' + digit), '.'),
                SudokuCell::Entered(digit) => ('.', char::from(b'0' + digit)),
            };
            let (puzzle, entered) = cells.iter().map(characters).unzip();
            Scanned {
                puzzle,
                unsure: unsure(9),
                progress: Progress::Sudoku { entered },
            }
        }
        Board::Crowns(board) => {
            let size = usize::from(board.size);
            let marked = |mark| {
                let cells = (0..size * size).filter(|&cell| board.marks[cell] == mark);
                cells.map(|cell| place(cell, size)).collect()
            };
            let (crowns, crosses) = (marked(CrownsMark::Crown), marked(CrownsMark::Cross));
            Scanned {
                puzzle: board.rows(),
                unsure: unsure(size),
                progress: Progress::Crowns { crowns, crosses },
            }
        }
    }
}

//! The engine's tests, in one program so that it links once.

mod brute_force;
mod explanations;
mod formats;
mod generation;
mod grades;
mod hints;
mod lessons;
mod life;
mod losses;
mod patterns;
mod readers;
mod review;
mod rules;

use minesweeper::{Action, Board, Cell, Minesweeper, Mode, Preset, Puzzle, generate};
use play::{Game, Rng};

fn at(col: u8, row: u8) -> Cell {
    Cell { col, row }
}

/// A board from rows split by spaces, with `*` for a mine and `S` for the start.
fn drawn(picture: &str) -> Board {
    let cols = picture.split(' ').next().unwrap().len();
    let cells = picture.replace(' ', "");
    let start = cells.find('S').unwrap();
    let digit = |four: &[u8]| {
        let bits = four
            .iter()
            .enumerate()
            .map(|(bit, &cell)| u32::from(cell == b'*') << (3 - bit));
        char::from_digit(bits.sum(), 16).unwrap()
    };
    let hex: String = cells.as_bytes().chunks(4).map(digit).collect();
    format!(
        "{cols}x{}:{},{},u{hex}",
        cells.len() / cols,
        start % cols,
        start / cols
    )
    .parse()
    .unwrap()
}

/// A classic Difficult board that starts at 3,3.
fn classic(rng: &mut Rng) -> Board {
    generate(Preset::Difficult.settings(), Mode::Classic, at(3, 3), rng).unwrap()
}

fn opened(board: &Board) -> Minesweeper {
    Minesweeper::start(&Puzzle::Opened(board.clone(), Mode::Classic))
}

fn act(game: &mut Minesweeper, action: Action) {
    game.play(&action.into()).unwrap();
}

/// A line's chip of this name, which must be of that kind.
macro_rules! chip {
    ($line:expr, $name:literal, $kind:ident) => {
        match $line.get($name) {
            Some(play::Value::Chip(minesweeper::explain::Chip::$kind(thing))) => thing,
            other => panic!("{} is {other:?}", $name),
        }
    };
}
use chip;

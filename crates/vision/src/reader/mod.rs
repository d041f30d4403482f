//! Reading: [`grid`] proposes where cells may lie, and each game says what it makes of them.

mod crowns;
pub mod digits;
mod grid;
mod pixels;
mod sudoku;

use crate::{Board, Game, LONGEST_SIDE, Point, Reading, Refusal, Reply, Request, scaled_size};
use grid::{Lines, Mesh, Quad};
use pixels::Pixels;

/// What a game makes of a mesh.
struct Attempt {
    board: Board,
    /// Turned, if the digits are.
    mesh: Mesh,
    unsure: Vec<usize>,
    /// Whether it is a puzzle with one solution, which hardly happens by chance.
    is_sound: bool,
    /// How much it looks like a puzzle, from 0 to 1.
    likeness: f32,
}

impl Attempt {
    /// A page may have smaller grids beside the one that was meant, such as yesterday's answer.
    fn beats(&self, other: &Self) -> bool {
        let share = self.mesh.outline().area() / other.mesh.outline().area();
        let merit = |attempt: &Self| (attempt.is_sound, attempt.likeness);
        share > 2.0 || share > 0.5 && merit(self) > merit(other)
    }

    fn into_reading(mut self) -> Reading {
        self.unsure.sort_unstable();
        self.unsure.dedup();
        Reading {
            board: self.board,
            corners: (self.mesh.outline().0).map(|at| Point { x: at.x, y: at.y }),
            unsure: self.unsure,
        }
    }
}

/// Finds the puzzle in a picture. Of several, it reads the largest.
pub fn read(request: &Request) -> Reply {
    let picture = &request.picture;
    scaled_size(picture.width, picture.height)?;
    if picture.width.max(picture.height) > LONGEST_SIDE {
        return Err(Refusal::TooLarge);
    }
    let pixels = Pixels::new(picture).ok_or(Refusal::NoGrid)?;
    let placed = request
        .corners
        .map(|corners| Quad::placed(corners, &pixels));
    let placed = placed.map(|quad| quad.ok_or(Refusal::NoGrid)).transpose()?;

    let mut best: Option<Attempt> = None;
    let mut refusal = Refusal::NoGrid;
    'search: for lines in Lines::passes(&pixels) {
        for mesh in grid::meshes(&lines, placed) {
            if placed.is_some() || lines.show(&mesh) {
                refusal = Refusal::NoPuzzle;
            }
            for attempt in attempts(&pixels, &mesh, request.game) {
                if best.as_ref().is_none_or(|best| attempt.beats(best)) {
                    best = Some(attempt);
                }
                if best.as_ref().is_some_and(|best| best.is_sound) {
                    break 'search;
                }
            }
        }
    }
    best.map(Attempt::into_reading).ok_or(refusal)
}

fn attempts(pixels: &Pixels, mesh: &Mesh, only: Option<Game>) -> impl Iterator<Item = Attempt> {
    let games = [Game::Crowns, Game::Sudoku].into_iter();
    (games.filter(move |&game| only.is_none_or(|only| only == game))).filter_map(
        |game| match game {
            Game::Crowns => crowns::read(pixels, mesh),
            Game::Sudoku => sudoku::read(pixels, mesh),
        },
    )
}

//! Reading a mesh as a Crowns board.

mod marks;
mod regions;

use super::{
    Attempt,
    grid::Mesh,
    pixels::{Colour, Pixels, median_colour, quantile},
};
use crate::{Board, CrownsBoard, CrownsMark};

/// Colours that differ by more than this are not one fill.
const EVEN: f32 = 22.0;

/// The colour of a cell, from a ring between its lines and its mark.
struct Fill {
    colour: Colour,
    /// How far most of the ring keeps from that colour.
    spread: f32,
    /// How far its stripes are from it, if it is hatched.
    stripes: f32,
}

impl Fill {
    fn of(pixels: &Pixels, mesh: &Mesh, cell: usize) -> Self {
        let inside = mesh.inside(cell);
        let along = (0..10).map(|step| 0.17 + 0.066 * step as f32);
        let ring =
            along.flat_map(|it| [(it, 0.17), (0.83, it), (1.0 - it, 0.83), (0.17, 1.0 - it)]);
        let ring: Vec<_> = ring.map(|(x, y)| pixels.at(inside(x, y))).collect();
        let colour = median_colour(&ring);
        let distance = |share| quantile(ring.iter().map(|it| (it - colour).norm()), share);
        Self {
            colour,
            spread: distance(0.55),
            stripes: distance(0.85),
        }
    }
}

pub fn read(pixels: &Pixels, mesh: &Mesh) -> Option<Attempt> {
    let cells = mesh.size * mesh.size;
    let fills: Vec<_> = (0..cells)
        .map(|cell| Fill::of(pixels, mesh, cell))
        .collect();
    let share =
        |test: fn(&Fill) -> bool| fills.iter().filter(|it| test(it)).count() as f32 / cells as f32;
    let likeness = share(|fill| fill.stripes < EVEN);
    let even = share(|fill| fill.spread < EVEN);
    if even < 0.7 || likeness < 0.45 {
        return None;
    }

    let colours: Vec<_> = fills.iter().map(|fill| fill.colour).collect();
    if goes_on(pixels, mesh, &colours) {
        return None;
    }
    let board = |regions: &[u8]| CrownsBoard {
        size: mesh.size as u8,
        regions: regions.to_vec(),
        marks: vec![CrownsMark::Empty; cells],
    };
    let is_sound = |it: &regions::Division| {
        (board(&it.regions).rows().parse()).is_ok_and(|regions| crowns::solve(&regions).is_ok())
    };
    let by_colour = regions::by_colour(&colours, mesh.size);
    let (division, is_sound) = match by_colour {
        Some(division) if is_sound(&division) => (division, true),
        // Without one solution to vouch for them, only distinct colours are believed.
        _ => match regions::by_borders(pixels, mesh, &colours).filter(is_sound) {
            Some(division) => (division, true),
            None => (by_colour.filter(|it| it.is_distinct && even > 0.9)?, false),
        },
    };

    let (mut board, mut unsure) = (board(&division.regions), division.unsure);
    for (cell, fill) in fills.iter().enumerate() {
        let (mark, is_sure) = marks::read(pixels, mesh, cell, fill);
        board.marks[cell] = mark;
        unsure.extend((!is_sure || fill.spread >= EVEN).then_some(cell));
    }
    Some(Attempt {
        board: Board::Crowns(board),
        mesh: mesh.clone(),
        // A mesh of the wrong size can make a puzzle by chance, but its cells straddle the regions.
        is_sound: is_sound && unsure.len() * 10 <= cells,
        unsure,
        // Nine coloured boxes are a Sudoku, if they hold digits.
        likeness: likeness * if is_sound { 1.0 } else { 0.7 },
    })
}

/// Whether several of the board's colours go on past one of its sides. A board without its last row
/// and column can be a sound puzzle too.
fn goes_on(pixels: &Pixels, mesh: &Mesh, colours: &[Colour]) -> bool {
    let mut sides = std::iter::successors(Some(mesh.clone()), |it| Some(it.turned())).take(4);
    sides.any(|mesh| {
        let beyond = (0..mesh.size).map(|cell| mesh.inside(cell)(0.25, -0.75));
        let known: Vec<Colour> = (beyond.filter(|at| pixels.contains(*at)))
            .map(|at| pixels.at(at))
            .filter(|it| colours.iter().any(|colour| (colour - it).norm() < 5.0))
            .collect();
        let is_other =
            |it: &Colour| (it - known[0]).add_scalar(-(it - known[0]).mean()).norm() > EVEN;
        known.len() * 3 > mesh.size * 2 && known.iter().any(is_other)
    })
}

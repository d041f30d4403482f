//! The law of leftovers: some lines of a Jigsaw hold the same digits as that many regions. So the
//! cells that only the lines have hold the same digits as those that only the regions have.

use std::ops::ControlFlow::Continue;

use super::found::{Flow, Visit};
use crate::{
    Candidates, Cells, Technique, Unit,
    solver::{Board, Proof, Step},
};

/// More cells than this on each side are too many to compare by eye.
const MOST_CELLS: usize = 5;

pub fn search(board: &Board, visit: Visit) -> Flow {
    let geometry = board.geometry();
    // With one line it is only pointing or claiming. More than four from an edge leave the same
    // cells as the rest do.
    for width in 2..=4 {
        for lines in geometry
            .rows()
            .windows(width)
            .chain(geometry.columns().windows(width))
        {
            compare(board, lines, visit)?;
        }
    }
    Continue(())
}

fn compare(board: &Board, lines: &[Unit], visit: Visit) -> Flow {
    let area = Cells::union(lines.iter().copied());
    let boxes = board.geometry().boxes().iter().copied();
    let regions = Cells::union(boxes.filter(|&region| (area & region).len() > 4));
    let (inside, outside) = (area - regions, regions - area);
    if inside.len() != outside.len() || inside.len() > MOST_CELLS {
        return Continue(());
    }
    for (these, those) in [(inside, outside), (outside, inside)] {
        let possible = board.digits_in(those) | board.grid().digits_in(those);
        let remove = board.list(these, Candidates::ALL - possible);
        if !remove.is_empty() {
            let lines = lines.to_vec();
            let proof = Proof::Leftovers {
                lines,
                inside,
                outside,
            };
            visit(Step {
                size: inside.len(),
                ..Step::removing(Technique::Leftovers, remove, proof)
            })?;
        }
    }
    Continue(())
}

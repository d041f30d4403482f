//! What a Killer tells of the selected cells. It follows from the cages and the written digits alone.

use crate::{Cage, Candidates, Cells, Sudoku, combinations};

/// The combinations of a cage's sum that have all its written digits.
pub fn cage_combinations(game: &Sudoku, cage: Cage) -> Vec<Candidates> {
    let written = game.grid().digits_in(cage.cells);
    let all = combinations(cage.cells.len(), cage.sum, Candidates::ALL);
    all.filter(|&digits| (written - digits).is_empty())
        .collect()
}

/// What some cells are known to add up to, and the empty ones which that leaves out: those whose
/// cage has other empty cells.
pub fn selected_total(game: &Sudoku, cells: Cells) -> (u16, Cells) {
    let (grid, empty) = (game.grid(), game.empty_cells());
    let (mut total, mut unknown) = (grid.total(cells), cells & empty);
    for cage in game.geometry().cages() {
        let open = cage.cells & empty;
        if !open.is_empty() && open.within(cells) {
            total += u16::from(cage.sum).saturating_sub(grid.total(cage.cells));
            unknown -= open;
        }
    }
    (total, unknown)
}

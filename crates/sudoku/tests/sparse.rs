//! Grids with few clues, where a search can lose its way.

use play::Rng;
use sudoku::{Cell, Digit, Grid, solver::Solutions};

#[test]
fn a_contradiction_in_one_corner_of_an_open_grid_is_found() {
    for clues in [
        "...................................3........4........8......6.....348..........2.",
        // Peter Norvig's "impossible" puzzle.
        ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........",
    ] {
        assert_eq!(
            sudoku::solver::solve(&clues.parse().unwrap()),
            Solutions::None
        );
    }
}

/// Three digits are left two cells of a box, which no propagation sees.
#[test]
fn so_is_one_that_is_moved_about_the_grid() {
    let rng = &mut Rng::new(1);
    let clues = [
        (3, 8, 0),
        (4, 8, 1),
        (5, 8, 2),
        (7, 3, 0),
        (7, 4, 1),
        (7, 5, 2),
        (6, 6, 3),
        (8, 7, 4),
    ];
    for _ in 0..200 {
        let mut order = || {
            let mut three = [0, 1, 2];
            rng.shuffle(&mut three);
            three
        };
        let mut lines = || {
            order()
                .map(|band| order().map(|line| 3 * band + line))
                .concat()
        };
        let (rows, columns) = (lines(), lines());
        let mut digits: Vec<_> = Digit::all().collect();
        rng.shuffle(&mut digits);
        let mut grid = Grid::default();
        for (row, column, digit) in clues {
            grid.set(
                Cell::new(rows[row], columns[column]).unwrap(),
                Some(digits[digit]),
            );
        }
        assert_eq!(sudoku::solver::solve(&grid), Solutions::None, "{grid}");
    }
}

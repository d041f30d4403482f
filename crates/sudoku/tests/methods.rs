//! The wider set of techniques, against the solution and against HoDoKu's cases.

use play::Rng;
use sudoku::{
    Level, Puzzle,
    methods::{self, Method, Pencilmarks},
};

mod reference;

#[test]
fn every_step_of_every_technique_agrees_with_the_solution() {
    let (rng, mut seen) = (&mut Rng::new(1), Vec::new());
    for _ in 0..12 {
        let puzzle = sudoku::generate(Level::Master, rng);
        let (mut marks, mut is_due) = (Pencilmarks::new(&puzzle.clues()), true);
        while let Some(next) = methods::easiest(&marks) {
            // Once for each run of removals, which change little.
            if next.place.is_none() && std::mem::take(&mut is_due) {
                for &method in Method::ALL {
                    for step in methods::find_all(method, &marks) {
                        assert!(reference::holds(&step, puzzle.solution()), "{step:?}");
                        seen.push(method);
                    }
                }
            }
            is_due |= next.place.is_some();
            marks.apply(&next);
        }
        assert_eq!(marks.grid(), *puzzle.solution());
    }
    let is_missed =
        |method: &&Method| !matches!(method, Method::Graded(_)) && !seen.contains(method);
    let missed: Vec<_> = Method::ALL.iter().filter(is_missed).collect();
    // The drills' tests reach the rarest.
    assert!(missed.len() <= 3, "{missed:?}");
}

#[test]
fn each_new_technique_finds_the_removals_of_hodokus_cases() {
    let mut missed = Vec::new();
    for case in reference::hodoku_cases().unwrap_or_default() {
        let steps = methods::find_all(case.method, &case.marks);
        assert!(
            steps
                .iter()
                .all(|step| reference::holds(step, &case.solution)),
            "{}",
            case.line
        );
        missed.extend((!case.is_met_by(&steps)).then_some(case.line));
    }
    assert!(missed.is_empty(), "{missed:#?}");
}

#[test]
fn hints_and_rated_steps_finish_a_sample_of_the_hardest_rated_puzzles() {
    let mut puzzles = reference::collection("rated.txt").unwrap_or_default();
    puzzles.retain(|(_, listed)| (85..=90).contains(&reference::rating(listed).tenths()));
    for (clues, _) in puzzles.iter().step_by(80) {
        let puzzle = Puzzle::new(clues).unwrap();
        let mut marks = Pencilmarks::new(clues);
        while let Some(step) = methods::easiest(&marks) {
            assert!(reference::holds(&step, puzzle.solution()), "{clues}");
            marks.apply(&step);
        }
        assert!(marks.is_solved(), "{clues}");

        let rated: Vec<_> = methods::rated_steps(&puzzle).collect();
        assert!(
            sudoku::steps(&puzzle)
                .zip(&rated)
                .all(|(old, new)| *new == old.into())
        );
        let placed = rated.iter().filter(|step| step.place.is_some()).count();
        assert_eq!(placed + puzzle.givens().len(), 81, "{clues}");
    }
}

#[test]
fn every_search_ends_on_an_empty_grid_and_finds_nothing() {
    assert_eq!(
        methods::easiest(&Pencilmarks::new(&Default::default())),
        None
    );
}

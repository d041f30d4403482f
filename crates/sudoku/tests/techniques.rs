//! Every technique, against the solution and against HoDoKu's cases.

use play::Rng;
use sudoku::{
    Kind, Level, Puzzle, Technique,
    solver::{self, Pencilmarks},
};

mod reference;

#[test]
fn every_step_of_every_technique_agrees_with_the_solution() {
    let (rng, mut seen) = (&mut Rng::new(1), Vec::new());
    for _ in 0..12 {
        let puzzle = sudoku::generate(Level::Master, rng);
        let (mut marks, mut is_due) = (Pencilmarks::new(&puzzle.clues()), true);
        while let Some(next) = solver::easiest(&marks) {
            // Once for each run of removals, which change little.
            if next.place.is_none() && std::mem::take(&mut is_due) {
                for &technique in Technique::ALL {
                    for step in solver::find_all(technique, &marks) {
                        assert!(reference::is_sound(&step, puzzle.solution()), "{step:?}");
                        seen.push(technique);
                    }
                }
            }
            is_due |= next.place.is_some();
            marks.apply(&next);
        }
        assert_eq!(marks.grid(), *puzzle.solution());
    }
    let is_missed = |technique: &&Technique| !technique.is_graded() && !seen.contains(technique);
    let missed: Vec<_> = Technique::ALL.iter().filter(is_missed).collect();
    // The drills' tests reach the rarest.
    assert!(missed.len() <= 3, "{missed:?}");
}

#[test]
#[cfg_attr(not(has_shared_data), ignore = "needs ../shared/sudoku")]
fn each_technique_finds_the_removals_of_hodokus_cases() {
    let mut missed = Vec::new();
    for case in reference::hodoku_cases().unwrap() {
        let steps = solver::find_all(case.technique, &case.marks);
        assert!(
            steps
                .iter()
                .all(|step| reference::is_sound(step, &case.solution)),
            "{}",
            case.line
        );
        missed.extend((!case.is_met_by(&steps)).then_some(case.line));
    }
    assert!(missed.is_empty(), "{missed:#?}");
}

#[test]
#[cfg_attr(not(has_shared_data), ignore = "needs ../shared/sudoku")]
fn hints_and_rated_steps_finish_a_sample_of_the_hardest_rated_puzzles() {
    let mut puzzles = reference::collection("rated.txt").unwrap();
    puzzles.retain(|(_, listed)| (85..=90).contains(&reference::rating(listed).tenths()));
    for (clues, _) in puzzles.iter().step_by(80) {
        let puzzle = Puzzle::new(clues).unwrap();
        let mut marks = Pencilmarks::new(clues);
        while let Some(step) = solver::easiest(&marks) {
            assert!(reference::is_sound(&step, puzzle.solution()), "{clues}");
            marks.apply(&step);
        }
        assert!(marks.is_solved(), "{clues}");

        let rated: Vec<_> = solver::rated_steps(&puzzle).collect();
        assert!(
            sudoku::solver::steps(&puzzle)
                .zip(&rated)
                .all(|(graded, rated)| *rated == graded)
        );
        let placed = rated.iter().filter(|step| step.place.is_some()).count();
        assert_eq!(placed + puzzle.givens().len(), 81, "{clues}");
    }
}

#[test]
fn every_search_ends_on_an_empty_grid_and_finds_nothing() {
    assert_eq!(
        solver::easiest(&Pencilmarks::new(&Default::default())),
        None
    );
}

#[test]
fn the_graded_techniques_are_in_the_order_of_their_ratings_and_numbers() {
    assert!(Technique::GRADED.is_sorted_by_key(|technique| technique.rating()));
    assert!(
        Technique::GRADED
            .iter()
            .filter(|technique| technique.kind() == Kind::Classic)
            .map(|&technique| u8::from(technique))
            .eq(0..35)
    );
}

#[test]
fn a_technique_that_no_grade_uses_has_no_example() {
    assert_eq!(
        sudoku::teach::example(Technique::WWing, &mut Rng::new(1)),
        None
    );
}

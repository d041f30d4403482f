//! The solver, the generator, the grades and the evidence of steps.

use midend::Engine;
use play::{Day, Game, Rng};
use sudoku::{
    Candidate, Cell, Digit, Grid, Level, Link, Node, Puzzle, Sudoku, Technique,
    explain::{HintRequest, explain_step},
    solver::{Flaw, Proof, Solutions, Step},
};

mod reference;

fn count(clues: &Grid) -> usize {
    match sudoku::solver::solve(clues) {
        Solutions::None => 0,
        Solutions::One(solution) => {
            assert!(reference::completes(clues, &solution), "{clues}");
            1
        }
        Solutions::Several => 2,
    }
}

#[test]
fn the_solver_agrees_with_plain_backtracking() {
    let (rng, mut verdicts) = (&mut Rng::new(1), [0; 3]);
    for _ in 0..400 {
        let mut clues = sudoku::generate(Level::Easy, rng).clues();
        for _ in 0..rng.below(9) {
            let cell = Cell::all().nth(rng.below(81)).unwrap();
            clues.set(cell, Digit::new(rng.below(60) as u8));
        }
        assert_eq!(count(&clues), reference::count_solutions(&clues), "{clues}");
        verdicts[count(&clues)] += 1;
    }
    assert!(verdicts.iter().all(|&seen| seen > 30), "{verdicts:?}");
}

#[test]
fn generated_puzzles_are_symmetric_unique_and_of_their_level() {
    let rng = &mut Rng::new(2);
    for (level, ratings) in
        Level::ALL
            .into_iter()
            .zip([10..=15, 17..=25, 26..=38, 40..=44, 45..=75])
    {
        for round in 0..60 {
            let puzzle = sudoku::generate(level, rng);
            let holes: Vec<_> = Cell::all()
                .map(|cell| puzzle.givens().contains(cell))
                .collect();
            assert!(holes.iter().eq(holes.iter().rev()));
            assert!(round >= 6 || reference::count_solutions(&puzzle.clues()) == 1);
            assert!(level != Level::Easy || puzzle.givens().len() >= 36);
            assert!(ratings.contains(&puzzle.grade().rating().unwrap().tenths()));
            assert_eq!(
                sudoku::solver::steps(&puzzle).map(|step| step.rating).max(),
                puzzle.grade().rating()
            );
            let used: Vec<_> = sudoku::solver::steps(&puzzle)
                .map(|step| step.technique)
                .collect();
            assert!(
                Technique::ALL
                    .iter()
                    .all(|&t| puzzle.grade().needs(t) == used.contains(&t))
            );
            assert_eq!(Puzzle::new(&puzzle.clues()), Ok(puzzle));
        }
    }
}

#[test]
fn flawed_clues_are_told_apart() {
    let flaw = |start: &str| Puzzle::new(&format!("{start:.<81}").parse().unwrap()).unwrap_err();
    assert_eq!(
        flaw("1...1"),
        Flaw::Conflict(Cell::new(0, 0).unwrap(), Cell::new(0, 4).unwrap())
    );
    assert_eq!(flaw("12345678.........9"), Flaw::NoSolution);
    assert_eq!(flaw("12345678"), Flaw::SeveralSolutions);
}

#[test]
fn sixty_dailies_are_pinned() {
    let pinned: Vec<_> = include_str!("dailies.txt").lines().collect();
    assert_eq!(pinned.len(), 60);
    for (number, line) in (0..).zip(pinned) {
        let day = Day::FIRST.plus(number);
        let puzzle = sudoku::daily(day);
        assert_eq!(format!("{day} {}", puzzle.clues()), line);
        assert_eq!(puzzle.level(), sudoku::daily_level(day));
    }
}

#[test]
fn sixty_easy_dailies_are_pinned() {
    let pinned: Vec<_> = include_str!("easy-dailies.txt").lines().collect();
    assert_eq!(pinned.len(), 60);
    for (number, line) in (0..).zip(pinned) {
        let day = Day::FIRST.plus(number);
        let puzzle = sudoku::easy_daily(day);
        assert_eq!(format!("{day} {}", puzzle.clues()), line);
        assert_eq!(puzzle.level(), Level::Easy);
        let is_easy_day = sudoku::daily_level(day) == Level::Easy;
        assert_eq!(include_str!("dailies.txt").contains(line), is_easy_day);
    }
}

#[test]
fn the_daily_rises_from_easy_on_monday_to_expert_on_sunday() {
    let monday: Day = "2026-03-30".parse().unwrap();
    let week: Vec<_> = (0..7)
        .map(|n| sudoku::daily(monday.plus(n)).level())
        .collect();
    assert!(week.is_sorted() && week[0] == Level::Easy && week[6] == Level::Expert);
}

fn candidates(node: Node) -> impl Iterator<Item = Candidate> + Clone {
    node.cells.map(move |cell| Candidate {
        cell,
        digit: node.digit,
    })
}

/// Whether a link can be read off the board, as the player must be able to.
fn holds(Link { from, to, strong }: Link, game: &Sudoku) -> bool {
    let cells = from.cells | to.cells;
    if from.digit != to.digit {
        return cells
            .single()
            .is_some_and(|cell| !strong || game.candidates(cell).len() == 2);
    }
    if !strong {
        return { from.cells }.all(|cell| (to.cells - game.geometry().peers(cell)).is_empty());
    }
    cells
        .flat_map(|cell| game.geometry().units_of(cell))
        .any(|unit| {
            let places = unit
                .cells()
                .filter(|&cell| game.candidates(cell).contains(from.digit));
            places.eq(cells)
        })
}

fn check_evidence(step: &Step, game: &Sudoku) {
    let links = reference::links(step);
    let (cells, digits, marks) = match &step.proof {
        Proof::Pattern(pattern) => {
            let (_, cells, digits) = pattern.parts();
            let has_one = |cell| !(game.candidates(cell) & digits).is_empty();
            assert!({ cells }.all(has_one), "{step:?}");
            let has_place = |digit| { cells }.any(|cell| game.candidates(cell).contains(digit));
            assert!({ digits }.all(has_place), "{step:?}");
            (cells, digits, Vec::new())
        }
        Proof::Deadly(pattern, _) => {
            let digits = pattern.pair.unwrap_or(pattern.roof().1);
            (pattern.cells, digits, pattern.extras.clone())
        }
        Proof::Sum(sum, _) => (sum.cells, sudoku::Candidates::ALL, Vec::new()),
        Proof::Crossover(_, cells) | Proof::Leftovers { inside: cells, .. } => {
            (*cells, step.remove[0].digit.into(), Vec::new())
        }
        _ => (links[0].from.cells, links[0].from.digit.into(), Vec::new()),
    };
    let ends = links
        .iter()
        .flat_map(|link| candidates(link.from).chain(candidates(link.to)));
    let mut named = ends
        .chain(marks)
        .chain(step.remove.clone())
        .chain(step.place);
    assert!(
        named.all(|at| game.candidates(at.cell).contains(at.digit)),
        "{step:?}"
    );
    assert!(links.iter().all(|&link| holds(link, game)), "{step:?}");
    assert!(!cells.is_empty() && !digits.is_empty(), "{step:?}");
    assert!(
        reference::is_sound(step, game.puzzle().solution()),
        "{step:?}"
    );
}

#[test]
fn every_technique_has_fresh_examples_that_need_it() {
    let rng = &mut Rng::new(3);
    for &technique in Technique::GRADED {
        let examples = [(); 3].map(|()| reference::example(technique, rng));
        assert_ne!(examples[0].puzzle, examples[1].puzzle);
        for example in examples {
            let (game, grade) = (reference::game_of(&example), example.puzzle.grade());
            assert!(example.step.technique == technique && grade.rating().is_some());
            check_evidence(&example.step, &game);
            if technique != Technique::DirectClaiming {
                assert!(grade.needs(technique));
                let request = HintRequest {
                    position: game.position(),
                    tidy: true,
                    practised: Some(technique),
                };
                let expected = explain_step(&example.step, &request.position, true);
                let hint = Sudoku::explain(&request).unwrap();
                assert_eq!((hint.topic, hint.offers), (expected.topic, expected.offers));
                let said = hint.frames.iter().map(|frame| &frame.sentence);
                assert!(said.eq(expected.frames.iter().map(|frame| &frame.sentence)));
            }
        }
    }
}

#[test]
fn the_evidence_of_every_step_is_on_the_board() {
    let rng = &mut Rng::new(4);
    for _ in 0..200 {
        let mut game = Sudoku::start(&sudoku::generate(Level::Master, rng));
        for step in sudoku::solver::steps(game.puzzle()) {
            check_evidence(&step, &game);
            game.play(&step.action(true)).unwrap();
        }
    }
}

#[test]
#[cfg_attr(not(has_shared_data), ignore = "needs ../shared/sudoku")]
fn no_step_on_a_sample_of_the_collections_is_unsound() {
    for file in ["rated.txt", "seventeen.txt", "hardest.txt"] {
        for (clues, _) in reference::collection(file).unwrap().iter().step_by(10) {
            let puzzle = Puzzle::new(clues).unwrap();
            assert!(reference::completes(clues, puzzle.solution()));
            assert!(
                sudoku::solver::steps(&puzzle)
                    .all(|step| reference::is_sound(&step, puzzle.solution())),
                "{clues}"
            );
        }
    }
}

#[test]
#[cfg_attr(not(has_shared_data), ignore = "needs ../shared/sudoku")]
fn rated_puzzles_up_to_expert_get_their_listed_rating() {
    for (clues, listed) in reference::collection("rated.txt").unwrap() {
        let listed = reference::rating(&listed);
        if listed.tenths() <= 42 {
            assert_eq!(
                Puzzle::new(&clues).unwrap().grade().rating(),
                Some(listed),
                "{clues}"
            );
        }
    }
}

#[test]
#[cfg_attr(not(has_shared_data), ignore = "needs ../shared/sudoku")]
fn invalid_puzzles_get_the_right_verdict() {
    for (clues, listed) in reference::collection("invalid.txt").unwrap() {
        assert_eq!(
            count(&clues),
            listed.parse::<usize>().unwrap().min(2),
            "{clues}"
        );
    }
}

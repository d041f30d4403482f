//! The kinds beyond the classic: their puzzles, their game IDs and their rules.

use midend::Engine;
use play::{Day, Game, Rng, Status};
use reference::brute_force::BruteForce;
use sudoku::{
    BadGeometry, BadId, Cage, Cell, Cells, Digit, Geometry, Grid, Kind, Level, Move, Puzzle,
    Refusal, Setup, Sudoku, Technique,
    engine::{BadPuzzle, Order},
    input::{cage_combinations, selected_total},
    solver::{self, Flaw, Pencilmarks, Solutions},
};

mod reference;

/// Game IDs that Solo made.
const FROM_SOLO: &str = include_str!("solo-ids.txt");

fn kinds_and_levels() -> impl Iterator<Item = (Kind, Level)> {
    (Kind::ALL[1..].iter()).flat_map(|&kind| kind.levels().iter().map(move |&level| (kind, level)))
}

fn digits(geometry: &Geometry, clues: &Grid) -> String {
    let (geometry, clues) = (geometry.clone(), *clues);
    Setup { geometry, clues }.digits()
}

fn cell(row: u8, column: u8) -> Cell {
    Cell::new(row - 1, column - 1).unwrap()
}

fn put(cell: Cell, digit: u8) -> Move {
    let (digit, tidy) = (Digit::new(digit).unwrap(), true);
    Move::Put { cell, digit, tidy }
}

/// Its first cage is 18, in the first cells of rows 1 to 3.
fn killer_id() -> &'static str {
    FROM_SOLO.lines().find(|id| id.starts_with("3x3k")).unwrap()
}

fn follow_hints(puzzle: &Puzzle) -> Pencilmarks {
    let mut marks = Pencilmarks::of(&puzzle.setup());
    while let Some(step) = solver::easiest(&marks) {
        assert!(reference::is_sound(&step, puzzle.solution()), "{step:?}");
        marks.apply(&step);
    }
    marks
}

#[test]
fn generated_puzzles_have_one_solution_and_their_level_and_are_finished_by_hints() {
    let rng = &mut Rng::new(1);
    for (kind, level) in kinds_and_levels() {
        let puzzles = [(); 6].map(|()| kind.generate(level, rng));
        for puzzle in &puzzles {
            let (id, geometry) = (puzzle.setup().game_id(), puzzle.geometry());
            assert_eq!(Kind::of_code(puzzle.level_code()), Some((kind, level)));
            assert_eq!(
                BruteForce::of(&id).solutions(),
                [digits(geometry, puzzle.solution())]
            );
            assert_eq!(
                solver::steps(puzzle).map(|step| step.rating).max(),
                puzzle.grade().rating(),
                "{id}"
            );
            assert_eq!(follow_hints(puzzle).grid(), *puzzle.solution(), "{id}");
            assert_eq!(Puzzle::of(&id.parse().unwrap()).as_ref(), Ok(puzzle));
            assert_eq!(puzzle.to_string().parse().as_ref(), Ok(puzzle));
            assert_eq!(
                puzzle.givens().is_empty(),
                kind == Kind::Killer && level >= Level::Hard
            );
        }
        let is_fresh = puzzles[0].geometry() != puzzles[1].geometry();
        assert_eq!(is_fresh, matches!(kind, Kind::Jigsaw | Kind::Killer));
    }
}

#[test]
fn classic_levels_keep_their_codes() {
    assert_eq!(
        Level::ALL.map(|level| Kind::Classic.code(level)),
        [0, 1, 2, 3, 4]
    );
    assert_eq!(
        (Kind::Killer.code(Level::Hard), Kind::of_code(30)),
        (27, None)
    );
}

#[test]
fn the_solver_agrees_with_brute_force_on_changed_clues() {
    let rng = &mut Rng::new(2);
    for &kind in &Kind::ALL[1..] {
        let mut verdicts = [0; 3];
        for round in 0..60 {
            // Brute force needs many clues.
            let mut setup = kind.generate(Level::Easy, rng).setup();
            let (mut cells, side) = (Vec::from_iter(setup.geometry.cells()), kind.side().into());
            rng.shuffle(&mut cells);
            for &cell in &cells[..rng.below(cells.len() / 2)] {
                setup.clues.set(cell, None);
            }
            if round % 3 == 0 {
                setup
                    .clues
                    .set(cells[0], Digit::new(rng.below(side) as u8 + 1));
            }
            let expected = BruteForce::of(&setup.game_id()).solutions();
            match solver::solve_in(&setup.geometry, &setup.clues).unwrap() {
                Solutions::None => assert_eq!(expected.len(), 0, "{setup}"),
                Solutions::One(grid) => assert_eq!(expected, [digits(&setup.geometry, &grid)]),
                Solutions::Several => assert_eq!(expected.len(), 2, "{setup}"),
            }
            verdicts[expected.len()] += 1;
        }
        assert!(verdicts.iter().all(|&seen| seen > 0), "{kind} {verdicts:?}");
    }
}

#[test]
fn every_step_of_every_technique_agrees_with_the_solution() {
    let (rng, mut seen) = (&mut Rng::new(3), Vec::new());
    for kind in [Kind::Four, Kind::Six, Kind::X, Kind::Jigsaw, Kind::Killer].repeat(2) {
        let puzzle = kind.generate(Level::Expert, rng);
        let mut marks = Pencilmarks::of(&puzzle.setup());
        for (index, next) in solver::steps(&puzzle).enumerate() {
            for &technique in Technique::ALL
                .iter()
                .filter(|it| it.kind() == kind || index % 25 == 5)
            {
                for step in solver::find_all(technique, &marks) {
                    assert!(reference::is_sound(&step, puzzle.solution()), "{step:?}");
                    assert!(kind.side() < 9 || !technique.assumes_one_solution());
                    seen.push(technique);
                }
            }
            marks.apply(&next);
        }
    }
    let mut own = Technique::ALL
        .iter()
        .filter(|it| it.kind() != Kind::Classic);
    assert_eq!(own.find(|technique| !seen.contains(technique)), None);
}

#[test]
fn solos_ids_are_solved_by_hints_and_written_back_as_they_came() {
    for id in FROM_SOLO.lines() {
        let setup: Setup = id.parse().unwrap();
        let puzzle = Puzzle::of(&setup).unwrap();
        assert_eq!(setup.game_id(), id);
        assert_eq!(
            BruteForce::of(id).solutions(),
            [digits(&setup.geometry, puzzle.solution())]
        );
        assert!(follow_hints(&puzzle).is_solved(), "{id}");
        let link = format!(
            "See https://example.org/solo.html#{}, please",
            id.replace(':', "%3A").replace(',', "%2c")
        );
        assert_eq!(Setup::find(&link), Some(Ok(setup)));
    }
    assert_eq!(
        ["9x9:hard", "9x9#1234", "at 12:30:45"].map(Setup::find),
        [None, None, None]
    );
}

#[test]
fn long_runs_without_a_border_are_read_back() {
    let rows = Vec::from_iter(Geometry::classic().rows().iter().map(|row| row.cells()));
    let geometry = Geometry::jigsaw(&rows).unwrap();
    assert!(geometry.to_string().starts_with("9j:zzzc,zzv_"));
    assert_eq!(
        geometry.to_string().parse::<Setup>().unwrap().geometry,
        geometry
    );
}

#[test]
fn other_sizes_and_rules_and_broken_cages_are_refused_by_name() {
    let (killer, first) = (killer_id(), Cell::FIRST);
    let sums = |start: &str| killer.replace(",18_15a", start);
    let (found, wanted) = (15, 16);
    for (id, cause) in [
        ("4x4:zzzzzzzzzv".to_owned(), BadId::Size(16)),
        ("2x4:zzl".to_owned(), BadId::Size(8)),
        ("2x3k:zj,a,a".to_owned(), BadId::SmallKind(Kind::Killer, 6)),
        ("7j:zw,a".to_owned(), BadId::SmallKind(Kind::Jigsaw, 7)),
        (
            "3x3xk:zzzc,a,a".to_owned(),
            BadId::Mixed(Kind::Killer, Kind::X),
        ),
        ("9jx:zzzc,a".to_owned(), BadId::Mixed(Kind::Jigsaw, Kind::X)),
        ("3x3k#123456789012345".to_owned(), BadId::Seed),
        ("killer:zzzc".to_owned(), BadId::Parameters),
        ("2x2:1n".to_owned(), BadId::CellCount { found, wanted }),
        ("2x2:5o".to_owned(), BadId::Clue(first)),
        ("2x2:1é".to_owned(), BadId::Character('é')),
        ("9j:zzzc".to_owned(), BadId::Borders),
        ("9j:zzzc,abc".to_owned(), BadId::Borders),
        (
            "9j:zzzc,zzzzzs".to_owned(),
            BadGeometry::Region(first).into(),
        ),
        (sums(",30_15a"), BadGeometry::Unreachable(first).into()),
        (
            sums(",999999999999_15a"),
            BadGeometry::Unreachable(first).into(),
        ),
        (sums(",a15a"), BadGeometry::Uncaged(first).into()),
        (sums(",18_15_15_"), BadGeometry::Overlap(cell(1, 2)).into()),
        (sums(",19_15a"), BadGeometry::Total(406).into()),
    ] {
        let cells = id.clone();
        let dealt = Sudoku::deal(&Order::Link(cells), &mut Rng::new(0));
        assert_eq!(dealt, Err(BadPuzzle::Id(cause)), "{id}");
    }
    let cells = Cells::from(first) | cell(5, 5);
    assert_eq!(
        Geometry::killer(&[Cage { cells, sum: 3 }]),
        Err(BadGeometry::Scattered(first))
    );
    let repeated = Puzzle::of(&"3x3x:5zzza5".parse().unwrap());
    assert_eq!(repeated, Err(Flaw::Conflict(first, cell(9, 9))));
}

#[test]
fn a_damaged_id_is_read_or_refused_without_a_panic() {
    let (rng, mut read) = (&mut Rng::new(4), 0);
    for id in FROM_SOLO.lines().cycle().take(3_000) {
        let mut signs = Vec::from(id);
        let at = rng.below(signs.len());
        signs[at] = b"0129_,:#abjkxz"[rng.below(14)];
        if let Some(Ok(setup)) = Setup::find(str::from_utf8(&signs).unwrap()) {
            assert_eq!(setup.game_id().parse(), Ok(setup));
            read += 1;
        }
    }
    assert!((100..2_000).contains(&read), "{read}");
}

#[test]
fn a_small_grid_takes_only_its_own_cells_and_digits() {
    let puzzle = Puzzle::of(&"2x2:c4a4_3b3_2a2c".parse().unwrap()).unwrap();
    let mut game = Sudoku::start(&puzzle);
    assert_eq!(game.play(&put(cell(1, 1), 5)), Err(Refusal::Outside));
    assert_eq!(game.play(&put(cell(1, 5), 1)), Err(Refusal::Outside));
    game.play(&Move::FillNotes).unwrap();
    assert_eq!(
        Vec::from_iter(game.notes(cell(1, 1)).map(Digit::get)),
        [1, 3]
    );
    assert_eq!(
        (game.left(Digit::new(1).unwrap()), game.empty_cells().len()),
        (4, 10)
    );
    solver::steps(&puzzle).for_each(|step| game.play(&step.action(true)).unwrap());
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn a_cage_shows_its_combinations_its_sum_and_its_conflicts() {
    let mut game = Sudoku::start(&Puzzle::of(&killer_id().parse().unwrap()).unwrap());
    let [first, second] = game.geometry().cages()[..2] else {
        panic!("two cages")
    };
    let count = |game: &Sudoku| cage_combinations(game, second).len();
    assert_eq!((first.sum, second.sum, count(&game)), (18, 15, 2));
    assert_eq!(
        selected_total(&game, first.cells | second.cells),
        (33, Cells::NONE)
    );
    assert_eq!(
        selected_total(&game, first.cells | cell(1, 2)),
        (18, cell(1, 2).into())
    );
    game.play(&put(cell(1, 2), 9)).unwrap();
    assert_eq!(
        selected_total(&game, first.cells | cell(1, 3)),
        (24, Cells::NONE)
    );
    assert_eq!((count(&game), game.conflicts()), (1, Cells::NONE));
    game.play(&put(cell(1, 3), 5)).unwrap();
    assert_eq!((count(&game), game.conflicts()), (0, second.cells));
}

#[test]
fn a_saved_puzzle_whose_solution_breaks_its_geometry_is_refused() {
    let rng = &mut Rng::new(5);
    let classic = sudoku::generate(Level::Easy, rng).to_string();
    for &kind in &Kind::ALL[1..] {
        let geometry = kind.generate(Level::Easy, rng).geometry().clone();
        assert!(
            format!("{classic}:{geometry}").parse::<Puzzle>().is_err(),
            "{kind}"
        );
    }
}

#[test]
fn sixty_dailies_of_each_kind_are_pinned() {
    let days = (0..60).map(|number| Day::FIRST.plus(number));
    let lines = days.flat_map(|day| {
        [Kind::Six, Kind::Killer].map(|kind| {
            let puzzle = kind.daily(day);
            assert_eq!(puzzle.level(), kind.daily_level(day));
            format!("{day} {}\n", puzzle.setup())
        })
    });
    assert_eq!(
        lines.collect::<String>(),
        include_str!("dailies-of-kinds.txt")
    );
}

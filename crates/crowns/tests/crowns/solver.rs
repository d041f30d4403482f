use crowns::{Cells, Flaw, Level, Puzzle, Regions, SIZES, Unit};
use play::{Day, Rng};

use crate::reference::{brute_force, community, random_rows};

fn columns(crowns: Cells) -> Vec<u8> {
    crowns.iter().map(|cell| cell.column()).collect()
}

/// Checks every step against the solution, and says whether the steps reach it.
fn steps_finish(puzzle: &Puzzle) -> bool {
    let mut placed = Cells::NONE;
    for step in crowns::steps(puzzle) {
        placed |= step.place.into_iter().collect::<Cells>();
        let unsound = (step.remove & puzzle.solution()) | (placed - puzzle.solution());
        assert!(unsound.is_empty(), "{step:?} in {puzzle}");
    }
    placed == puzzle.solution()
}

fn is_connected(cells: Cells) -> bool {
    let mut reached: Vec<_> = cells.iter().take(1).collect();
    while let Some(next) = cells.iter().find(|cell| {
        let distance =
            |to: &crowns::Cell| to.row().abs_diff(cell.row()) + to.column().abs_diff(cell.column());
        reached.iter().map(distance).min() == Some(1)
    }) {
        reached.push(next);
    }
    reached.len() == cells.len()
}

#[test]
fn the_solver_agrees_with_brute_force_and_no_step_is_unsound() {
    let (mut rng, mut seen) = (Rng::new(1), [0; 3]);
    for round in 0..12_000 {
        let rows = random_rows(2 + round % 8, &mut rng);
        let (found, expected) = (Puzzle::new(rows.parse().unwrap()), brute_force(&rows));
        seen[expected.len()] += 1;
        match &expected[..] {
            [] => assert_eq!(found, Err(Flaw::NoSolution), "{rows}"),
            [solution] => {
                let puzzle = found.unwrap();
                assert_eq!(&columns(puzzle.solution()), solution, "{rows}");
                assert_eq!(steps_finish(&puzzle), crowns::grade(&puzzle).is_some());
            }
            _ => assert_eq!(found, Err(Flaw::SeveralSolutions), "{rows}"),
        }
    }
    assert!(seen.iter().all(|&count| count > 200), "{seen:?}");
}

#[test]
#[cfg_attr(not(has_shared_data), ignore = "needs ../shared/crowns")]
fn the_solver_agrees_with_the_community_boards() {
    for (rows, count) in community().unwrap() {
        match Puzzle::new(rows.parse().unwrap()) {
            Ok(puzzle) => assert!(count == 1 && steps_finish(&puzzle), "{rows}"),
            Err(flaw) => assert_eq!((count, flaw), (2, Flaw::SeveralSolutions), "{rows}"),
        }
    }
}

#[test]
fn large_boards_are_decided_within_the_budget() {
    let mut rng = Rng::new(2);
    for _ in 0..100 {
        let regions: Regions = random_rows(18, &mut rng).parse().unwrap();
        assert_ne!(crowns::solve(&regions), Err(Flaw::PastBudget), "{regions}");
    }
    // Ten regions share nine rows, which plain search takes millions of positions to refute.
    let row = |row: u8| -> String {
        let (first, kinds) = if row < 9 { (b'A', 10) } else { (b'K', 8) };
        (0..18)
            .map(|column| char::from(first + (row + column) % kinds))
            .collect()
    };
    let regions = (0..18)
        .map(row)
        .collect::<Vec<_>>()
        .join("/")
        .parse()
        .unwrap();
    assert_eq!(crowns::solve(&regions), Err(Flaw::NoSolution));
}

#[test]
fn generated_puzzles_have_one_solution_their_level_and_fair_regions() {
    let mut rng = Rng::new(3);
    for size in SIZES {
        for &level in crowns::levels(size).iter().cycle().take(12) {
            let puzzle = crowns::generate(size, level, &mut rng).unwrap();
            let regions = puzzle.regions();
            assert_eq!(
                brute_force(&regions.to_string()),
                [columns(puzzle.solution())]
            );
            assert_eq!(
                (regions.size(), crowns::grade(&puzzle)),
                (size, Some(level))
            );
            assert!(steps_finish(&puzzle));
            let cells = || (0..size).map(|region| regions.cells(Unit::Region(region)));
            assert!(cells().all(is_connected), "{puzzle}");
            assert!(cells().all(|cells| cells.len() * 5 <= regions.all().len() * 2));
            let lone = cells().filter(|cells| cells.len() == 1).count();
            assert!(lone <= usize::from(level == Level::Easy), "{puzzle}");
            assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
        }
    }
}

#[test]
fn sizes_and_levels_that_are_not_offered_are_refused() {
    for (size, level) in [
        (0, Level::Easy),
        (4, Level::Easy),
        (6, Level::Hard),
        (12, Level::Easy),
    ] {
        assert!(crowns::generate(size, level, &mut Rng::new(1)).is_err());
    }
    assert!((7..=11).all(|size| crowns::levels(size) == Level::ALL));
}

#[test]
fn the_daily_grows_through_the_week() {
    let monday: Day = "2026-03-30".parse().unwrap();
    let week: Vec<_> = (0..7)
        .map(|day| crowns::daily_kind(monday.plus(day)))
        .collect();
    assert!(
        week.windows(2)
            .all(|two| two[0] < two[1] && two[0].1 <= two[1].1)
    );
}

#[test]
fn past_dailies_never_change() {
    let pinned = include_str!("dailies.txt");
    assert_eq!(pinned.lines().count(), 60);
    for line in pinned.lines() {
        let (day, rows) = line.split_once(' ').unwrap();
        assert_eq!(
            crowns::daily(day.parse().unwrap()).regions().to_string(),
            rows
        );
    }
}

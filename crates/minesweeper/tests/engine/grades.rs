//! Boards by logic, checked by a grader that shares no code with the solver.

use std::collections::BTreeSet;

use minesweeper::{
    Board, Cell, Logic, Mode, Preset, Settings, Unmakeable, engine::level, generate,
    generate_graded, logic,
};
use play::Rng;

use crate::at;

/// Some undecided cells, by their place in reading order, and how many are mines.
type Sum = (BTreeSet<usize>, usize);

struct Player<'a> {
    board: &'a Board,
    is_decided: Vec<bool>,
}

impl Player<'_> {
    fn sum(&self, cells: impl Iterator<Item = Cell>) -> Sum {
        let size = self.board.size();
        let cells: BTreeSet<_> = cells
            .map(|cell| size.index(cell))
            .filter(|&at| !self.is_decided[at])
            .collect();
        let mines = cells
            .iter()
            .filter(|&&at| self.board.is_mine(size.cell(at)))
            .count();
        (cells, mines)
    }

    fn numbers(&self) -> Vec<Sum> {
        let size = self.board.size();
        let open = size
            .cells()
            .filter(|&cell| self.is_decided[size.index(cell)] && !self.board.is_mine(cell));
        open.map(|cell| self.sum(size.neighbours(cell)))
            .filter(|sum| !sum.0.is_empty())
            .collect()
    }
}

fn by_one(numbers: &[Sum]) -> Vec<usize> {
    let settled = numbers
        .iter()
        .filter(|(cells, mines)| *mines == 0 || *mines == cells.len());
    settled.flat_map(|sum| sum.0.clone()).collect()
}

fn by_two(numbers: &[Sum]) -> Vec<usize> {
    let pairs = numbers
        .iter()
        .flat_map(|a| numbers.iter().map(move |b| (a, b)));
    let settled = pairs.filter(|(a, b)| a.1 == b.1 + a.0.difference(&b.0).count());
    settled.flat_map(|(a, b)| &a.0 ^ &b.0).collect()
}

/// Adds each way to lay mines on the `cells` to the sets of cells seen as mines and as safe, by its count.
fn lay(
    cells: &[usize],
    numbers: &[Sum],
    laid: &mut Vec<(usize, bool)>,
    ways: &mut BTreeSet<(usize, usize, bool)>,
) {
    let fits = |(cells, mines): &Sum| {
        let count = |mine| {
            laid.iter()
                .filter(|it| it.1 == mine && cells.contains(&it.0))
                .count()
        };
        count(true) <= *mines && count(false) <= cells.len() - mines
    };
    let is_near = |sum: &&Sum| laid.last().is_some_and(|last| sum.0.contains(&last.0));
    if !numbers.iter().filter(is_near).all(fits) {
        return;
    }
    let Some(&next) = cells.get(laid.len()) else {
        let mines = laid.iter().filter(|it| it.1).count();
        return ways.extend(laid.iter().map(|&(at, mine)| (mines, at, mine)));
    };
    for mine in [false, true] {
        laid.push((next, mine));
        lay(cells, numbers, laid, ways);
        laid.pop();
    }
}

/// Lists the layouts of each linked group, and keeps those that the count allows.
fn by_every_layout(numbers: &[Sum], (all, left): &Sum) -> Vec<usize> {
    let (mut untouched, mut groups) = (all.clone(), Vec::new());
    for first in numbers.iter().flat_map(|sum| &sum.0) {
        let (mut cells, mut done) = (Vec::from_iter(untouched.take(first)), 0);
        while let Some(&at) = cells.get(done) {
            let linked = numbers
                .iter()
                .filter(|sum| sum.0.contains(&at))
                .flat_map(|sum| &sum.0);
            cells.extend(linked.filter_map(|at| untouched.take(at)));
            done += 1;
        }
        let mut ways = BTreeSet::new();
        lay(&cells, numbers, &mut Vec::new(), &mut ways);
        groups.extend((!cells.is_empty()).then_some(ways));
    }
    let room = untouched.len();
    let ways =
        |at| (0..=room).flat_map(move |mines| [(mines, at, mines > 0), (mines, at, mines == room)]);
    groups.extend((room > 0).then(|| untouched.iter().copied().flat_map(ways).collect()));
    let mut possible = BTreeSet::new();
    for (index, own) in groups.iter().enumerate() {
        let others = groups.iter().enumerate().filter(|other| other.0 != index);
        let totals = others.fold(BTreeSet::from([0]), |totals, (_, ways)| {
            let counts: BTreeSet<_> = ways.iter().map(|way| way.0).collect();
            counts
                .iter()
                .flat_map(|count| totals.iter().map(move |total| total + count))
                .collect()
        });
        let allowed = own.iter().filter(|way| {
            left.checked_sub(way.0)
                .is_some_and(|rest| totals.contains(&rest))
        });
        possible.extend(allowed.map(|way| (way.1, way.2)));
    }
    all.iter()
        .copied()
        .filter(|&at| possible.contains(&(at, true)) != possible.contains(&(at, false)))
        .collect()
}

fn grade(board: &Board) -> Option<Logic> {
    let is_decided = board
        .size()
        .cells()
        .map(|cell| cell == board.start())
        .collect();
    let (mut player, mut needs_two, mut stalls) = (Player { board, is_decided }, false, 0);
    loop {
        let (numbers, rest) = (player.numbers(), player.sum(board.size().cells()));
        if rest.1 == 0 || rest.1 == rest.0.len() {
            return Some(match stalls {
                0 if !needs_two => Logic::Simple,
                0 => Logic::Patterns,
                1 | 2 => Logic::Hard,
                _ => Logic::Evil,
            });
        }
        let mut decided = by_one(&numbers);
        if decided.is_empty() {
            (decided, needs_two) = (by_two(&numbers), true);
        }
        if decided.is_empty() {
            (decided, stalls) = (by_every_layout(&numbers, &rest), stalls + 1);
        }
        decided.first()?;
        decided
            .into_iter()
            .for_each(|at| player.is_decided[at] = true);
    }
}

#[test]
fn every_graded_board_has_its_grade_from_any_start() {
    let mut rng = Rng::new(1);
    for settings in Preset::ALL.map(Preset::settings) {
        let size = settings.size();
        for wanted in Logic::ALL
            .into_iter()
            .filter(|it| size.area() <= 720 && it.check(settings).is_ok())
        {
            for _ in 0..700 / size.area() + 1 {
                let start = size.cell(rng.below(size.area()));
                let board = generate_graded(settings, wanted, start, &mut rng).unwrap();
                assert_eq!(
                    (board.size(), board.mines(), board.start()),
                    (settings.size(), settings.mines(), start)
                );
                assert!(size.neighbours(start).all(|cell| !board.is_mine(cell)));
                assert_eq!(grade(&board), Some(wanted), "{board}");
            }
        }
    }
}

#[test]
fn any_board_is_graded_as_the_plain_grader_does() {
    let mut rng = Rng::new(2);
    for _ in 0..600 {
        let board = generate(Preset::Easy.settings(), Mode::Classic, at(3, 3), &mut rng).unwrap();
        assert_eq!(logic(&board), grade(&board), "{board}");
    }
}

#[test]
fn a_grade_that_cannot_be_made_is_refused_with_its_reason() {
    use Unmakeable::*;
    for (logic, (cols, rows, mines), reason) in [
        (
            Logic::Evil,
            (8, 8, 10),
            TooSmall {
                cells: 144,
                side: 9,
            },
        ),
        (Logic::Simple, (30, 24, 200), TooManyMines { mines: 158 }),
        (Logic::Hard, (16, 16, 5), TooFewMines { mines: 30 }),
        (Logic::Hard, (100, 100, 2000), TooLarge { cells: 2500 }),
    ] {
        let settings = Settings::new(cols, rows, mines).unwrap();
        assert_eq!(
            generate_graded(settings, logic, at(0, 0), &mut Rng::new(1)),
            Err(reason)
        );
    }
}

#[test]
fn level_codes_never_change_and_read_back() {
    use Preset::*;
    let boards = [
        (Some(Easy), 0, 38),
        (Some(Medium), 1, 39),
        (Some(Difficult), 2, 40),
        (Some(Hardcore), 3, 41),
        (Some(Insane), 4, 42),
        (Some(Lunatic), 5, 43),
        (Some(Beginner), 6, 44),
        (Some(Master), 7, 45),
        (None, 15, 47),
    ];
    for (preset, no_guess, simple) in boards {
        let settings = preset.map_or(Settings::new(20, 20, 64).unwrap(), Preset::settings);
        let read = |code| (level::preset(code), level::mode(code), level::logic(code));
        for (mode, code) in [(Mode::NoGuess, no_guess), (Mode::Classic, no_guess + 16)] {
            assert_eq!(level::code(Some(settings), mode), code);
            assert_eq!(read(code), (preset, mode, None));
        }
        for (logic, code) in Logic::ALL.into_iter().zip((simple..).step_by(16)) {
            assert_eq!(level::graded(settings, logic), code);
            assert_eq!(read(code), (preset, Mode::NoGuess, Some(logic)));
        }
    }
}

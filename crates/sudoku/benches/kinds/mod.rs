//! The kinds beyond the classic. Times are CPU times where the system tells them.

use std::{hint::black_box, process::Command, time::Instant};

use play::Rng;
use sudoku::{
    Cage, Cell, Digit, Geometry, Kind, Level, Puzzle, Setup,
    solver::{self, Pencilmarks},
};

use crate::{
    header,
    reference::{self, brute_force::BruteForce},
    verdict,
};

/// The hundredths of the work to do, which an argument such as `10%` gives.
fn share() -> usize {
    let share = std::env::args().find_map(|argument| argument.strip_suffix('%')?.parse().ok());
    share.unwrap_or(100).max(1)
}

/// The milliseconds that this thread has waited for a core, and the CPU time of its ended children.
fn waited_and_children() -> Option<(f64, f64)> {
    let field = |text: &str, index| text.split_whitespace().nth(index)?.parse::<f64>().ok();
    let schedule = std::fs::read_to_string("/proc/self/schedstat").ok()?;
    let status = std::fs::read_to_string("/proc/self/stat").ok()?;
    let status = status.rsplit(')').next()?;
    Some((
        field(&schedule, 1)? / 1e6,
        (field(status, 13)? + field(status, 14)?) * 10.0,
    ))
}

fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let waited = || waited_and_children().map_or(0.0, |(waited, _)| waited);
    let (before, start) = (waited(), Instant::now());
    black_box(work());
    (start.elapsed().as_secs_f64() * 1e3 - (waited() - before)).max(0.0)
}

/// The time that the slowest 1% exceed, and the slowest.
fn slowest(times: &mut [f64]) -> (f64, f64) {
    times.sort_by(f64::total_cmp);
    (times[times.len() * 99 / 100], times[times.len() - 1])
}

/// Fresh game IDs from Solo, and its milliseconds for each, if it is installed.
fn from_solo(parameters: &str, count: usize) -> Option<(Vec<String>, f64)> {
    let (before, start) = (waited_and_children(), Instant::now());
    let run = |program| {
        Command::new(program)
            .args(["--generate", &count.to_string(), parameters])
            .output()
    };
    let output = run("sgt-solo")
        .or_else(|_| run("/usr/games/sgt-solo"))
        .ok()?;
    let millis = match before.zip(waited_and_children()) {
        Some((before, after)) => after.1 - before.1,
        None => start.elapsed().as_secs_f64() * 1e3,
    };
    let ids: Vec<_> = String::from_utf8(output.stdout)
        .ok()?
        .lines()
        .map(str::to_owned)
        .collect();
    (ids.len() == count).then_some((ids, millis / count as f64))
}

/// Solo's nearest level. Its Basic has our Medium's naked singles, and its Killers have no clues.
fn nearest(kind: Kind, level: Level) -> String {
    let size = ["3x3", "2x2", "2x3", "3x3x", "9j", "3x3k"][kind as usize];
    [size, ["dt", "db", "di", "da", "de"][level as usize]].concat()
}

pub fn generation() -> Option<()> {
    let share = share();
    header(&[
        "Kind",
        "Level",
        "Mean ms",
        "Slowest 1% from",
        "Slowest",
        "Solo's level",
        "Its ms",
        "Faster by",
        "Target: 1×",
    ]);
    for &kind in &Kind::ALL[1..] {
        for &level in kind.levels() {
            let count = share * if kind.side() < 9 { 50 } else { 3 };
            let rng = &mut Rng::new(1);
            let mut times: Vec<_> = (0..count)
                .map(|_| milliseconds(|| kind.generate(level, rng)))
                .collect();
            let (mean, (slow, worst)) = (
                times.iter().sum::<f64>() / count as f64,
                slowest(&mut times),
            );
            let parameters = nearest(kind, level);
            let against = match from_solo(&parameters, count) {
                Some((_, theirs)) => format!(
                    "{theirs:.2} | {:.1}× | {}",
                    theirs / mean,
                    verdict(theirs >= mean)
                ),
                None => "not installed | | not measured".to_owned(),
            };
            println!(
                "| {kind} | {level} | {mean:.2} | {slow:.1} | {worst:.1} | `{parameters}` | {against} |"
            );
        }
    }
    Some(())
}

pub fn solo() -> Option<()> {
    let share = share();
    header(&[
        "Solo's level",
        "Puzzles",
        "Solved as by brute force",
        "Finished by hints",
        "Hints",
        "Unsound",
        "Slowest 1% of hints from, ms",
        "Slowest",
        "Target",
    ]);
    // Solo takes seconds for a hard 6×6 or an Extreme Killer, so there are few of those.
    #[rustfmt::skip]
    let samples = [
        ("2x2db", 1000), ("2x3db", 990), ("2x3di", 10), ("2x3da", 3),
        ("3x3xdb", 500), ("3x3xdi", 500), ("3x3xda", 100), ("3x3xde", 100), ("3x3xdu", 50),
        ("9jdb", 500), ("9jdi", 500), ("9jda", 100), ("9jde", 100), ("9jdu", 50),
        ("3x3kdt", 398), ("3x3kdb", 200), ("3x3kdi", 200), ("3x3kda", 100), ("3x3kde", 2), ("3x3kdu", 100),
    ];
    for (parameters, count) in samples {
        let count = (count * share).div_ceil(100);
        let Some((ids, _)) = from_solo(parameters, count) else {
            println!("Not measured: sgt-solo is not installed.");
            break;
        };
        let (mut solved, mut finished, mut unsound, mut times) = (0, 0, 0, Vec::new());
        for id in &ids {
            let puzzle = Puzzle::of(&id.parse().expect(id)).expect(id);
            let solution = Setup {
                clues: *puzzle.solution(),
                ..puzzle.setup()
            };
            solved += usize::from(BruteForce::of(id).solutions() == [solution.digits()]);
            let mut marks = Pencilmarks::of(&puzzle.setup());
            while !marks.is_solved() {
                let mut hint = None;
                times.push(milliseconds(|| hint = solver::easiest(&marks)));
                let Some(hint) = hint else { break };
                unsound += usize::from(!reference::is_sound(&hint, puzzle.solution()));
                marks.apply(&hint);
            }
            finished += usize::from(marks.is_solved());
        }
        let must_finish = parameters.contains('k') || parameters.ends_with(['b', 'i']);
        let met = verdict(solved == count && unsound == 0 && (finished == count || !must_finish));
        let (hints, (slow, worst)) = (times.len(), slowest(&mut times));
        println!(
            "| `{parameters}` | {count} | {solved} | {finished} | {hints} | {unsound} | {slow:.2} | {worst:.1} | {met} |"
        );
    }
    Some(())
}

/// Hunts for a grid that is slow to answer: each climb makes one change at a time, to a clue or to
/// the cages, and keeps a change that makes the search slower.
pub fn slow_grids() -> Option<()> {
    const CHANGES: usize = 60;
    header(&[
        "Kind",
        "Grids tried",
        "Past the budget",
        "Slowest ms, native",
        "Grid",
    ]);
    let (rng, climbs) = (&mut Rng::new(4), share().div_ceil(10));
    for kind in [Kind::Six, Kind::X, Kind::Jigsaw, Kind::Killer] {
        let (mut worst, mut undecided) = ((0.0, Setup::default()), 0);
        for _ in 0..climbs {
            let geometry = kind.generate(Level::Easy, rng).geometry().clone();
            let mut best = (
                0.0,
                Setup {
                    geometry,
                    ..Setup::default()
                },
            );
            for _ in 0..CHANGES {
                let setup = changed(&best.1, rng);
                let mut is_decided = true;
                let time = milliseconds(|| {
                    is_decided = solver::solve_in(&setup.geometry, &setup.clues).is_some()
                });
                if time > best.0 {
                    best = (time, setup);
                }
                if !is_decided {
                    undecided += 1;
                    break;
                }
            }
            if best.0 > worst.0 {
                worst = best;
            }
        }
        println!(
            "| {kind} | up to {} | {undecided} | {:.1} | `{}` |",
            climbs * CHANGES,
            worst.0,
            worst.1
        );
    }
    Some(())
}

/// With another clue, or with two cages made one.
fn changed(setup: &Setup, rng: &mut Rng) -> Setup {
    let (mut setup, side) = (setup.clone(), usize::from(setup.geometry.side()));
    let (row, column) = (rng.below(side) as u8, rng.below(side) as u8);
    let cell = Cell::new(row, column).expect("a cell of the grid");
    let neighbour = [Cell::new(row + 1, column), Cell::new(row, column + 1)][rng.below(2)];
    let pair =
        (setup.geometry.cage_of(cell)).zip(neighbour.and_then(|it| setup.geometry.cage_of(it)));
    if let Some((a, b)) = pair {
        let mut cages = setup.geometry.cages().to_vec();
        cages.retain(|cage| ![a, b].contains(cage));
        cages.push(Cage {
            cells: a.cells | b.cells,
            sum: a.sum + b.sum,
        });
        setup.geometry = Geometry::killer(&cages).unwrap_or(setup.geometry);
    } else if setup.geometry.cages().is_empty() {
        setup.clues.set(cell, Digit::new(rng.below(side + 1) as u8));
    }
    setup
}

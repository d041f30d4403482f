//! Sudoku's targets, measured beside sgt-solo and qqwing and printed as Markdown.
//!
//! `cargo bench -p sudoku --bench targets [-- SECTION...]`. Times are by the wall clock, except in
//! the last three sections, of which `10%` does a tenth.

mod kinds;
#[path = "../tests/reference/mod.rs"]
mod reference;

use std::{
    hint::black_box,
    io::Write,
    path::PathBuf,
    process::{Command, Stdio},
    time::Instant,
};

use play::Rng;
use sudoku::{
    Cell, Digit, Grid, Level, Puzzle, Technique,
    solver::{self, Pencilmarks, Solutions},
};

/// Prints a table, unless its puzzles are missing.
type Section = fn() -> Option<()>;

const SECTIONS: [(&str, Section); 12] = [
    ("soundness", soundness),
    ("accuracy", accuracy),
    ("hodoku", hodoku),
    ("hardest-hints", hardest_hints),
    ("generation", generation),
    ("uniqueness", uniqueness),
    ("sparse", sparse),
    ("hints", hints),
    ("learn", learn),
    ("kinds", kinds::generation),
    ("solo", kinds::solo),
    ("slow-kinds", kinds::slow_grids),
];

fn main() {
    let wanted: Vec<_> = std::env::args()
        .skip(1)
        .filter(|arg| !arg.starts_with('-') && !arg.ends_with('%'))
        .collect();
    let names = SECTIONS.map(|(name, _)| name);
    if let Some(unknown) = wanted.iter().find(|arg| !names.contains(&arg.as_str())) {
        eprintln!("no section {unknown}; there are {}", names.join(", "));
        std::process::exit(2);
    }
    for (name, section) in SECTIONS {
        if wanted.is_empty() || wanted.iter().any(|arg| arg == name) {
            println!("### Sudoku: {name}\n");
            if section().is_none() {
                println!("Not measured: the puzzle collections are missing.");
            }
            println!();
        }
    }
}

fn header(columns: &[&str]) {
    println!(
        "| {} |\n|{}",
        columns.join(" | "),
        "---|".repeat(columns.len())
    );
}

fn verdict(met: bool) -> &'static str {
    if met { "met" } else { "**missed**" }
}

fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64() * 1e3
}

/// The mean, the time that the slowest 1% exceed, and the slowest.
fn spread(mut times: Vec<f64>) -> (f64, f64, f64) {
    times.sort_by(f64::total_cmp);
    let count = times.len();
    (
        times.iter().sum::<f64>() / count as f64,
        times[count * 99 / 100],
        times[count - 1],
    )
}

/// The milliseconds that a peer takes, if it is installed and prints at least `lines` lines.
fn peer(name: &str, args: &[&str], input: &str, lines: usize) -> Option<f64> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let folders = std::env::split_paths(&path).chain([PathBuf::from("/usr/games")]);
    let program = folders
        .map(|folder| folder.join(name))
        .find(|file| file.is_file())?;
    let start = Instant::now();
    let mut command = Command::new(program);
    let mut child = command
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .ok()?;
    let mut stdin = child.stdin.take()?;
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input.as_bytes()));
        child.wait_with_output().ok()
    })?;
    let printed = output.stdout.iter().filter(|&&byte| byte == b'\n').count();
    (output.status.success() && printed >= lines).then(|| start.elapsed().as_secs_f64() * 1e3)
}

/// A peer's time, how many times faster we are, and the verdict, as three cells.
fn against(ours: f64, theirs: Option<f64>, target: f64) -> String {
    match theirs {
        Some(theirs) => format!(
            "{theirs:.2} | {:.1}× | {}",
            theirs / ours,
            verdict(theirs / ours >= target)
        ),
        None => "not installed | | not measured".into(),
    }
}

fn soundness() -> Option<()> {
    header(&["File", "Puzzles", "Steps", "Wrong", "Target: none"]);
    for file in ["rated.txt", "seventeen.txt", "hardest.txt"] {
        let puzzles = reference::collection(file)?;
        let (mut steps, mut wrong) = (0, 0);
        for (clues, _) in &puzzles {
            let Ok(puzzle) = Puzzle::new(clues) else {
                wrong += 1;
                continue;
            };
            wrong += usize::from(!reference::completes(clues, puzzle.solution()));
            for step in solver::rated_steps(&puzzle) {
                steps += 1;
                wrong += usize::from(!reference::is_sound(&step, puzzle.solution()));
            }
        }
        println!(
            "| {file} | {} | {steps} | {wrong} | {} |",
            puzzles.len(),
            verdict(wrong == 0)
        );
    }
    let invalid = reference::collection("invalid.txt")?;
    let is_wrong = |(clues, count): &&(Grid, String)| match sudoku::solver::solve(clues) {
        Solutions::None => count != "0",
        Solutions::One(_) => count != "1",
        Solutions::Several => count == "0" || count == "1",
    };
    let wrong = invalid.iter().filter(is_wrong).count();
    println!(
        "| invalid.txt | {} | | {wrong} | {} |",
        invalid.len(),
        verdict(wrong == 0)
    );
    Some(())
}

fn accuracy() -> Option<()> {
    let (mut level, mut exact, mut solved) = (Vec::new(), Vec::new(), Vec::new());
    for (clues, listed) in reference::collection("rated.txt")? {
        let listed = reference::rating(&listed);
        let grade = Puzzle::new(&clues)
            .expect("a rated puzzle has one solution")
            .grade();
        level.push(grade.level() == listed.level());
        exact.extend((listed.tenths() <= 42).then_some(grade.rating() == Some(listed)));
        solved.extend((listed.tenths() <= 75).then_some(grade.rating().is_some()));
    }
    header(&["On rated.txt", "Puzzles", "Share", "Target", ""]);
    for (name, results, target) in [
        ("The listed level", level, 97.0),
        ("The exact rating, up to 4.2", exact, 95.0),
        ("Solved by logic, up to 7.5", solved, 99.0),
    ] {
        let (right, all) = (
            results.iter().filter(|&&right| right).count(),
            results.len(),
        );
        let share = 100.0 * right as f64 / all as f64;
        println!(
            "| {name} | {right} of {all} | {share:.2}% | {target}% | {} |",
            verdict(share >= target)
        );
    }
    println!();
    agreement_by_band()
}

/// Sukaku Explainer's bands, in tenths.
const BANDS: [(u8, u8); 9] = [
    (10, 25),
    (26, 38),
    (40, 42),
    (43, 44),
    (45, 54),
    (55, 64),
    (65, 75),
    (76, 84),
    (85, 93),
];

fn agreement_by_band() -> Option<()> {
    let puzzles = reference::collection("rated.txt")?;
    header(&[
        "Listed",
        "Puzzles",
        "The same rating",
        "Within 0.2",
        "Within 0.5",
        "Not solved",
    ]);
    for (low, high) in BANDS {
        let mut gaps = Vec::new();
        for (clues, listed) in &puzzles {
            let listed = reference::rating(listed).tenths();
            if (low..=high).contains(&listed) {
                let (mut marks, mut ours) = (Pencilmarks::new(clues), 0);
                for step in solver::rated_steps(&Puzzle::new(clues).ok()?) {
                    ours = step.rating.tenths().max(ours);
                    marks.apply(&step);
                }
                gaps.push(marks.is_solved().then_some(ours.abs_diff(listed)));
            }
        }
        let within =
            |most| 100 * gaps.iter().flatten().filter(|&&gap| gap <= most).count() / gaps.len();
        let [low, high] = [low, high].map(sudoku::Rating::from_tenths);
        let unsolved = gaps.iter().filter(|gap| gap.is_none()).count();
        println!(
            "| {low}–{high} | {} | {}% | {}% | {}% | {unsolved} |",
            gaps.len(),
            within(0),
            within(2),
            within(5)
        );
    }
    Some(())
}

fn hodoku() -> Option<()> {
    let cases = reference::hodoku_cases()?;
    header(&[
        "Technique",
        "Cases",
        "Found",
        "Target: 95%",
        "Steps in all the cases",
        "Unsound",
    ]);
    for &technique in Technique::ALL {
        let (mut own, mut met, mut steps, mut wrong) = (0, 0, 0, 0);
        for case in &cases {
            let found = solver::find_all(technique, &case.marks);
            steps += found.len();
            wrong += found
                .iter()
                .filter(|step| !reference::is_sound(step, &case.solution))
                .count();
            if case.technique == technique {
                own += 1;
                met += usize::from(case.is_met_by(&found));
            }
        }
        let verdict = if own == 0 {
            ""
        } else {
            verdict(met * 100 >= own * 95)
        };
        println!(
            "| {} | {own} | {met} | {verdict} | {steps} | {wrong} |",
            technique.name()
        );
    }
    Some(())
}

/// The time of each hint from the start, whether they finish the puzzle, and how many are unsound.
fn follow_hints(puzzle: &Puzzle) -> (Vec<f64>, bool, usize) {
    let (mut marks, mut times, mut wrong) = (Pencilmarks::new(&puzzle.clues()), Vec::new(), 0);
    while !marks.is_solved() {
        let mut hint = None;
        times.push(milliseconds(|| hint = solver::easiest(&marks)));
        let Some(hint) = hint else { break };
        wrong += usize::from(!reference::is_sound(&hint, puzzle.solution()));
        marks.apply(&hint);
    }
    (times, marks.is_solved(), wrong)
}

fn hardest_hints() -> Option<()> {
    let puzzles = reference::collection("rated.txt")?;
    header(&[
        "Listed",
        "Puzzles",
        "Finished by hints",
        "Unsound",
        "Slowest 1% from, ms native",
        "Slowest",
    ]);
    for (low, high) in [(10, 75), (76, 90), (91, 93)] {
        let (mut all, mut finished, mut unsound, mut times) = (0, 0, 0, Vec::new());
        for (clues, listed) in &puzzles {
            if (low..=high).contains(&reference::rating(listed).tenths()) {
                let (each, is_finished, wrong) = follow_hints(&Puzzle::new(clues).ok()?);
                (all, finished, unsound) = (
                    all + 1,
                    finished + usize::from(is_finished),
                    unsound + wrong,
                );
                times.extend(each);
            }
        }
        let ([low, high], (_, slow, slowest)) =
            ([low, high].map(sudoku::Rating::from_tenths), spread(times));
        println!("| {low}–{high} | {all} | {finished} | {unsound} | {slow:.1} | {slowest:.0} |");
    }
    Some(())
}

fn generation() -> Option<()> {
    header(&[
        "Level",
        "Mean ms",
        "Slowest 1% from",
        "Slowest",
        "sgt-solo ms",
        "Faster by",
        "Target: 2×",
        "qqwing ms",
    ]);
    for (level, count, parameters, solo_count, qqwing) in [
        (Level::Easy, 3000, "db", 1000, "easy"),
        (Level::Medium, 3000, "db", 1000, "easy"),
        (Level::Hard, 1000, "di", 100, "intermediate"),
        (Level::Expert, 1000, "da", 50, "expert"),
        (Level::Master, 1000, "de", 100, "expert"),
    ] {
        // Both sides repeat the same work in turn and keep their best, to shed the machine's noise.
        let (mut times, mut solo) = (vec![f64::MAX; count], None);
        let args = [
            "--generate",
            &solo_count.to_string(),
            &format!("3x3{parameters}#1"),
        ];
        for _ in 0..3 {
            let mut rng = Rng::new(1);
            let round: Vec<_> = (0..count)
                .map(|_| milliseconds(|| sudoku::generate(level, &mut rng)))
                .collect();
            if round.iter().sum::<f64>() < times.iter().sum() {
                times = round;
            }
            let theirs = peer("sgt-solo", &args, "", solo_count).map(|ms| ms / solo_count as f64);
            solo = theirs.into_iter().chain(solo).reduce(f64::min);
        }
        let (mean, slow, slowest) = spread(times);
        let args = ["--generate", "30", "--one-line", "--difficulty", qqwing];
        let qqwing = peer("qqwing", &args, "", 30)
            .map_or("not installed".into(), |ms| format!("{:.1}", ms / 30.0));
        println!(
            "| {level} | {mean:.3} | {slow:.2} | {slowest:.2} | {} | {qqwing} |",
            against(mean, solo, 2.0)
        );
    }
    Some(())
}

fn uniqueness() -> Option<()> {
    let puzzles = reference::collection("hardest.txt")?;
    let count = puzzles.len();
    let unique =
        |(clues, _): &(Grid, String)| matches!(sudoku::solver::solve(clues), Solutions::One(_));
    let ours = milliseconds(|| assert!(puzzles.iter().all(unique))) / count as f64;
    let input: String = puzzles
        .iter()
        .map(|(clues, _)| format!("{clues}\n"))
        .collect();
    let theirs = peer(
        "qqwing",
        &["--solve", "--count-solutions", "--one-line"],
        &input,
        count,
    );
    header(&["File", "Mean ms", "qqwing ms", "Faster by", "Target: 100×"]);
    println!(
        "| hardest.txt | {ours:.3} | {} |",
        against(ours, theirs.map(|ms| ms / count as f64), 100.0)
    );
    Some(())
}

fn hints() -> Option<()> {
    header(&[
        "Level",
        "Hints",
        "Mean ms, native",
        "Slowest 1% from",
        "Slowest",
    ]);
    for level in Level::ALL {
        let (mut rng, mut times) = (Rng::new(2), Vec::new());
        for _ in 0..100 {
            let puzzle = sudoku::generate(level, &mut rng);
            times.extend(follow_hints(&puzzle).0);
        }
        let (count, (mean, slow, slowest)) = (times.len(), spread(times));
        println!("| {level} | {count} | {mean:.3} | {slow:.2} | {slowest:.2} |");
    }
    Some(())
}

fn learn() -> Option<()> {
    let mut rng = Rng::new(3);
    let techniques = Technique::GRADED
        .iter()
        .cycle()
        .take(Technique::GRADED.len() * 10);
    let times: Vec<_> = techniques
        .map(|&t| milliseconds(|| reference::example(t, &mut rng)))
        .collect();
    let (count, (mean, slow, slowest)) = (times.len(), spread(times));
    header(&["Examples", "Mean ms, native", "Slowest 1% from", "Slowest"]);
    println!("| {count} | {mean:.1} | {slow:.0} | {slowest:.0} |");
    Some(())
}

/// Hunts for a grid that is slow to answer: each climb changes a clue at a time, and keeps a change
/// that makes the search slower.
fn sparse() -> Option<()> {
    const CLIMBS: usize = 100;
    const CHANGES: usize = 1_000;
    let rng = &mut Rng::new(4);
    let time = |grid: &Grid| milliseconds(|| sudoku::solver::solve(grid));
    let mut slowest = (0.0, Grid::default());
    for _ in 0..CLIMBS {
        let mut best = (0.0, Grid::default());
        for _ in 0..CHANGES {
            let mut grid = best.1;
            for _ in 0..=rng.below(3) {
                let cell = Cell::all().nth(rng.below(81))?;
                grid.set(cell, Digit::new(rng.below(14) as u8));
            }
            if grid.conflicts().is_empty() && time(&grid) > best.0 {
                // Again, so that a busy machine does not pass for a slow grid.
                let confirmed = time(&grid).min(time(&grid));
                if confirmed > best.0 {
                    best = (confirmed, grid);
                }
            }
        }
        if best.0 > slowest.0 {
            slowest = best;
        }
    }
    header(&["Grids tried", "Slowest ms, native", "Target", "Grid"]);
    let (millis, grid) = slowest;
    println!(
        "| {} | {millis:.1} | 50: {} | `{grid}` |",
        CLIMBS * CHANGES,
        verdict(millis <= 50.0)
    );
    Some(())
}

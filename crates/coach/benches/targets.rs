//! The coach against its targets. Its players are simulated, but for those of Sudoku's par.

#[path = "../tests/coach/players.rs"]
mod players;

use midend::par::{Effort, Pace};
use play::Rng;
use players::Pool;
use sudoku::{Level, Puzzle, solver::par};

const HUMAN_TIMES: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../../../shared/sudoku/human-times.tsv"
);
const FOLDS: usize = 10;
const PLAYERS: usize = 400;

fn main() {
    match std::fs::read_to_string(HUMAN_TIMES) {
        Ok(table) => human_times(&table),
        Err(_) => println!("Skipped: Sudoku's par, which needs ../shared/sudoku/human-times.tsv."),
    }
    simulations();
}

/// A puzzle's effort, and the mean seconds that people took.
type Row = (Effort, f64);

fn human_times(table: &str) {
    let row = |line: &str| {
        let fields: Vec<_> = line.split('\t').collect();
        let puzzle = Puzzle::new(&fields[0].parse().ok()?).ok()?;
        Some((par::effort(&puzzle), fields[2].parse().ok()?))
    };
    let rows: Vec<Row> = table.lines().filter_map(row).collect();
    let without = |fold| {
        let others = rows.iter().enumerate().filter(|(at, _)| at % FOLDS != fold);
        fit(&Vec::from_iter(others.map(|(_, row)| *row)))
    };
    let paces: Vec<_> = (0..FOLDS).map(without).collect();
    println!(
        "\n| Sudoku's par on {} puzzles | Spearman (0.68) | Median error (17.5%) |\n|---|--:|--:|",
        rows.len()
    );
    report("By cross-validation", &rows, |at| paces[at % FOLDS]);
    report("As shipped, fitted to them all", &rows, |_| par::PACE);
    println!("\nThe fit to them all is {:.2?}.", fit(&rows));
}

/// The pace whose pars are nearest to the times in their logarithms, by halving steps.
fn fit(rows: &[Row]) -> Pace {
    let pace = |[step, search, insight]: [f64; 3]| Pace {
        step,
        search,
        insight,
    };
    let error = |it| -> f64 {
        rows.iter()
            .map(|&(effort, time)| (pace(it).exact(effort) / time).ln().powi(2))
            .sum()
    };
    let (mut best, mut stride) = ([1.0, 1.0, 50.0], 0.5_f64);
    while stride > 1e-4 {
        let moved = |(at, sign): (usize, f64)| {
            let mut other = best;
            other[at] *= (sign * stride).exp();
            other
        };
        let mut others = (0..3).flat_map(|at| [(at, 1.0), (at, -1.0)]).map(moved);
        let least = error(best);
        match others.find(|&other| error(other) < least) {
            Some(better) => best = better,
            None => stride /= 2.0,
        }
    }
    pace(best)
}

fn report(name: &str, rows: &[Row], pace: impl Fn(usize) -> Pace) {
    let pair = |(at, &(effort, time)): (usize, &Row)| (f64::from(pace(at).seconds(effort)), time);
    let (pars, times): (Vec<_>, Vec<_>) = rows.iter().enumerate().map(pair).unzip();
    let mut errors: Vec<_> = pars
        .iter()
        .zip(&times)
        .map(|(par, time)| (par / time - 1.0).abs())
        .collect();
    errors.sort_by(f64::total_cmp);
    let product = |a: &[f64], b: &[f64]| -> f64 { a.iter().zip(b).map(|(a, b)| a * b).sum() };
    let (x, y) = (centred_ranks(&pars), centred_ranks(&times));
    let spearman = product(&x, &y) / (product(&x, &x) * product(&y, &y)).sqrt();
    println!(
        "| {name} | {spearman:.3} | {:.1}% |",
        100.0 * errors[errors.len() / 2]
    );
}

/// Equal values share the mean of their ranks.
fn centred_ranks(values: &[f64]) -> Vec<f64> {
    let side = |value: f64, other: f64| f64::from(value.total_cmp(&other) as i8);
    (values
        .iter()
        .map(|&value| values.iter().map(|&other| side(value, other)).sum()))
    .collect()
}

fn simulations() {
    let rng = &mut Rng::new(1);
    let (sudoku_levels, crowns_levels) = (
        [Level::Easy, Level::Medium, Level::Hard],
        crowns::Level::ALL,
    );
    let pools = [
        (
            "Sudoku, Easy to Hard",
            Pool::new((0..90).map(|at| players::sudoku_game(sudoku_levels[at % 3], rng))),
        ),
        (
            "Crowns, 8×8",
            Pool::new((0..90).map(|at| players::crowns_game(crowns_levels[at % 3], rng))),
        ),
        (
            "Minesweeper, Medium",
            Pool::new((0..90).map(|_| players::minesweeper_game(minesweeper::Preset::Medium, rng))),
        ),
    ];
    let mut share = |test: &dyn Fn(&mut Rng) -> bool| {
        format!(
            "{:.1}%",
            100.0 * (0..PLAYERS).filter(|_| test(rng)).count() as f64 / PLAYERS as f64
        )
    };
    println!(
        "\n| {PLAYERS} simulated players | Named (90%), if 2 times as slow | 2.5 times | 3 times | Even, and told of one (10%) |"
    );
    println!("|---|--:|--:|--:|--:|");
    for (name, pool) in &pools {
        let named =
            [2.0, 2.5, 3.0].map(|factor| share(&|rng| pool.is_weak_skill_named(factor, rng)));
        println!(
            "| {name} | {} | {} |",
            named.join(" | "),
            share(&|rng| pool.is_even_player_accused(rng))
        );
    }
    println!(
        "\nA quarter faster, and rated higher ten games later: {}.",
        share(&players::does_rating_rise)
    );
}

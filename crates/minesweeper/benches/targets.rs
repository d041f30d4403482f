//! Measures the engine against its targets, beside sgt-mines, and prints Markdown tables.
//!
//! `cargo bench -p minesweeper --bench targets -- [generation] [grades] [dense] [hints] [proofs] [odds] [wins]` runs the sections
//! named, or else all.

use std::{
    ops::Range,
    path::{Path, PathBuf},
    process::Command,
    time::Instant,
};

use midend::Engine;
use minesweeper::{
    Action, Board, Cell, Hint, Logic, Minesweeper, Mode, Pattern, Preset, Puzzle, Settings,
    engine::Situation, explain::Topic, generate, generate_graded, hint, is_no_guess, lines::why,
    logic, odds, wins_by_hints,
};
use play::{Game, Rng, Status};

/// From the smallest to the largest. Beginner and Master are each much like one of these.
const PRESETS: [Preset; 6] = [
    Preset::Easy,
    Preset::Medium,
    Preset::Difficult,
    Preset::Hardcore,
    Preset::Insane,
    Preset::Lunatic,
];

fn main() {
    let sections: [(&str, fn()); 7] = [
        ("generation", generation),
        ("grades", grades),
        ("dense", dense),
        ("hints", hints),
        ("proofs", proofs),
        ("odds", half_played_odds),
        ("wins", wins),
    ];
    let named: Vec<String> = std::env::args()
        .skip(1)
        .filter(|arg| !arg.starts_with('-'))
        .collect();
    if let Some(name) = named
        .iter()
        .find(|name| sections.iter().all(|section| section.0 != *name))
    {
        eprintln!(
            "no section {name}: there are generation, grades, dense, hints, proofs, odds and wins"
        );
        std::process::exit(2);
    }
    for (name, run) in sections {
        if named.is_empty() || named.iter().any(|named| named == name) {
            run();
            println!();
        }
    }
}

fn table(title: &str, columns: &[&str]) {
    println!(
        "### {title}\n\n| {} |\n|{}",
        columns.join(" | "),
        "---|".repeat(columns.len())
    );
}

fn met(holds: bool) -> &'static str {
    if holds { "met" } else { "**missed**" }
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let began = Instant::now();
    (work(), began.elapsed().as_secs_f64() * 1000.0)
}

fn from_anywhere(settings: Settings, mode: Mode, rng: &mut Rng) -> Option<Board> {
    let start = settings.size().cell(rng.below(settings.size().area()));
    generate(settings, mode, start, rng).ok()
}

/// Runs `job` for each seed, on every core.
fn for_seeds<T: Send>(seeds: Range<u64>, job: impl Fn(&mut Rng) -> T + Sync) -> Vec<T> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let share = |core: usize| -> Vec<T> {
        (seeds.start + core as u64..seeds.end)
            .step_by(cores)
            .map(|seed| job(&mut Rng::new(seed)))
            .collect()
    };
    std::thread::scope(|scope| {
        let threads: Vec<_> = (0..cores)
            .map(|core| scope.spawn(move || share(core)))
            .collect();
        threads
            .into_iter()
            .flat_map(|thread| thread.join().unwrap())
            .collect()
    })
}

fn find_peer() -> Option<PathBuf> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let folders = std::env::split_paths(&path).chain(["/usr/games".into()]);
    folders
        .map(|folder| folder.join("sgt-mines"))
        .find(|file| file.is_file())
}

/// The peer's boards, and the time that they took beyond that of starting it.
fn peer_boards(peer: &Path, settings: Settings, count: usize) -> (Vec<Board>, f64) {
    let run = |count: usize, parameters: &str| {
        let arguments = ["--generate", &count.to_string(), parameters];
        timed(|| {
            Command::new(peer)
                .args(arguments)
                .output()
                .expect("sgt-mines runs")
        })
    };
    let startup = (0..3).map(|_| run(1, "4x4n1#1").1).fold(f64::MAX, f64::min);
    let (output, ms) = run(
        count,
        &format!("{}n{}#1", settings.size(), settings.mines()),
    );
    let ids = String::from_utf8_lossy(&output.stdout);
    let boards: Vec<Board> = ids
        .lines()
        .map(|id| id.parse().expect("a game ID"))
        .collect();
    assert_eq!(boards.len(), count, "sgt-mines made too few boards");
    (boards, ms - startup)
}

fn mean_bbbv(boards: &[Board]) -> f64 {
    f64::from(boards.iter().map(Board::bbbv).sum::<u32>()) / boards.len() as f64
}

fn generation() {
    let peer = find_peer();
    let columns = [
        "Preset",
        "Boards",
        "Mean ms",
        "sgt-mines",
        "Times as fast",
        "Target",
        "Mean 3BV",
        "sgt-mines",
        "Target",
    ];
    table("No-guess generation", &columns);
    for (preset, count) in PRESETS.into_iter().zip([3000, 1000, 500, 300, 100, 40]) {
        let (settings, mut rng) = (preset.settings(), Rng::new(1));
        let make = |_| from_anywhere(settings, Mode::NoGuess, &mut rng).expect("a preset");
        let (boards, ms) = timed(|| (0..count).map(make).collect::<Vec<_>>());
        let (each, bbbv) = (ms / count as f64, mean_bbbv(&boards));
        print!("| {preset:?} | {count} | {each:.3} | ");
        let Some(peer) = &peer else {
            println!("not installed | | not measured | {bbbv:.1} | | not measured |");
            continue;
        };
        let (theirs, their_ms) = peer_boards(peer, settings, count);
        let (ratio, their_bbbv) = (their_ms / ms, mean_bbbv(&theirs));
        let target = 10.0;
        let dullness = match preset {
            Preset::Easy | Preset::Medium | Preset::Difficult => "none: unbiased",
            _ => met(bbbv >= their_bbbv),
        };
        println!(
            "{:.3} | {ratio:.1} | {target}: {} | {bbbv:.1} | {their_bbbv:.1} | {dullness} |",
            their_ms / count as f64,
            met(ratio >= target)
        );
    }
}

fn grades() {
    let columns = [
        "Board",
        "Logic",
        "Boards",
        "Of that grade",
        "Mean ms",
        "99th percentile",
        "Mean 3BV",
    ];
    table("Boards by logic, natively", &columns);
    let make = |settings: Settings, grade, rng: &mut Rng| {
        let start = settings.size().cell(rng.below(settings.size().area()));
        timed(|| generate_graded(settings, grade, start, rng))
    };
    let sizes = [
        (8, 8, 10),
        (9, 9, 10),
        (16, 16, 40),
        (30, 16, 99),
        (30, 20, 130),
        (30, 24, 200),
        (50, 50, 500),
    ];
    for (cols, rows, mines) in sizes {
        let (settings, mut rng) = (Settings::new(cols, rows, mines).unwrap(), Rng::new(1));
        for grade in Logic::ALL
            .into_iter()
            .filter(|grade| grade.check(settings).is_ok())
        {
            let (boards, mut times): (Vec<_>, Vec<_>) =
                (0..200).map(|_| make(settings, grade, &mut rng)).unzip();
            let mut boards: Vec<Board> = boards.into_iter().flatten().collect();
            boards.retain(|board| logic(board) == Some(grade));
            times.sort_by(f64::total_cmp);
            println!(
                "| {cols}×{rows}, {mines} | {grade:?} | 200 | {} | {:.2} | {:.1} | {:.1} |",
                boards.len(),
                times.iter().sum::<f64>() / 200.0,
                times[197],
                mean_bbbv(&boards)
            );
        }
    }
    let (settings, mut rng) = (Settings::new(30, 20, 130).unwrap(), Rng::new(2));
    let ours: f64 = (0..300)
        .map(|_| make(settings, Logic::Evil, &mut rng).1)
        .sum();
    print!("\nEvil on 30×20, 130 takes {:.2} ms. ", ours / 300.0);
    match find_peer().map(|peer| peer_boards(&peer, settings, 300).1) {
        Some(theirs) => println!(
            "sgt-mines takes {:.2} for any board: {}.",
            theirs / 300.0,
            met(ours <= theirs)
        ),
        None => println!("sgt-mines is not installed."),
    }
}

fn dense() {
    table(
        "Dense custom boards",
        &["Board", "Outcome", "ms", "Within 2.5 s"],
    );
    for (cols, rows, mines) in [
        (24, 16, 100),
        (30, 30, 240),
        (9, 18, 72),
        (9, 9, 60),
        (30, 30, 450),
        (30, 30, 700),
        (100, 100, 3000),
        (100, 100, 6000),
    ] {
        let settings = Settings::new(cols, rows, mines).unwrap();
        let start = Cell {
            col: cols as u8 / 2,
            row: rows as u8 / 2,
        };
        let (board, ms) = timed(|| generate(settings, Mode::NoGuess, start, &mut Rng::new(1)));
        assert!(board.iter().all(|board| is_no_guess(board) == Some(true)));
        let outcome = if board.is_ok() {
            "a verified board"
        } else {
            "too dense"
        };
        println!(
            "| {cols}×{rows}, {mines} | {outcome} | {ms:.0} | {} |",
            met(ms <= 2500.0)
        );
    }
}

/// Follows steps until the game ends, `enough` cells are open or a guess is offered. Counts them.
fn follow_steps(game: &mut Minesweeper, enough: u32) -> u32 {
    let mut steps = 0;
    while !game.status().is_over() && game.points() < enough {
        let Some(hint @ Hint::Step(_)) = hint(&game.position()) else {
            break;
        };
        steps += 1;
        while let Some(action) = hint.next_action(game) {
            game.play(&action.into()).unwrap();
        }
    }
    steps
}

fn hints() {
    table(
        "Hints alone finish no-guess boards",
        &["Preset", "Boards", "Finished", "Mean ms a hint", "Target"],
    );
    for (preset, count) in PRESETS.into_iter().zip([1000, 1000, 1000, 1000, 100, 100]) {
        let games = for_seeds(0..count, |rng| {
            let board = from_anywhere(preset.settings(), Mode::NoGuess, rng).expect("a preset");
            let mut game = Minesweeper::start(&Puzzle::Opened(board, Mode::NoGuess));
            let (steps, ms) = timed(|| follow_steps(&mut game, u32::MAX));
            (game.status() == Status::Won, steps, ms)
        });
        let won = games.iter().filter(|game| game.0).count() as u64;
        let each = games.iter().map(|game| game.2).sum::<f64>()
            / f64::from(games.iter().map(|game| game.1).sum::<u32>());
        println!(
            "| {preset:?} | {count} | {won} | {each:.3} | {} |",
            met(won == count)
        );
    }
}

/// The groups and counts that a board's hints meet: each one's sentences, and whether it is only asserted.
fn hard_hints(board: Board) -> Vec<(Pattern, usize, bool)> {
    let (mut game, mut found) = (
        Minesweeper::start(&Puzzle::Opened(board, Mode::NoGuess)),
        Vec::new(),
    );
    while !game.status().is_over() {
        let situation = Situation {
            position: game.position(),
            waits_for_check: false,
        };
        let hint = Minesweeper::explain(&situation).expect("a hint");
        if let Topic::Step { pattern, .. } = hint.topic
            && pattern > Pattern::Triangle
        {
            let is_asserted = hint
                .frames
                .iter()
                .any(|frame| matches!(frame.sentence.key(), why::ONLY_MINES | why::ONLY_SAFE));
            found.push((pattern, hint.frames.len(), is_asserted));
        }
        while let Some(played) = game.next_move(&hint.offers[0], 0) {
            game.play(&played).unwrap();
        }
    }
    found
}

fn proofs() {
    let columns = [
        "Boards",
        "Steps",
        "Hints",
        "Median sentences",
        "Most",
        "“No layout fits”",
    ];
    table("Hints that need three numbers or the count", &columns);
    for (settings, grade, count) in [
        (Preset::Easy.settings(), Some(Logic::Hard), 1000),
        (Preset::Difficult.settings(), Some(Logic::Evil), 200),
        (Preset::Hardcore.settings(), None, 200),
    ] {
        let start = Cell { col: 3, row: 3 };
        let all = for_seeds(0..count, |rng| {
            hard_hints(match grade {
                Some(grade) => generate_graded(settings, grade, start, rng).unwrap(),
                None => generate(settings, Mode::NoGuess, start, rng).unwrap(),
            })
        });
        for (name, is_count) in [("Groups", false), ("Counts", true)] {
            let mut hints = all.concat();
            hints.retain(|hint| (hint.0 == Pattern::Counting) == is_count);
            hints.sort_by_key(|hint| hint.1);
            println!(
                "| {count} of {}, {} | {name} | {} | {} | {} | {} |",
                settings.size(),
                grade.map_or("any", Logic::name),
                hints.len(),
                hints[hints.len() / 2].1,
                hints[hints.len() - 1].1,
                hints.iter().filter(|hint| hint.2).count()
            );
        }
    }
}

fn half_played_odds() {
    let columns = [
        "Played by",
        "Boards",
        "Exact",
        "Mean ms",
        "Worst ms",
        "Within 100 ms, natively",
    ];
    table("Odds for a half-played 100×100 board", &columns);
    for (name, scattered) in [("hints", false), ("lucky digs all over", true)] {
        let (count, mut exact, mut sum, mut worst) = (10_u32, 0, 0.0, 0.0_f64);
        for seed in 0..count {
            let mut rng = Rng::new(seed.into());
            let board = from_anywhere(Preset::Lunatic.settings(), Mode::NoGuess, &mut rng).unwrap();
            let mut game = Minesweeper::start(&Puzzle::Opened(board.clone(), Mode::NoGuess));
            while scattered && game.points() < 4000 {
                let cell = board.size().cell(rng.below(board.size().area()));
                if !board.is_mine(cell) {
                    game.play(&Action::Dig(cell).into()).unwrap();
                }
            }
            follow_steps(&mut game, 4000);
            let (odds, ms) = timed(|| odds(&game.position()).unwrap());
            exact += u32::from(odds.is_exact());
            (sum, worst) = (sum + ms, worst.max(ms));
        }
        let mean = sum / f64::from(count);
        println!(
            "| {name} | {count} | {exact} | {mean:.1} | {worst:.1} | {} |",
            met(worst <= 100.0)
        );
    }
}

fn wins() {
    const GAMES: u64 = 50_000;
    /// Tune on other seeds than these.
    const FIRST: u64 = 2_000_000;
    table(
        "Classic 30×16 with 99 mines from 3,3, played by the hints",
        &["Games", "Won", "Preset error", "Seconds", "Target"],
    );
    let (settings, start) = (Preset::Difficult.settings(), Cell { col: 3, row: 3 });
    let play =
        |rng: &mut Rng| wins_by_hints(&generate(settings, Mode::Classic, start, rng).unwrap());
    let (games, ms) = timed(|| for_seeds(FIRST..FIRST + GAMES, play));
    let share = games.iter().filter(|&&won| won).count() as f64 / GAMES as f64;
    println!(
        "| {GAMES} | {:.2}% | {:.2} | {:.1} | over 54.3%: {} |",
        100.0 * share,
        100.0 * (share * (1.0 - share) / GAMES as f64).sqrt(),
        ms / 1000.0,
        met(share > 0.543)
    );
}

//! How many of the shared photos of newspapers are read, printed as Markdown.
//!
//! `cargo bench -p vision --bench targets [-- tuning|held-out]`. The odd lines of `clues.tsv` are
//! for tuning, and the even lines are held out. `bench/pictures.bench.js` has the screenshots.

use std::{fs, path::Path, time::Instant};

use vision::{Board, Request, SudokuCell};

const HALVES: [&str; 2] = ["tuning", "held-out"];

fn main() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/sudoku/photos");
    let Ok(list) = fs::read_to_string(folder.join("clues.tsv")) else {
        return println!("Skipped: the photos of Sudoku. ../shared/sudoku/photos is absent.\n");
    };
    let wanted: Vec<_> = std::env::args()
        .skip(1)
        .filter(|arg| !arg.starts_with('-'))
        .collect();
    println!("### Pictures: photos of Sudoku\n");
    println!(
        "| Half | Photos | Without a wrong cell | Refused | Wrong, with no cell marked | Wrong cells, not marked | Cells marked in a photo | Mean time |"
    );
    println!("|---|---|---|---|---|---|---|---|");
    for (first, half) in HALVES.into_iter().enumerate() {
        if wanted.is_empty() || wanted.iter().any(|arg| arg == half) {
            let photos = list
                .lines()
                .skip(first)
                .step_by(2)
                .filter_map(|line| line.split_once('\t'));
            measure(half, &folder, &photos.collect::<Vec<_>>());
        }
    }
    println!();
}

fn measure(half: &str, folder: &Path, photos: &[(&str, &str)]) {
    let (mut right, mut refused, mut silent, mut unmarked, mut marked) = (0, 0, 0, 0, 0);
    let start = Instant::now();
    for (name, clues) in photos {
        let picture = vision::decode(fs::File::open(folder.join(name)).unwrap()).unwrap();
        let reply = vision::read(&Request {
            picture,
            corners: None,
            game: None,
        });
        let Ok(vision::Reading {
            board: Board::Sudoku(cells),
            unsure,
            ..
        }) = reply
        else {
            eprintln!("{name}: {:?}", reply.map(|_| "taken for Crowns"));
            refused += 1;
            continue;
        };
        let expected = |cell: usize| match clues.as_bytes()[cell] {
            b'.' => SudokuCell::Empty,
            digit => SudokuCell::Clue(digit - b'0'),
        };
        let wrong: Vec<_> = (0..81)
            .filter(|&cell| cells[cell] != expected(cell))
            .collect();
        if !wrong.is_empty() {
            let told: Vec<_> = wrong
                .iter()
                .map(|&cell| (cell, expected(cell), cells[cell]))
                .collect();
            eprintln!("{name}: {told:?}, unsure of {unsure:?}");
        }
        right += usize::from(wrong.is_empty());
        silent += usize::from(!wrong.is_empty() && unsure.is_empty());
        unmarked += wrong.iter().filter(|cell| !unsure.contains(cell)).count();
        marked += unsure.len();
    }
    let count = photos.len();
    println!(
        "| {half} | {count} | {right} ({:.1}%) | {refused} | {silent} | {unmarked} | {:.1} | {} ms |",
        100.0 * right as f32 / count as f32,
        marked as f32 / count as f32,
        start.elapsed().as_millis() / count as u128,
    );
}
